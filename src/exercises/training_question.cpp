#include "exercises/training_question.hpp"

#include "base/csv.hpp"
#include "base/lists.hpp"
#include "base/text.hpp"
#include "notation/read_move.hpp"
#include "rules/judge.hpp"

namespace catur {
namespace {

bool is_coordinates(const std::string& cell) {
    return (cell.size() == 4 || cell.size() == 5) && Square::named(cell.substr(0, 2)) &&
           Square::named(cell.substr(2, 2));
}

/// Texts come in several languages, each after a code such as "En".
bool is_words(const std::string& cell) {
    return cell.size() > 2 && !whole_number(cell);
}

/// Up to the bracket that is in no quotes.
std::string_view arguments_of(std::string_view command) {
    bool is_quoted = false;
    std::size_t end = 0;
    for (; end < command.size() && (is_quoted || command[end] != ']'); ++end)
        is_quoted = is_quoted != (command[end] == '"');
    return command.substr(0, end);
}

/// A question in several languages has a whole block for each, which follows the points of the one before. This
/// gives the English one, or else the first.
Cells one_block_of(const Cells& cells) {
    std::vector<Cells> blocks(1);
    for (const std::string& cell : cells) {
        const bool is_code = cell.size() == 2 && !whole_number(cell);
        if (is_code && !blocks.back().empty() && whole_number(blocks.back().back()))
            blocks.emplace_back();
        blocks.back().push_back(cell);
    }
    const Cells* english = first_where(blocks, [](const Cells& block) { return contains(block, "En"); });
    return english != nullptr ? *english : blocks.front();
}

} // namespace

std::optional<TrainingQuestion> training_question(std::string_view comment, const Position& position) {
    constexpr std::string_view command = "[%tqu";
    const std::size_t start = comment.find(command);
    if (start == std::string_view::npos)
        return std::nullopt;
    const Cells cells = one_block_of(read_csv_row(arguments_of(comment.substr(start + command.size())), ',').cells);
    TrainingQuestion question;
    auto cell = std::find_if(cells.begin(), cells.end(), is_coordinates);
    if (const auto words = std::find_if(cells.begin(), cell, is_words); words != cell) {
        question.words = *words;
        // The last two places are for hints.
        if (cell - words > 2 && is_words(*(cell - 2)))
            question.hint = *(cell - 2);
    }
    while (cell != cells.end()) {
        const auto next = std::find_if(cell + 1, cells.end(), is_coordinates);
        const auto words = std::find_if(cell + 1, next, is_words);
        const auto points = std::find_if(cell + 1, next, whole_number);
        if (const auto attempt = read_move(position, *cell, english_letters))
            if (const Ruling ruling = judge(position, *attempt))
                question.answers.push_back(
                    {*ruling, words != next ? *words : "", points != next ? *whole_number(*points) : 0});
        cell = next;
    }
    std::stable_sort(question.answers.begin(), question.answers.end(),
                     [](const auto& a, const auto& b) { return a.points > b.points; });
    return question;
}

} // namespace catur
