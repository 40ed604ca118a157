#pragma once

#include "ui/toolkit/gui.hpp"

#include <optional>
#include <string>

namespace catur {

struct NameTile {
    std::string name;
    Phrase words;
    std::optional<Rgba> colour; ///< under white words; none for a plain one
    bool is_out = false;        ///< away, or not playing
};

/// One pupil among many, to be touched.
bool name_tile(Gui& gui, Rect rect, const NameTile& tile);

/// Room for `count` of them in `area`, as large as they can be. They overflow it rather than get too small to
/// touch.
Grid tile_grid(const Gui& gui, Rect area, int count, float narrowest);

} // namespace catur
