# How our own code is compiled, which decides how long a build takes.

set(CATUR_APART "" CACHE STRING "The layers (and `tests`) to compile a file at a time, unoptimised, for quick rebuilds")

if(CATUR_APART)
    find_program(CCACHE ccache)
    if(CCACHE)
        set(CMAKE_CXX_COMPILER_LAUNCHER ${CMAKE_COMMAND} -E env CCACHE_SLOPPINESS=pch_defines,time_macros ${CCACHE})
    endif()
    # Reading the standard headers is most of the work on one file, so it is done once.
    file(CONFIGURE OUTPUT standard.cpp CONTENT "")
    add_library(catur_standard OBJECT ${PROJECT_BINARY_DIR}/standard.cpp)
    target_compile_options(catur_standard PRIVATE -O0)
    target_precompile_headers(catur_standard PRIVATE <algorithm> <array> <filesystem> <functional> <map> <memory>
                              <optional> <random> <set> <span> <string> <variant> <vector>)
endif()

# A layer is one file to the compiler, which then reads each header and makes each template once. Only the layers
# with the inner loops, which are `is_hot`, run faster for more optimisation than -O1.
function(choose_compilation target name is_hot)
    if(name IN_LIST CATUR_APART)
        target_compile_options(${target} PRIVATE -O0)
        target_precompile_headers(${target} REUSE_FROM catur_standard)
        return()
    endif()
    set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
    if(is_hot)
        target_compile_options(${target} PRIVATE $<$<OR:$<CONFIG:Release,MinSizeRel>,$<BOOL:${CATUR_SANITIZE}>>:-O2>)
        if(CATUR_SANITIZE AND CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
            # The checks make even a bitboard's operators too big to inline, and the search far slower.
            target_compile_options(${target} PRIVATE --param=early-inlining-insns=120)
        elseif(EMSCRIPTEN)
            # Emscripten turns inlining off on seeing -Os, even where -O2 follows.
            target_compile_options(${target} PRIVATE -finline-functions)
        endif()
    else()
        target_compile_options(${target} PRIVATE $<$<CONFIG:Release>:-O1>)
    endif()
endfunction()
