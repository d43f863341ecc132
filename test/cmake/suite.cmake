# Builds the kata: the solution, and the tests as the program game-of-life.

get_filename_component(kata_test_dir "${CMAKE_CURRENT_LIST_DIR}" DIRECTORY)

option(EXERCISM_RUN_ALL_TESTS "Accepted for Exercism's sake: all tests always run" ON)
option(GAME_OF_LIFE_KATA "Build this folder's solution and its tests" ON)
if(UNIX)
    option(GAME_OF_LIFE_IN_PROCESS "Start no other processes, as on Windows" OFF)
else()
    set(GAME_OF_LIFE_IN_PROCESS ON)
endif()

include("${CMAKE_CURRENT_LIST_DIR}/probe.cmake")

# The machinery, compiled as one file because that is three times as quick.
set(machinery board boards checks current_test diagnosis explanation failure fault game miscounts
    mistakes observation pace picture rules solution text trials wording)
if(GAME_OF_LIFE_IN_PROCESS)
    list(APPEND machinery channel_in_process)
else()
    list(APPEND machinery channel_posix ../guard/guard)
endif()
list(TRANSFORM machinery REPLACE ".+" "${kata_test_dir}/suite/\\0.cpp")
add_library(kata_machinery STATIC ${machinery})
set_target_properties(kata_machinery PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
target_compile_definitions(kata_machinery PRIVATE
    "KATA_PROBE_PATH=\"$<$<TARGET_EXISTS:solution-probe>:$<TARGET_FILE:solution-probe>>\"")

if(GAME_OF_LIFE_KATA)
    include("${CMAKE_CURRENT_LIST_DIR}/framework.cmake")
    include("${CMAKE_CURRENT_LIST_DIR}/solution.cmake")
    include("${CMAKE_CURRENT_LIST_DIR}/tests.cmake")

    # Exercism's runner looks for a program named after the exercise.
    kata_add_tests(game-of-life game_of_life_test.cpp)
    file(GLOB own_tests CONFIGURE_DEPENDS "${literal}/my_test.cp[p]")
    if(own_tests AND NOT kata_uses_catch2)
        kata_add_tests(my-test my_test.cpp)
    endif()
endif()
