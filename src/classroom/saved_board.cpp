#include "classroom/saved_board.hpp"

#include "base/lists.hpp"
#include "base/text.hpp"
#include "language/catalogue.hpp"
#include "notation/fen.hpp"
#include "notation/read_pgn.hpp"
#include "notation/write_pgn.hpp"

namespace catur {
namespace {

constexpr std::array<std::string_view, 3> mode_names{"rules", "free", "set-up"};

/// A tag is one line, and has no tabs either.
constexpr char32_t paragraph_mark = U'\u2029';

std::string with_swapped(std::string_view text, char32_t old, char32_t fresh) {
    std::u32string points = code_points(text);
    std::replace(points.begin(), points.end(), old, fresh);
    return to_utf8(points);
}

void write_prose(GameTree& tree, const std::string& tag, const Phrase& words) {
    for (const Catalogue& catalogue : all_catalogues()) {
        std::string text;
        for (const Span& span : catalogue.rich(words))
            text += span.bold ? "**" + span.text + "**" : span.text;
        if (!text.empty())
            tree.set_tag(join({tag, catalogue.code()}, "_"), with_swapped(text, U'\n', paragraph_mark));
    }
}

Phrase read_prose(const GameTree& tree, const std::string& tag) {
    Phrase words;
    for (const std::string& language : language_codes()) {
        const std::string text =
            with_swapped(with_swapped(tree.tag(join({tag, language}, "_")), U'\t', U'\n'), paragraph_mark, U'\n');
        if (!text.empty())
            words.translate(language, text);
    }
    return words;
}

} // namespace

std::string write_saved_board(const TeachingBoard::State& state) {
    GameTree tree = state.tree;
    std::vector<std::string> turnings;
    for (const GameTree::Index node : tree.path_to(state.node)) {
        const std::vector<GameTree::Index> siblings = tree.children(tree[node].parent);
        turnings.push_back(std::to_string(std::find(siblings.begin(), siblings.end(), node) - siblings.begin()));
    }
    tree.set_tag("CaturPlace", join(turnings, " "));
    tree.set_tag("CaturView", std::string(name(state.viewpoint)));
    tree.set_tag("CaturMode", std::string(mode_names[static_cast<std::size_t>(state.mode)]));
    tree.set_tag("CaturSetup", write_fen(state.setup));
    tree.set_tag("CaturDrawings", write_drawings(state.drawings));
    tree.set_tag("CaturSource", state.source);
    write_prose(tree, "CaturTitle", state.title);
    write_prose(tree, "CaturWords", state.words);
    return write_pgn(tree);
}

TeachingBoard::State read_saved_board(std::string_view text) {
    auto game = PgnReader(text).next();
    if (!game || game->error)
        return {};
    TeachingBoard::State state{std::move(game->tree)};
    GameTree& tree = state.tree;
    for (const std::string& turning : split(tree.tag("CaturPlace")))
        if (const auto children = tree.children(state.node); whole_number(turning).value_or(0) < count_of(children))
            state.node = children[whole_number(turning).value_or(0)];
    state.viewpoint = color_named(tree.tag("CaturView")).value_or(Color::white);
    const auto* mode = std::find(mode_names.begin(), mode_names.end(), tree.tag("CaturMode"));
    if (const auto setup = read_fen(tree.tag("CaturSetup"), tree[GameTree::root].position.variant());
        setup && mode != mode_names.end()) {
        state.mode = static_cast<BoardMode>(mode - mode_names.begin());
        state.setup = *setup;
    }
    std::string drawings = tree.tag("CaturDrawings");
    take_drawings(drawings, state.drawings);
    state.source = tree.tag("CaturSource");
    state.title = read_prose(tree, "CaturTitle");
    state.words = read_prose(tree, "CaturWords");
    tree.remove_tags("Catur");
    return state;
}

} // namespace catur
