// opengl32.dll stops at OpenGL 1.1, and later functions must be asked of the driver. These stand in for them, so
// that the rest of the program calls them by name as on any other system.

#include "gfx/opengl.hpp"

#include "gfx/gl_objects.hpp"

#include <windows.h>

namespace {

template <class Function>
Function* from_driver(const char* name) {
    const PROC found = wglGetProcAddress(name);
    if (found == nullptr)
        throw catur::GlError(name);
    return reinterpret_cast<Function*>(reinterpret_cast<void (*)()>(found));
}

} // namespace

// NOLINTBEGIN(bugprone-macro-parentheses, readability-inconsistent-declaration-parameter-name)
#define FORWARD(Result, name, parameters, arguments)                                                               \
    Result APIENTRY name parameters {                                                                              \
        static auto* const function = from_driver<decltype(name)>(#name);                                          \
        return function arguments;                                                                                 \
    }

FORWARD(void, glAttachShader, (GLuint a, GLuint b), (a, b))
FORWARD(void, glBindAttribLocation, (GLuint a, GLuint b, const GLchar* c), (a, b, c))
FORWARD(void, glBindBuffer, (GLenum a, GLuint b), (a, b))
FORWARD(void, glBlendFuncSeparate, (GLenum a, GLenum b, GLenum c, GLenum d), (a, b, c, d))
FORWARD(void, glBufferData, (GLenum a, GLsizeiptr b, const void* c, GLenum d), (a, b, c, d))
FORWARD(void, glCompileShader, (GLuint a), (a))
FORWARD(GLuint, glCreateProgram, (), ())
FORWARD(GLuint, glCreateShader, (GLenum a), (a))
FORWARD(void, glDeleteBuffers, (GLsizei a, const GLuint* b), (a, b))
FORWARD(void, glDeleteProgram, (GLuint a), (a))
FORWARD(void, glDeleteShader, (GLuint a), (a))
FORWARD(void, glEnableVertexAttribArray, (GLuint a), (a))
FORWARD(void, glGenBuffers, (GLsizei a, GLuint* b), (a, b))
FORWARD(void, glGetProgramiv, (GLuint a, GLenum b, GLint* c), (a, b, c))
FORWARD(void, glGetShaderInfoLog, (GLuint a, GLsizei b, GLsizei* c, GLchar* d), (a, b, c, d))
FORWARD(void, glGetShaderiv, (GLuint a, GLenum b, GLint* c), (a, b, c))
FORWARD(GLint, glGetUniformLocation, (GLuint a, const GLchar* b), (a, b))
FORWARD(void, glLinkProgram, (GLuint a), (a))
FORWARD(void, glShaderSource, (GLuint a, GLsizei b, const GLchar* const* c, const GLint* d), (a, b, c, d))
FORWARD(void, glUniform1f, (GLint a, GLfloat b), (a, b))
FORWARD(void, glUniform2f, (GLint a, GLfloat b, GLfloat c), (a, b, c))
FORWARD(void, glUniform3f, (GLint a, GLfloat b, GLfloat c, GLfloat d), (a, b, c, d))
FORWARD(void, glUseProgram, (GLuint a), (a))
FORWARD(void, glVertexAttribPointer, (GLuint a, GLint b, GLenum c, GLboolean d, GLsizei e, const void* f),
        (a, b, c, d, e, f))
// NOLINTEND(bugprone-macro-parentheses, readability-inconsistent-declaration-parameter-name)
