find_package(benchmark REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(catur_benchmarks ${sources})
choose_compilation(catur_benchmarks benchmarks NO)
target_compile_definitions(catur_benchmarks PRIVATE CATUR_SOURCE_DIR="${PROJECT_SOURCE_DIR}"
                           CATUR_PROGRAM="$<TARGET_FILE:catur>")
target_include_directories(catur_benchmarks PRIVATE ${PROJECT_SOURCE_DIR}/tests)
target_link_libraries(catur_benchmarks PRIVATE catur_platform catur_oracle benchmark::benchmark_main)
