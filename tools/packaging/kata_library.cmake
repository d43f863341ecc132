# Defines game_of_life::kata. It is built from the reference solution in .meta, since a student
# overwrites the top-level one.

set(kata_reference_dir "${PROJECT_BINARY_DIR}/reference")
configure_file("${PROJECT_SOURCE_DIR}/.meta/example.h" "${kata_reference_dir}/game_of_life.h" COPYONLY)
configure_file("${PROJECT_SOURCE_DIR}/.meta/example.cpp" "${kata_reference_dir}/game_of_life.cpp" COPYONLY)

add_library(game_of_life_kata STATIC "${kata_reference_dir}/game_of_life.cpp")
add_library(game_of_life::kata ALIAS game_of_life_kata)
set_target_properties(game_of_life_kata PROPERTIES EXPORT_NAME kata POSITION_INDEPENDENT_CODE ON)
target_compile_features(game_of_life_kata PUBLIC cxx_std_17)
target_include_directories(game_of_life_kata PUBLIC "$<BUILD_INTERFACE:${kata_reference_dir}>")
