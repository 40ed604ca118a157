#include "gfx/renderer.hpp"

#include "base/resources.hpp"
#include "gfx/opengl.hpp"
#include "raster/image.hpp"

#include <utility>

namespace catur {
namespace {

/// OpenGL takes a place in a buffer as a pointer.
const void* offset(std::size_t bytes) {
    return reinterpret_cast<const void*>(bytes); // NOLINT(performance-no-int-to-ptr)
}

float channel(std::uint32_t colour, int number) {
    return static_cast<float>(colour >> (8 * number) & 255) / 255;
}

void describe(Program::Attribute attribute, int parts, GLenum type, std::size_t at) {
    glEnableVertexAttribArray(attribute);
    glVertexAttribPointer(attribute, parts, type, type == GL_FLOAT ? GL_FALSE : GL_TRUE, sizeof(Vertex),
                          offset(at));
}

} // namespace

void Renderer::begin(int width, int height, std::uint32_t background, std::uint32_t light_square) {
    light_square_ = light_square;
    width_ = width;
    height_ = height;
    in_use_ = nullptr;

    glViewport(0, 0, width, height);
    glDisable(GL_SCISSOR_TEST);
    glClearColor(channel(background, 0), channel(background, 1), channel(background, 2), 1);
    glClear(GL_COLOR_BUFFER_BIT);
    glEnable(GL_SCISSOR_TEST);

    glBlendFuncSeparate(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
}

void Renderer::load(std::span<const std::byte> vertices, std::span<const std::uint16_t> indices) {
    glBindBuffer(GL_ARRAY_BUFFER, vertices_.get());
    glBufferData(GL_ARRAY_BUFFER, static_cast<GLsizeiptr>(vertices.size()), vertices.data(), GL_STREAM_DRAW);
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, indices_.get());
    glBufferData(GL_ELEMENT_ARRAY_BUFFER, static_cast<GLsizeiptr>(indices.size_bytes()), indices.data(),
                 GL_STREAM_DRAW);
    first_vertex_.reset();
}

void Renderer::count_from(std::size_t vertex) {
    if (std::exchange(first_vertex_, vertex) == vertex)
        return;
    const std::size_t start = vertex * sizeof(Vertex);
    describe(Program::position, 2, GL_FLOAT, start + offsetof(Vertex, x));
    describe(Program::place, 2, GL_FLOAT, start + offsetof(Vertex, u));
    describe(Program::colour, 4, GL_UNSIGNED_BYTE, start + offsetof(Vertex, colour));
}

const Program& Renderer::use(const char* fragment_path) {
    const Program& program = programs_.try_emplace(fragment_path, fragment_path).first->second;
    if (in_use_ != &program) {
        in_use_ = &program;
        program.use();
        program.set("screen", static_cast<float>(width_), static_cast<float>(height_));
    }
    return program;
}

void Renderer::bind_texture(Paint paint) {
    if (paint.kind == Paint::Kind::glyphs) {
        GlyphTexture& page = glyph_pages_[paint.index];
        const GlyphCache::Page& source = glyphs_.pages().at(paint.index);
        if (page.revision != source.revision)
            page.texture.fill(GlyphCache::page_size, GlyphCache::page_size, Texture::Format::coverage,
                              source.coverage.data());
        page.revision = source.revision;
        return page.texture.bind();
    }
    const auto [picture, is_new] = pictures_.try_emplace(paint.index);
    if (is_new) {
        const Image image = decode_png(embedded::art()[paint.index].bytes);
        picture->second.fill(image.width, image.height, Texture::Format::rgba, image.pixels.data());
    }
    picture->second.bind();
}

void Renderer::draw(Paint paint, Scissor scissor, std::size_t first, std::size_t count) {
    if (count == 0 || scissor.right <= scissor.left || scissor.bottom <= scissor.top)
        return;
    if (paint.kind == Paint::Kind::squares) {
        use("shaders/squares.frag")
            .set("light", channel(light_square_, 0), channel(light_square_, 1), channel(light_square_, 2));
    } else if (paint.kind == Paint::Kind::mark) {
        const Program& program = use("shaders/marks.frag");
        program.set("shape", paint.index);
        program.set("pixel", 2.0F / static_cast<float>(paint.size));
    } else if (paint.kind == Paint::Kind::plain) {
        use("shaders/fill.frag");
    } else {
        use("shaders/picture.frag");
        bind_texture(paint);
    }
    // The squares are opaque and half of the window, and blending them is slow without a graphics card.
    paint.kind == Paint::Kind::squares ? glDisable(GL_BLEND) : glEnable(GL_BLEND);
    glScissor(scissor.left, height_ - scissor.bottom, scissor.right - scissor.left, scissor.bottom - scissor.top);
    glDrawElements(GL_TRIANGLES, static_cast<GLsizei>(count), GL_UNSIGNED_SHORT,
                   offset(first * sizeof(std::uint16_t)));
}

} // namespace catur
