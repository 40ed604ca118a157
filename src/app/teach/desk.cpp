#include "app/teach/desk.hpp"

#include "app/profiles/class_list.hpp"
#include "base/computer.hpp"
#include "base/text.hpp"
#include "classroom/gradebook/meeting.hpp"
#include "classroom/gradebook/records.hpp"
#include "classroom/saved_board.hpp"
#include "language/catalogue.hpp"
#include "language/letters.hpp"
#include "notation/write_pgn.hpp"

#include <utility>

namespace catur {

namespace {

/// A longer file is read again from where it lies.
constexpr std::size_t most_copied_bytes = std::size_t{1024} * 1024;

/// The memo that holds the teacher's version of that game. It goes by the contents, wherever the file is.
std::string edits_memo(const std::string& pgn) {
    return "edited-game " + std::to_string(fingerprint(pgn)) + " " + std::to_string(pgn.size());
}

} // namespace

TeachingBoard& Desk::board() {
    if (!board_)
        board_.emplace(read_saved_board(store_.memo("board").value_or("")));
    return *board_;
}

void Desk::save_board() {
    const TeachingBoard::State& state = board().state();
    // Asking why, or for an overlay, changes nothing that is kept.
    const std::string text = write_saved_board(state);
    if (std::exchange(saved_board_, text) == text)
        return;
    store_.set_memo("board", text);
    if (const std::string pgn = state.source.empty() ? "" : write_pgn(state.tree); !pgn.empty())
        store_.set_memo(state.source, edits_memo(pgn) == state.source ? "" : pgn);
}

bool Desk::load_game(GameTree tree) {
    const Color viewpoint = color_named(lower(tree.tag("Orientation"))).value_or(Color::white);
    // As they will be read back after a restart.
    for (const char* player : {"White", "Black"})
        if (tree.tag(player).empty())
            tree.set_tag(player, "?");
    const std::string source = edits_memo(write_pgn(tree));
    const std::string saved = store_.memo(source).value_or("");
    auto edited = PgnReader(saved).next();
    board().load({.tree = std::move(tree), .viewpoint = viewpoint, .source = source});
    if (edited)
        board().load({.tree = std::move(edited->tree), .viewpoint = viewpoint, .source = source});
    save_board();
    return edited.has_value();
}

void Desk::open_games(const command::ListGames& source) {
    games_ = std::make_shared<GameList>(source.name, source.text, alphabet_of(source.letters));
    Json memo;
    memo.text("name", source.name).text("letters", source.letters);
    memo.text("file", source.file.empty() ? "" : full_path(source.file).string());
    store_.set_memo("game-list",
                    memo.text("text", source.text.size() <= most_copied_bytes ? source.text : "").line());
}

std::optional<command::ListGames> Desk::latest_games() {
    const Json memo = Json::parse(store_.memo("game-list").value_or(""));
    command::ListGames source{memo.text("name"), games_ ? games_->text() : memo.text("text"), memo.text("letters"),
                              memo.text("file")};
    if (auto text = source.text.empty() && !source.file.empty() ? read_pgn_file(source.file) : Phrase())
        source.text = std::move(*text);
    return source.text.empty() ? std::nullopt : std::optional(std::move(source));
}

std::optional<std::string> Desk::chosen_class() const {
    const Json memo = Json::parse(store_.memo("chosen-class").value_or(""));
    const std::vector<std::string> classes = classes_of(pupils_of(store_, std::nullopt));
    for (const std::string& each : classes)
        if (classes.size() == 1 || (memo.flag("one-class") && is_same_class(each, memo.text("class"))))
            return each;
    return std::nullopt;
}

void Desk::choose_class(const std::optional<std::string>& school_class) {
    store_.set_memo("chosen-class",
                    school_class ? Json().flag("one-class", true).text("class", *school_class).line() : "");
}

} // namespace catur
