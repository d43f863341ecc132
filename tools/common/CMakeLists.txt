# Plumbing that both the kata's tool and the lab use.

find_package(Threads REQUIRED)

add_library(game_of_life_common STATIC files.cpp process.cpp)
set_target_properties(game_of_life_common PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
target_include_directories(game_of_life_common PUBLIC .. ../../test)
target_link_libraries(game_of_life_common PUBLIC Threads::Threads)
