if(NOT GAME_OF_LIFE_BENCHMARKS)
    return()
endif()

find_package(benchmark REQUIRED)

add_executable(life_benchmarks far_future.cpp gpu.cpp main.cpp process.cpp scoreboard.cpp)
target_link_libraries(life_benchmarks PRIVATE life_engine life_formats game_of_life_common
                      benchmark::benchmark)
target_compile_definitions(life_benchmarks PRIVATE LIFE_COMMAND="$<TARGET_FILE:life>")
add_dependencies(life_benchmarks life)

add_custom_target(life_speed
    COMMAND life_benchmarks
    WORKING_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}"
    USES_TERMINAL)
