#include "notation/drawing.hpp"

#include "base/lists.hpp"
#include "base/text.hpp"
#include "notation/alphabet.hpp"

#include <cmath>

namespace catur {
namespace {

constexpr std::string_view ink_letters = "GRBY";
constexpr std::size_t form_count = 5;
/// In the order of Drawing::Form, and then Chess.com's two.
constexpr std::array<std::string_view, form_count + 2> commands{"[%cal",  "[%csl",     "[%box",        "[%cross",
                                                                "[%star", "[%c_arrow", "[%c_highlight"};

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

/// Chess.com's "f1c4;keyPressed;shift;...", where the key that was held says the colour.
std::optional<Drawing> read_keyed_drawing(std::string_view word, bool is_arrow) {
    const std::vector<std::string> parts = split(word, ";");
    constexpr std::array<std::pair<std::string_view, char>, 3> keys{{{"shift", 'G'}, {"ctrl", 'R'}, {"alt", 'B'}}};
    char ink = is_arrow ? 'Y' : 'R';
    for (const auto& [key, letter] : keys)
        if (contains(parts, key))
            ink = letter == 'R' && !is_arrow ? 'Y' : letter;
    return parts.empty() ? std::nullopt
                         : read_drawing(ink + parts.front(), is_arrow ? Drawing::Form::arrow : Drawing::Form::ring);
}

std::optional<Drawing> read_drawing(std::string_view word, std::size_t command) {
    return command < form_count ? read_drawing(word, static_cast<Drawing::Form>(command))
                                : read_keyed_drawing(word, command == form_count);
}

} // namespace

std::vector<std::pair<float, float>> strokes_of(Drawing::Ink ink, float length) {
    // Each ink's stroke and gap.
    constexpr std::array<std::pair<float, float>, 4> patterns{
        {{100, 0}, {0.3F, 0.1F}, {0.6F, 0.1F}, {0.12F, 0.1F}}};
    const auto [stroke, gap] = patterns[static_cast<std::size_t>(ink)];
    const int count = std::max(static_cast<int>(std::lround(length / (stroke + gap))), 1);
    const float pitch = length / static_cast<float>(count);
    std::vector<std::pair<float, float>> strokes;
    for (int at = 0; at < count; ++at) {
        const float start = pitch * static_cast<float>(at);
        // Blue is a dash and a dot.
        if (ink == Drawing::Ink::blue)
            append(strokes, {{start, start + pitch * 0.56F}, {start + pitch * 0.7F, start + pitch * 0.86F}});
        else
            strokes.emplace_back(start, start + pitch - gap);
    }
    return strokes;
}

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
            if (const auto drawing = read_drawing(word, static_cast<std::size_t>(command - commands.data()));
                drawing && same_place(drawings, *drawing) == drawings.end())
                add(drawings, *drawing);
    }
    comment = rest + comment.substr(done);
}

std::string write_drawings(const std::vector<Drawing>& drawings) {
    std::vector<std::string> written;
    for (std::size_t form = 0; form < form_count; ++form) {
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
