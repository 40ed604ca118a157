#pragma once

#include "gfx/paint.hpp"
#include "ui/toolkit/event.hpp"
#include "ui/toolkit/palette.hpp"

#include <imgui.h>

#include <functional>

// Whatever depends on the version of Dear ImGui.

namespace catur {

inline ImVec2 vec(Point point) {
    return {point.x, point.y};
}

// A texture id is a pointer before 1.91.4 and an integer after; a C-style cast fits both.
inline ImTextureID texture_id(Paint paint) {
    const auto bits = static_cast<std::uintptr_t>(paint.kind) | std::uintptr_t{paint.index} << 8 |
                      std::uintptr_t{paint.size} << 16;
    return (ImTextureID)bits; // NOLINT
}

inline Paint paint_of(ImTextureID id) {
    const auto bits = (std::uintptr_t)id; // NOLINT
    return {static_cast<Paint::Kind>(bits & 255), static_cast<std::uint8_t>(bits >> 8),
            static_cast<std::uint16_t>(bits >> 16)};
}

/// A Dear ImGui context with one bare window that fills the screen.
class ImGuiHost {
public:
    ImGuiHost();
    ImGuiHost(const ImGuiHost&) = delete;
    ImGuiHost& operator=(const ImGuiHost&) = delete;
    ~ImGuiHost();

    /// Runs one frame in which `event` happens and `draw` lays out the screen.
    void frame(Point size, float unit, const Palette& palette, const InputEvent& event,
               const std::function<void()>& draw);
    /// Of the latest frame.
    const ImDrawData& draw_data() const;

private:
    ImGuiContext* context_;
};

} // namespace catur
