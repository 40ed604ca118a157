#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

namespace catur {

/// The kinds of place.
enum class Screen : std::uint8_t {
    welcome,
    profiles,
    course,
    practice,
    progress,
    settings,
    lesson,
    rule_list,
    rule,
    classroom,
    board,
    presentation,
    games,
    pupils,
    play,
    match,
    review,
    import,
    editor,
    worksheet,
    class_list,
    lesson_grid,
    pupil,
    homework,
    marking,
    reports,
    tournament
};

/// As links and stored places have them, in the order of Screen.
inline constexpr std::array<std::string_view, 27> screen_names{
    "welcome",    "who",   "learn",     "practice", "progress",     "settings",  "lesson",
    "rules",      "rule",  "classroom", "board",    "presentation", "games",     "class",
    "play",       "match", "review",    "import",   "editor",       "worksheet", "class-list",
    "class-grid", "pupil", "homework",  "marks",    "reports",      "tournament"};

constexpr std::string_view name(Screen screen) {
    return screen_names[static_cast<std::size_t>(screen)];
}

constexpr std::optional<Screen> screen_named(std::string_view word) {
    for (std::size_t at = 0; at < screen_names.size(); ++at)
        if (screen_names[at] == word)
            return static_cast<Screen>(at);
    return std::nullopt;
}

/// Where a teacher prepares one file, lesson or worksheet.
constexpr bool is_for_preparing(Screen screen) {
    return screen == Screen::import || screen == Screen::editor || screen == Screen::worksheet;
}

/// Where a teacher sees a class's record.
constexpr bool is_about_class(Screen screen) {
    return screen == Screen::pupils || screen >= Screen::class_list;
}

/// It can be opened by its name alone.
constexpr bool is_page(Screen screen) {
    return screen != Screen::welcome && screen != Screen::lesson && screen != Screen::rule &&
           screen != Screen::presentation && screen != Screen::games && screen != Screen::match &&
           screen != Screen::review && screen != Screen::pupil && screen != Screen::class_list &&
           !is_for_preparing(screen);
}

/// A teacher needs no profile for the others.
constexpr bool needs_learner(Screen screen) {
    return screen == Screen::course || screen == Screen::practice || screen == Screen::progress ||
           screen == Screen::settings || screen == Screen::lesson || screen == Screen::play ||
           screen == Screen::match;
}

} // namespace catur
