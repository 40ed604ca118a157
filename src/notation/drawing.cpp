#include "notation/drawing.hpp"

#include "base/lists.hpp"
#include "base/text.hpp"
#include "notation/alphabet.hpp"

namespace catur {
namespace {

constexpr std::string_view ink_letters = "GRBY";
/// In the order of Drawing::Form.
constexpr std::array<std::string_view, 5> commands{"[%cal", "[%csl", "[%box", "[%cross", "[%star"};

std::optional<Drawing> read_drawing(std::string_view word, Drawing::Form form) {
    const bool is_arrow = form == Drawing::Form::arrow;
    if (word.size() != (is_arrow ? 5U : 3U))
        return std::nullopt;
    const auto from = Square::named(word.substr(1, 2));
    const auto to = is_arrow ? Square::named(word.substr(3)) : from;
    if (!from || !to)
        return std::nullopt;
    // ChessBase has more colours than four.
    const std::size_t ink = ink_letters.find(word[0]);
    return Drawing{*from, *to, inks[ink < inks.size() ? ink : 0],
                   is_arrow && from == to ? Drawing::Form::ring : form};
}

auto same_place(std::vector<Drawing>& drawings, const Drawing& drawing) {
    return std::find_if(drawings.begin(), drawings.end(),
                        [&](const Drawing& each) { return each.from == drawing.from && each.to == drawing.to; });
}

/// Kept in order of form, which is how a comment has them.
void add(std::vector<Drawing>& drawings, const Drawing& drawing) {
    drawings.insert(std::find_if(drawings.begin(), drawings.end(),
                                 [&](const Drawing& each) { return each.form > drawing.form; }),
                    drawing);
}

} // namespace

void toggle(std::vector<Drawing>& drawings, const Drawing& drawing) {
    const bool was_there = contains(drawings, drawing);
    if (const auto old = same_place(drawings, drawing); old != drawings.end())
        drawings.erase(old);
    if (!was_there)
        add(drawings, drawing);
}

void take_drawings(std::string& comment, std::vector<Drawing>& drawings) {
    if (comment.find("[%") == std::string::npos)
        return;
    std::string rest;
    std::size_t done = 0;
    for (std::size_t at = comment.find("[%"); at != std::string::npos;
         at = comment.find("[%", std::max(at + 1, done))) {
        const auto* command = first_where(commands, [&](std::string_view each) {
            return comment.compare(at, each.size(), each) == 0 && !is_small(comment[at + each.size()]);
        });
        if (command == nullptr)
            continue;
        rest += comment.substr(done, at - done) + ' ';
        const std::size_t end = comment.find_first_of("[]", at + 1);
        // One that is never closed stays as plain words, and so cannot swallow what is written after it.
        const bool is_closed = end != std::string::npos && comment[end] == ']';
        done = is_closed ? end + 1 : at + 2;
        if (!is_closed)
            continue;
        for (const std::string& word :
             split(std::string_view(comment).substr(at + command->size(), end - at - command->size()), " ,"))
            if (const auto drawing = read_drawing(word, static_cast<Drawing::Form>(command - commands.data()));
                drawing && same_place(drawings, *drawing) == drawings.end())
                add(drawings, *drawing);
    }
    comment = rest + comment.substr(done);
}

std::string write_drawings(const std::vector<Drawing>& drawings) {
    std::vector<std::string> written;
    for (std::size_t form = 0; form < commands.size(); ++form) {
        std::vector<std::string> words;
        for (const Drawing& each : drawings)
            if (static_cast<std::size_t>(each.form) == form)
                words.push_back(ink_letters[static_cast<std::size_t>(each.ink)] + each.from.name() +
                                (each.form == Drawing::Form::arrow ? each.to.name() : ""));
        if (!words.empty())
            written.push_back(std::string(commands[form]) + " " + join(words, ",") + "]");
    }
    return join(written, " ");
}

} // namespace catur
