#pragma once

#include "gfx/gl_objects.hpp"
#include "gfx/paint.hpp"
#include "raster/glyph_cache.hpp"

#include <map>
#include <optional>
#include <span>

namespace catur {

struct Vertex {
    float x, y;
    float u, v;
    std::uint32_t colour; ///< red in the lowest byte
};

/// In pixels from the top left.
struct Scissor {
    int left, top, right, bottom;
};

/// Draws triangles with the programs in shaders/.
class Renderer {
public:
    /// `glyphs` must outlive the renderer.
    explicit Renderer(const GlyphCache& glyphs) : glyphs_(glyphs) {}

    void begin(int width, int height, std::uint32_t background, std::uint32_t light_square);
    /// `vertices` are laid out as Vertex.
    void load(std::span<const std::byte> vertices, std::span<const std::uint16_t> indices);
    /// Indices have 16 bits, so those of a long list count from a later vertex.
    void count_from(std::size_t vertex);

    /// Draws `count` of the loaded indices from `first`. The first frame that needs a program or a texture makes
    /// it.
    void draw(Paint paint, Scissor scissor, std::size_t first, std::size_t count);

private:
    struct GlyphTexture {
        Texture texture;
        int revision = -1;
    };

    const Program& use(const char* fragment_path);
    void bind_texture(Paint paint);

    const GlyphCache& glyphs_;
    GlName vertices_ = make_buffer();
    GlName indices_ = make_buffer();
    std::map<std::string_view, Program> programs_;
    const Program* in_use_ = nullptr;
    std::map<int, Texture> pictures_;
    std::map<int, GlyphTexture> glyph_pages_;
    std::optional<std::size_t> first_vertex_;
    std::uint32_t light_square_ = 0;
    int width_ = 0;
    int height_ = 0;
};

} // namespace catur
