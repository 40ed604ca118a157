if(CATUR_FUZZ)
    add_executable(catur_fuzzer fuzzer.cpp targets.cpp)
    target_link_options(catur_fuzzer PRIVATE -fsanitize=fuzzer)
else()
    add_library(catur_fuzzer OBJECT fuzzer.cpp) # so that the lint sees it
endif()
target_include_directories(catur_fuzzer PRIVATE ${PROJECT_SOURCE_DIR}/tests)
target_link_libraries(catur_fuzzer PRIVATE catur_app)
