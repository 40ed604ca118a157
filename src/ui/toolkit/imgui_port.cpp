#include "ui/toolkit/imgui_port.hpp"

#include "base/dispatch.hpp"

#include <array>

namespace catur {
namespace {

// One event a frame needs no queue, so the fields that every version has will do.
void feed(ImGuiIO& io, const InputEvent& event) {
    const auto click = [&](Point at, bool is_down) {
        io.MousePos = vec(at);
        io.MouseDown[0] = is_down;
    };
    dispatch(
        event, [&](input::Move move) { io.MousePos = vec(move.at); },
        [&](input::Press press) { click(press.at, true); },
        [&](input::Release release) { click(release.at, false); }, [](const auto&) {});
}

} // namespace

ImGuiHost::ImGuiHost() : context_(ImGui::CreateContext()) {
    ImGui::SetCurrentContext(context_);
    ImGuiIO& io = ImGui::GetIO();
    io.IniFilename = nullptr;
    io.LogFilename = nullptr;
    io.BackendFlags |= ImGuiBackendFlags_RendererHasVtxOffset;

    // Our text comes from the GlyphCache, but Dear ImGui insists on a font; one glyph satisfies it.
    static constexpr std::array<ImWchar, 3> space{' ', ' ', 0};
    ImFontConfig font;
    font.GlyphRanges = space.data();
    io.Fonts->AddFontDefault(&font);
    io.Fonts->Build();
    io.Fonts->SetTexID(texture_id({}));

    ImGuiStyle& style = ImGui::GetStyle();
    style.AntiAliasedLinesUseTex = false;
    style.WindowPadding = style.ItemSpacing = {0, 0};
    style.WindowBorderSize = 0;
    style.Colors[ImGuiCol_ScrollbarBg] = {0, 0, 0, 0};
}

ImGuiHost::~ImGuiHost() {
    ImGui::DestroyContext(context_);
}

void ImGuiHost::frame(Point size, float unit, const Palette& palette, const InputEvent& event,
                      const std::function<void()>& draw) {
    ImGui::SetCurrentContext(context_);
    ImGuiIO& io = ImGui::GetIO();
    io.DisplaySize = vec(size);
    io.DeltaTime = 1.0F / 60;
    feed(io, event);
    ImGuiStyle& style = ImGui::GetStyle();
    style.ScrollbarSize = std::round(14 * unit);
    style.Colors[ImGuiCol_ScrollbarGrab] = ImColor(palette.strong_line);
    style.Colors[ImGuiCol_ScrollbarGrabHovered] = style.Colors[ImGuiCol_ScrollbarGrabActive] =
        ImColor(palette.faint_ink);

    ImGui::NewFrame();
    ImGui::SetNextWindowPos({0, 0});
    ImGui::SetNextWindowSize(vec(size));
    ImGui::Begin("catur", nullptr,
                 ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoBackground |
                     ImGuiWindowFlags_NoScrollWithMouse | ImGuiWindowFlags_NoNav);
    draw();
    ImGui::End();
    ImGui::Render();
}

const ImDrawData& ImGuiHost::draw_data() const {
    ImGui::SetCurrentContext(context_);
    return *ImGui::GetDrawData();
}

} // namespace catur
