#include "ui/toolkit/scale.hpp"

namespace catur {

float unit_for(Point size, float least, int zoom) {
    const bool is_upright = size.y > size.x;
    const Point drawn = is_upright ? Point{440, 860} : Point{1280, 800};
    const Point tightest = is_upright ? Point{330, 600} : Point{640, 400};
    const auto fitting = [&](Point layout) { return std::min(size.x / layout.x, size.y / layout.y); };
    // In steps, so that dragging the window's edge does not ask for a font at every pixel.
    const auto stepped = [](float unit) { return std::max(std::floor(unit * 32), 8.0F) / 32; };
    return std::min(stepped(std::max(fitting(drawn), least)) * static_cast<float>(zoom) / 100,
                    stepped(fitting(tightest)));
}

} // namespace catur
