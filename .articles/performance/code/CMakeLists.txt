find_package(benchmark REQUIRED)

add_executable(approach-benchmark main.cpp plot.cpp)
target_link_libraries(approach-benchmark PRIVATE benchmark::benchmark)

# approach.cpp is compiled once for each solution, each in a namespace of its own.
foreach(slug model neighbor-loop padded-border live-set row-sums bit-parallel)
    string(MAKE_C_IDENTIFIER "approach_${slug}" name)
    add_library(${name} OBJECT approach.cpp)
    target_compile_definitions(${name} PRIVATE game_of_life=${name} "APPROACH=\"${slug}\"")
    target_compile_options(${name} PRIVATE -O2)
    if(slug STREQUAL "model")
        kata_use_model(${name})
    else()
        target_include_directories(${name} PRIVATE "${PROJECT_SOURCE_DIR}/.approaches/${slug}")
    endif()
    target_link_libraries(${name} PRIVATE benchmark::benchmark)
    target_link_libraries(approach-benchmark PRIVATE ${name})
endforeach()
