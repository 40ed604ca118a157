#pragma once

#include "app/library/material.hpp"
#include "print/sheet.hpp"

namespace catur {

/// What a teacher asks of a worksheet.
struct SheetOrder {
    enum class Level : std::uint8_t { any, easy, medium, hard };

    static constexpr int usual_count = 12;
    static constexpr int most_exercises = 60;
    static constexpr int most_sources = 12;

    std::vector<Material> sources;
    int count = 0;         ///< 0 for a whole lesson, or a dozen puzzles
    std::vector<int> only; ///< by their numbers among the sources' exercises, in place of a count and a level
    int first = 1;         ///< where to begin in a collection
    Level level = Level::any;
    bool has_versions = false;
    Sheet::Style style;
    std::uint32_t seed = 0;

    static SheetOrder from(const Json& written);
    Json written() const;
    bool operator==(const SheetOrder&) const = default;
};

/// In the order of SheetOrder::Level.
inline constexpr std::array<std::string_view, 4> level_names{"any", "easy", "medium", "hard"};

} // namespace catur
