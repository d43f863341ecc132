# The benchmarks kata_speed, of how long people wait, and kata_lines, of the lines that are named.

add_executable(kata-benchmark main.cpp)
target_link_libraries(kata-benchmark PRIVATE kata_tool)
find_package(Catch2 3 QUIET)
target_compile_definitions(kata-benchmark PRIVATE "CATCH2_DIR=\"${Catch2_DIR}\"")
target_compile_options(kata-benchmark PRIVATE -O0)

add_custom_target(kata_speed
    COMMAND kata-benchmark "${PROJECT_SOURCE_DIR}" "${CMAKE_CURRENT_BINARY_DIR}/scratch"
    USES_TERMINAL VERBATIM)

add_executable(kata-lines lines.cpp)
target_link_libraries(kata-lines PRIVATE kata_tool)
target_compile_options(kata-lines PRIVATE -O0)
target_compile_definitions(kata-lines PRIVATE "TOOL=\"$<TARGET_FILE:game-of-life-kata>\"")
add_dependencies(kata-lines game-of-life-kata)

add_custom_target(kata_lines
    COMMAND kata-lines "${PROJECT_SOURCE_DIR}/tools/selftest/gallery/wrong" 44
    USES_TERMINAL VERBATIM)
