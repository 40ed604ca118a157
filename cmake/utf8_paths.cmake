# On Windows, g++ 12.2's std::filesystem::path gives a std::string out as UTF-8, but takes one in byte by byte, which
# breaks every name outside ASCII. Our text is all UTF-8, so we build with a copy of its header in which both
# directions agree. That mends every conversion, where a helper would have to be remembered at each one.

find_file(PATH_HEADER bits/fs_path.h PATHS ${CMAKE_CXX_IMPLICIT_INCLUDE_DIRECTORIES} NO_CMAKE_FIND_ROOT_PATH REQUIRED)
file(READ ${PATH_HEADER} header)
string(REPLACE "struct _UCvt : std::codecvt<wchar_t, char, std::mbstate_t>"
               "struct _UCvt : std::codecvt_utf8_utf16<wchar_t>" header "${header}")
file(WRITE ${PROJECT_BINARY_DIR}/mended/fs_path.draft "${header}")
# Copied only if it differs, so that configuring again rebuilds nothing.
configure_file(${PROJECT_BINARY_DIR}/mended/fs_path.draft ${PROJECT_BINARY_DIR}/mended/bits/fs_path.h COPYONLY)
include_directories(SYSTEM ${PROJECT_BINARY_DIR}/mended)
