#include "gfx/gl_objects.hpp"

#include "base/resources.hpp"
#include "gfx/opengl.hpp"

#include <array>
#include <string>

namespace catur {
namespace {

void attach(GLuint program, GLenum kind, std::string_view path) {
    const GlName shader(glCreateShader(kind), [](GLuint name) { glDeleteShader(name); });
    const std::string source = shader_opening + std::string(resource(path));
    const char* text = source.c_str();
    glShaderSource(shader.get(), 1, &text, nullptr);
    glCompileShader(shader.get());
    GLint compiled = GL_FALSE;
    glGetShaderiv(shader.get(), GL_COMPILE_STATUS, &compiled);
    if (compiled == GL_FALSE) {
        std::array<char, 512> log{};
        glGetShaderInfoLog(shader.get(), log.size(), nullptr, log.data());
        throw GlError(std::string(path) + ": " + log.data());
    }
    glAttachShader(program, shader.get());
}

GLuint new_texture() {
    GLuint name = 0;
    glGenTextures(1, &name);
    return name;
}

} // namespace

GlName make_buffer() {
    GLuint buffer = 0;
    glGenBuffers(1, &buffer);
    return {buffer, [](GLuint name) { glDeleteBuffers(1, &name); }};
}

Texture::Texture() : name_(new_texture(), [](GLuint name) { glDeleteTextures(1, &name); }) {
    bind();
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_LINEAR);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
}

void Texture::fill(int width, int height, Format format, const std::uint8_t* pixels) const {
    // One format for every texture lets a software renderer compile its drawing code once.
    std::vector<std::uint8_t> widened;
    if (format == Format::coverage) {
        const std::size_t count = static_cast<std::size_t>(width) * height;
        widened.assign(count * 4, 255);
        for (std::size_t at = 0; at < count; ++at)
            widened[at * 4 + 3] = pixels[at];
        pixels = widened.data();
    }
    bind();
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA, width, height, 0, GL_RGBA, GL_UNSIGNED_BYTE, pixels);
}

void Texture::bind() const {
    glBindTexture(GL_TEXTURE_2D, name_.get());
}

Program::Program(std::string_view fragment_path)
    : name_(glCreateProgram(), [](GLuint name) { glDeleteProgram(name); }) {
    attach(name_.get(), GL_VERTEX_SHADER, "shaders/flat.vert");
    attach(name_.get(), GL_FRAGMENT_SHADER, fragment_path);
    glBindAttribLocation(name_.get(), position, "position");
    glBindAttribLocation(name_.get(), place, "place_in");
    glBindAttribLocation(name_.get(), colour, "colour_in");
    glLinkProgram(name_.get());
    GLint linked = GL_FALSE;
    glGetProgramiv(name_.get(), GL_LINK_STATUS, &linked);
    if (linked == GL_FALSE)
        throw GlError(std::string(fragment_path));
}

void Program::use() const {
    glUseProgram(name_.get());
}

void Program::set(const char* uniform, float value) const {
    glUniform1f(glGetUniformLocation(name_.get(), uniform), value);
}

void Program::set(const char* uniform, float x, float y) const {
    glUniform2f(glGetUniformLocation(name_.get(), uniform), x, y);
}

void Program::set(const char* uniform, float x, float y, float z) const {
    glUniform3f(glGetUniformLocation(name_.get(), uniform), x, y, z);
}

} // namespace catur
