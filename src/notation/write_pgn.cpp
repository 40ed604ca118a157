#include "notation/write_pgn.hpp"

#include "base/lists.hpp"
#include "base/text.hpp"
#include "notation/fen.hpp"
#include "notation/pgn_tokens.hpp"
#include "notation/write_move.hpp"

#include <map>
#include <utility>

namespace catur {
namespace {

using Index = GameTree::Index;

std::string tag_line(std::string_view name, std::string_view value) {
    std::string line = "[" + std::string(name) + " \"";
    for (const char letter : value) {
        if (letter == '"' || letter == '\\')
            line += '\\';
        line += static_cast<unsigned char>(letter) < ' ' ? ' ' : letter;
    }
    return line + "\"]\n";
}

std::string result_of(const GameTree& tree) {
    const std::string_view result = plain_result(tree.tag("Result"));
    return std::string(result.empty() ? "*" : result);
}

std::string tag_lines(const GameTree& tree) {
    constexpr std::array<std::string_view, 6> roster{"Event", "Site", "Date", "Round", "White", "Black"};
    std::string lines;
    for (const std::string_view name : roster)
        lines += tag_line(name, tree.tag(name).empty() ? (name == "Date" ? "????.??.??" : "?") : tree.tag(name));
    lines += tag_line("Result", result_of(tree));

    // The standard has the other tags in ASCII order.
    std::map<std::string, std::string> others(tree.tags().begin(), tree.tags().end());
    for (const char* name : {"Result", "SetUp", "FEN"})
        others.erase(name);
    const Position& start = tree[GameTree::root].position;
    if (start.variant() == Variant::shatranj)
        others["Variant"] = "shatranj";
    if (write_fen(start) != write_fen(Position::start()))
        others.insert({{"SetUp", "1"}, {"FEN", write_fen(start)}});
    for (const auto& [name, value] : others)
        if (!contains(roster, name))
            lines += tag_line(name, value);
    return lines;
}

class MoveText {
public:
    explicit MoveText(const GameTree& tree) : tree_(tree) {}

    std::string write() {
        comment(tree_[GameTree::root].comment, tree_[GameTree::root].drawings);
        line(tree_[GameTree::root].first_child, true);
        put(result_of(tree_));
        return text_ + "\n";
    }

private:
    void put(const std::string& word) {
        constexpr std::size_t widest = 79;
        // At the start of a line, a percent sign would hide it and a tag would begin another game.
        const bool may_begin_line = !word.starts_with('%') && !word.starts_with('[');
        if (!text_.empty() && text_.size() - line_start_ + 1 + word.size() > widest && may_begin_line) {
            text_ += '\n';
            line_start_ = text_.size();
        } else if (!text_.empty()) {
            text_ += ' ';
        }
        text_ += word;
    }

    void comment(std::string words, const std::vector<Drawing>& drawings) {
        if (words.empty() && drawings.empty())
            return;
        std::replace(words.begin(), words.end(), '}', ')');
        put("{");
        for (const std::string& word : split(words + " " + write_drawings(drawings), " \n\t"))
            put(word);
        put("}");
        needs_number_ = true;
    }

    void move(const GameTree::Node& node) {
        const Position& before = tree_[node.parent].position;
        comment(node.lead_in, {});
        const bool is_numbered = std::exchange(needs_number_, false) || before.turn() == Color::white;
        put((is_numbered ? move_number_of(before) + " " : "") + (node.move ? algebraic(before, *node.move) : "--"));
        for (const int glyph : node.glyphs)
            put("$" + std::to_string(glyph));
        comment(node.comment, node.drawings);
    }

    /// The siblings of a variation's first move belong to the line that it branches from.
    void line(Index at, bool with_first_siblings) {
        for (bool with_siblings = with_first_siblings; at != GameTree::root;
             at = tree_[at].first_child, with_siblings = true) {
            move(tree_[at]);
            for (Index other = tree_[at].next_sibling; with_siblings && other != GameTree::root;
                 other = tree_[other].next_sibling) {
                put("(");
                needs_number_ = true;
                line(other, false);
                put(")");
                needs_number_ = true;
            }
        }
    }

    const GameTree& tree_;
    std::string text_;
    std::size_t line_start_ = 0;
    bool needs_number_ = true;
};

} // namespace

std::string move_number_of(const Position& before) {
    return std::to_string(before.move_number()) + (before.turn() == Color::white ? "." : "...");
}

std::string write_pgn(const GameTree& tree) {
    return tag_lines(tree) + "\n" + MoveText(tree).write();
}

} // namespace catur
