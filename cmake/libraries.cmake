# The libraries as this system has them, under the names that src/CMakeLists.txt uses.

find_package(fmt REQUIRED)
find_package(SQLite3 3.36 REQUIRED) # for sqlite3_deserialize
find_package(CLI11 REQUIRED)
find_package(nlohmann_json REQUIRED)
set(OpenGL_GL_PREFERENCE LEGACY)
find_package(OpenGL REQUIRED)
find_package(glfw3 3.3 REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(imgui REQUIRED IMPORTED_TARGET imgui)
pkg_check_modules(stb REQUIRED IMPORTED_TARGET stb)
pkg_check_modules(utf8proc REQUIRED IMPORTED_TARGET libutf8proc)
pkg_check_modules(zstd REQUIRED IMPORTED_TARGET libzstd)
find_path(UTF8_INCLUDE_DIR utf8/checked.h PATH_SUFFIXES utf8cpp REQUIRED)

function(with name)
    add_library(with_${name} INTERFACE)
    target_link_libraries(with_${name} INTERFACE ${ARGN})
endfunction()

with(cli11 CLI11::CLI11)
with(fmt fmt::fmt-header-only) # its shared library has another name in each release of Debian
with(imgui PkgConfig::imgui)
with(json nlohmann_json::nlohmann_json)
with(opengl OpenGL::GL)
with(sqlite SQLite::SQLite3)
with(stb PkgConfig::stb)
with(utf8 PkgConfig::utf8proc)
with(window glfw ${CMAKE_DL_LIBS})
with(zstd PkgConfig::zstd)
target_include_directories(with_utf8 SYSTEM INTERFACE ${UTF8_INCLUDE_DIR})
target_compile_definitions(with_window INTERFACE GLFW_INCLUDE_NONE)
