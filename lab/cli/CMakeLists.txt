find_package(CLI11 2.1 REQUIRED)

add_executable(life command.cpp main.cpp patterns.cpp progress.cpp run.cpp source.cpp stats.cpp
    history.cpp identify.cpp play.cpp render.cpp)
target_link_libraries(life PRIVATE life_analysis life_engine life_formats life_picture life_player
    CLI11::CLI11)
# The argument parser runs once, and takes three times as long to compile when optimised.
set_source_files_properties(main.cpp PROPERTIES
    COMPILE_DEFINITIONS LIFE_VERSION="${PROJECT_VERSION}" COMPILE_OPTIONS -O0)
