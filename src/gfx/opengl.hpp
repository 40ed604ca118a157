#pragma once

// OpenGL 2.1, and of it only what OpenGL ES 2 and WebGL have too.

#define GL_GLEXT_PROTOTYPES
#if defined(__EMSCRIPTEN__)
#include <GLES2/gl2.h>
#elif defined(__APPLE__)
#include <OpenGL/gl.h>
#else
#include <GL/gl.h>
#include <GL/glext.h>
#endif

namespace catur {

/// The shaders are written in what the two dialects share.
#ifdef __EMSCRIPTEN__
inline constexpr const char* shader_opening = "#version 100\n#ifdef GL_FRAGMENT_PRECISION_HIGH\nprecision highp "
                                              "float;\n#else\nprecision mediump float;\n#endif\n";
#else
inline constexpr const char* shader_opening = "#version 120\n";
#endif

} // namespace catur
