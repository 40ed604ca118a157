#pragma once

#include "base/csv.hpp"
#include "store/profiles.hpp"

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace catur {

/// A class list as it was pasted or opened, and which of it is pupils. It starts as a guess, for the teacher to
/// correct.
struct ClassTable {
    enum class Use : std::uint8_t { none, name, surname, school_class };

    struct Line {
        Cells cells;
        bool is_pupil = false;
        std::string titled_class; ///< from a line above, such as "Kelas: 4B"
    };

    static constexpr std::size_t most_bytes = std::size_t{4} * 1024 * 1024;
    static constexpr std::size_t most_lines = 5000;
    static constexpr std::size_t most_columns = 200;
    static constexpr int most_pupils = 2000;

    std::vector<Line> lines;
    std::vector<Use> columns; ///< each name begins another pupil, so lists may stand side by side
    Cells headings;           ///< empty if it has none
    std::string school_class; ///< for those who have none in a column

    /// Reading stops one line past the limit, and further columns are passed over.
    static ClassTable guess(std::string_view text);

    /// Names and classes, and nothing else of the table. They have no ids yet.
    std::vector<Profile> pupils() const;
    /// After a column has been made a name: the lines that have one there are pupils.
    void guess_lines();
};

} // namespace catur
