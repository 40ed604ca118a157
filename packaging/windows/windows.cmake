enable_language(RC)
set(here ${CMAKE_CURRENT_LIST_DIR})

draw_icons(16 32 48 256)
find_program(ICOTOOL icotool REQUIRED)
add_custom_command(OUTPUT ${generated}/catur.ico DEPENDS ${icons} VERBATIM
                   COMMAND ${ICOTOOL} --create --output ${generated}/catur.ico ${icons})
configure_file(${here}/catur.rc ${generated}/catur.rc @ONLY)
set_source_files_properties(${generated}/catur.rc PROPERTIES OBJECT_DEPENDS ${generated}/catur.ico)
add_library(catur_badge OBJECT ${generated}/catur.rc)
set_target_properties(catur_badge PROPERTIES COMPILE_OPTIONS "")
target_link_libraries(catur PRIVATE catur_badge)

gather_licences(libcli11-dev libutf8proc-dev libglfw3-dev libstb-dev libsqlite3-dev libzstd-dev libxlsxwriter-dev
                zlib1g-dev libsodium-dev mingw-w64-common gcc-mingw-w64-base)
configure_file(${here}/README.txt README.txt NEWLINE_STYLE CRLF)
install(TARGETS catur catur_launcher DESTINATION .)
install(FILES ${PROJECT_BINARY_DIR}/LICENSES.txt ${PROJECT_BINARY_DIR}/README.txt DESTINATION .)
install(FILES docs/teachers-guide.md DESTINATION . RENAME teachers-guide.txt)
install(FILES docs/panduan-guru.md DESTINATION . RENAME panduan-guru.txt)
