#include "exercises/row_reader.hpp"

#include "base/lists.hpp"
#include "base/text.hpp"
#include "notation/read_move.hpp"
#include "practice/puzzle_csv.hpp"
#include "rules/judge.hpp"

namespace catur {
namespace {

std::vector<std::string> opening_lines(std::string_view text) {
    std::vector<std::string> lines = split(text.substr(0, 2 * longest_row), "\n");
    lines.resize(std::min<std::size_t>(lines.size(), most_lines_above_rows));
    std::transform(lines.begin(), lines.end(), lines.begin(), without_links);
    return lines;
}

/// What stands before a FEN, without its dash, or a label such as "FEN:".
std::string title_in(std::string_view text) {
    std::string title(trim(text));
    title.erase(title.find_last_not_of(" :-=\"[") + 1);
    for (const std::string_view ending : {"fen", "posisi", "position", "–", "—"})
        if (lower(title) == ending || lower(title).ends_with(" " + std::string(ending)))
            title.resize(title.size() - ending.size());
    return std::string(trim(title));
}

bool heads_answers(std::string_view line) {
    return contains(split("answers solutions answerkey kuncijawaban"), join(split(lower(line), " :"), ""));
}

/// "Ra7 or Rb7" and "Ra7/Rb7" give several first moves. None if the solution is anything else.
std::vector<std::string> choices_in(const std::string& solution) {
    std::vector<std::string> words = split_moves(join(split(solution, "/"), " or "));
    const std::size_t joiners =
        std::erase_if(words, [](const std::string& word) { return word == "or" || word == "atau"; });
    return joiners > 0 && words.size() == joiners + 1 ? words : std::vector<std::string>();
}

/// What names the answer is kept for when the exercise is solved.
void add_words(GameTree& tree, const ExerciseText& text) {
    const std::vector<GameTree::Index> line = tree.line_from(GameTree::root);
    GameTree::Node& root = tree[GameTree::root];
    const auto first = line.empty() ? std::nullopt : tree[line.front()].move;
    const bool gives_it_away =
        first && any_of(split_moves(join(split(text.words, "():"), " ")), [&](const std::string& word) {
            const auto attempt = read_move(root.position, word, english_letters);
            return attempt && attempt->from == first->from() && attempt->to == first->to();
        });
    root.comment = (gives_it_away ? "" : text.words) + " " + root.comment;
    if (!line.empty())
        tree[line[(line.size() - 1) / 2 * 2]].comment +=
            " " + (gives_it_away ? text.words : "") + " " + text.afterword;
}

/// Words may follow a solution with no braces round them.
void take_remark(PgnGame& game, const std::string& solution) {
    const auto* misreading = game.error ? std::get_if<Misreading::Kind>(&game.error->cause) : nullptr;
    if (misreading == nullptr || game.tree.line_from(GameTree::root).size() % 2 == 0 ||
        game.error->text.find('x') == 1 || game.error->text.find_first_of("12345678") != std::string::npos ||
        game.error->text.size() < 3)
        return;
    const std::size_t start = solution.find(" " + game.error->text);
    const std::string rest = start == std::string::npos ? "" : solution.substr(start + 1);
    // More moves after it would make it a slip in the middle of the line.
    if (rest.empty() || any_of(split(rest), [](const std::string& word) { return word.ends_with('#'); }))
        return;
    game.tree[game.tree.line_from(GameTree::root).back()].comment = rest;
    game.error.reset();
}

} // namespace

bool has_rows(std::string_view text) {
    for (const std::string& line : opening_lines(text)) {
        const std::string_view bare = trim(line);
        if ((bare.starts_with('[') && contains(bare, '"')) || bare.starts_with('{'))
            return false;
        if (const auto fen = find_fen(line))
            return line.find('{') > fen->begin;
    }
    return false;
}

RowReader::RowReader(std::string_view text, const Alphabet& alphabet)
    : text_(text), alphabet_(alphabet), is_lichess_(is_lichess_table(opening_lines(text))) {}

std::string RowReader::take() {
    const std::string_view line = peek();
    at_ += line.size() + 1;
    ++line_;
    std::string kept(line.substr(0, longest_row + 1));
    // A no-break space is a space, but a tab may be a separator.
    for (std::size_t at = kept.find("\u00A0"); at != std::string::npos; at = kept.find("\u00A0", at))
        kept.replace(at, 2, "  ");
    return without_links(std::move(kept));
}

bool RowReader::note_other_line(const std::string& line) {
    if (line.find_first_not_of(" \t,;|\"") == std::string::npos) {
        return true;
    }
    for (const char separator : std::string_view(",;\t|")) {
        if (Cells cells = contains(line, separator) ? read_csv_row(line, separator).cells : Cells();
            is_header(cells)) {
            header_ = std::move(cells);
            separator_ = separator;
            return true;
        }
    }
    const Cells cells = separator_ != 0 ? read_csv_row(line, separator_).cells : Cells();
    const auto filled =
        std::count_if(cells.begin(), cells.end(), [](const std::string& cell) { return !cell.empty(); });
    if (filled > 1 && !header_.empty())
        return false;
    if (cells.size() > 1 && any_of(cells, [](const std::string& cell) { return !solution_in(cell).empty(); }))
        return false;
    above_.emplace_back(trim(line));
    if (above_.size() > 2)
        above_.erase(above_.begin());
    return true;
}

ExerciseText RowReader::read_table_row(std::string line) {
    // A cell may hold a few line breaks, but a stray quote must not swallow the rows below it.
    constexpr int most_lines = 10;
    CsvRow row = read_csv_row(line, separator_);
    for (int taken = 1; row.is_open && taken < most_lines && !is_at_end() && !is_at_fen(); ++taken) {
        line += '\n' + take();
        row = read_csv_row(line, separator_);
    }
    return read_cells(row.cells, header_);
}

ExerciseText RowReader::read_plain_lines(const std::string& line, FenPlace fen) {
    ExerciseText text{.fen = line.substr(fen.begin, fen.end - fen.begin),
                      .solution = solution_in(line.substr(fen.end)),
                      .title = title_in(line.substr(0, fen.begin))};
    if (text.title.empty() && !above_.empty())
        text.title = above_.back();
    // Its number on paper may be another.
    if (const std::size_t end = text.title.find_first_not_of("0123456789");
        end > 0 && end != std::string::npos &&
        (text.title.substr(end, 2) == ". " || text.title.substr(end, 2) == ") "))
        text.title.erase(0, end + 2);
    if (text.solution.empty())
        text.words = trim(line.substr(fen.end));
    // Between the FEN and its solution there may be a blank line or a question.
    const std::pair place(at_, line_);
    std::string words;
    for (int passed = 0; text.solution.empty() && passed < 3 && !is_at_end() && !is_at_fen(); ++passed) {
        const std::string next = take();
        if (heads_answers(next))
            break;
        text.solution = solution_in(next);
        words += text.solution.empty() ? " " + next : "";
    }
    if (text.solution.empty())
        std::tie(at_, line_) = place;
    else
        text.words += words;
    while (!is_at_end() && text.solution.size() <= longest_row && !is_at_fen() && !solution_in(peek()).empty())
        text.solution += " " + solution_in(take());
    return text;
}

Source RowReader::read(const ExerciseText& text, int line) const {
    std::string fen(trim(text.fen));
    std::erase_if(fen, [](char sign) { return sign == '"' || sign == '\n' || sign == '\\'; });
    const std::vector<std::string> choices = choices_in(text.solution);
    const std::string solution = choices.empty() ? plain_spaces(text.solution) : choices.front();
    // Where the FEN has only its pieces, "1..." says that Black moves.
    if (!contains(fen, ' ') && plain_symbols(solution).find("...") < 5)
        fen += " b";
    const std::string pgn = "[FEN \"" + fen + "\"]\n" + solution;
    PgnGame game = PgnReader(pgn, alphabet_).next().value();
    take_remark(game, solution);
    Source source = source_of(std::move(game), pgn);
    source.line = line;
    source.id = text.id;
    source.title = text.title;
    source.hint = text.hint;
    source.mate_in = text.mate_in;
    source.is_row = true;
    source.opponent_moves_first = is_lichess_;
    source.remarks.clear();
    add_words(source.tree, text);
    if (text.has_move_to_avoid && solution.empty())
        source.fault = Problem{line, say("exercises.only-avoids")};
    const GameTree::Node& root = source.tree[GameTree::root];
    for (const std::string& word : choices.empty() ? text.as_good : choices) {
        const auto attempt = read_move(root.position, word, alphabet_);
        if (const auto ruling = attempt ? std::optional(judge(root.position, *attempt)) : std::nullopt;
            ruling && *ruling)
            source.as_good.push_back(**ruling);
        else if (!source.fault)
            source.fault = Problem{line, say("problem.unreadable-move").with("move", excerpt(word))};
    }
    if (source.fault)
        source.fault->line = line;
    return source;
}

std::optional<Source> RowReader::next() {
    while (!is_at_end()) {
        const std::string line = take();
        const int number = line_;
        const auto broken = [&](Phrase why) {
            return Source{.line = number, .is_row = true, .fault = Problem{number, std::move(why)}};
        };
        if (line.size() > longest_row)
            return broken(say("exercises.long-row").with("most", static_cast<int>(longest_row)));
        const auto fen = find_fen(line);
        if (heads_answers(line) && format_ == SourceFormat::lines && has_read_any_)
            return broken(say("exercises.answers-apart"));
        if (!fen && !note_other_line(line))
            return broken(say("exercises.no-fen"));
        if (!fen)
            continue;
        auto text = read_epd(line, *fen);
        const char separator = separator_at(line, *fen);
        format_ = text ? SourceFormat::epd : (separator != 0 ? SourceFormat::table : SourceFormat::lines);
        separator_ = format_ == SourceFormat::table ? separator : separator_;
        if (!text)
            text = separator != 0 ? read_table_row(line) : read_plain_lines(line, *fen);
        above_.clear();
        has_read_any_ = true;
        return read(*text, number);
    }
    return std::nullopt;
}

} // namespace catur
