#pragma once

#include <memory>
#include <stdexcept>
#include <string_view>

// OpenGL's objects, each freed with its owner. A context must be current for as long as any of them lives.

namespace catur {

class GlError : public std::runtime_error {
    using std::runtime_error::runtime_error;
};

class GlName {
public:
    using Release = void (*)(unsigned);

    GlName(unsigned name, Release release) : name_(name), release_(release) {}
    GlName(const GlName&) = delete;
    GlName& operator=(const GlName&) = delete;
    ~GlName() { release_(name_); }

    unsigned get() const { return name_; }

private:
    unsigned name_;
    Release release_;
};

GlName make_buffer();

class Texture {
public:
    enum class Format : std::uint8_t { rgba, coverage };

    Texture();

    /// Coverage becomes white with that alpha.
    void fill(int width, int height, Format format, const std::uint8_t* pixels) const;
    void bind() const;

private:
    GlName name_;
};

/// shaders/flat.vert with one of the fragment shaders. Throws GlError if they do not compile.
class Program {
public:
    /// The vertex attributes, in the order of their locations.
    enum Attribute : std::uint8_t { position, place, colour };

    explicit Program(std::string_view fragment_path);

    void use() const;
    void set(const char* uniform, float value) const;
    void set(const char* uniform, float x, float y) const;
    void set(const char* uniform, float x, float y, float z) const;

private:
    GlName name_;
};

} // namespace catur
