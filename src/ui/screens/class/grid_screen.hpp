#pragma once

#include "ui/toolkit/gui.hpp"

#include <cstddef>

namespace catur {

/// Pupils by lessons, a chapter at a time.
class GridScreen {
public:
    void draw(Gui& gui);

private:
    std::size_t chapter_ = 0; ///< the teacher's own lessons come after the last
};

} // namespace catur
