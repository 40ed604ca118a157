#include "platform/frame.hpp"

#include <chrono>

namespace catur {

static_assert(sizeof(ImDrawVert) == sizeof(Vertex) && offsetof(ImDrawVert, uv) == offsetof(Vertex, u) &&
              offsetof(ImDrawVert, col) == offsetof(Vertex, colour));

void work_a_while(App& app) {
    const auto end = std::chrono::steady_clock::now() + std::chrono::milliseconds(25);
    while (app.has_work() && std::chrono::steady_clock::now() < end)
        app.work();
}

void render(Renderer& renderer, const Ui& ui) {
    const ImDrawData& data = ui.draw_data();
    renderer.begin(static_cast<int>(data.DisplaySize.x), static_cast<int>(data.DisplaySize.y), ui.palette().page,
                   ui.palette().board.light_square);
    for (int at = 0; at < data.CmdListsCount; ++at) {
        const ImDrawList& list = *data.CmdLists[at];
        renderer.load(std::as_bytes(std::span(list.VtxBuffer.Data, list.VtxBuffer.Size)),
                      std::span(list.IdxBuffer.Data, list.IdxBuffer.Size));
        for (const ImDrawCmd& command : list.CmdBuffer) {
            const ImVec4& clip = command.ClipRect;
            renderer.count_from(command.VtxOffset);
            renderer.draw(paint_of(command.GetTexID()),
                          {static_cast<int>(clip.x), static_cast<int>(clip.y), static_cast<int>(clip.z),
                           static_cast<int>(clip.w)},
                          command.IdxOffset, command.ElemCount);
        }
    }
}

} // namespace catur
