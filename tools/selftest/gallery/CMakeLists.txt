# Two programs that each hold the whole gallery, with every solution in a namespace of its own. One
# has the kata's tests and the other the stages'. They judge the solution that $GALLERY_SOLUTION names.

# These are not our style, and the wrong ones deserve their warnings.
set_directory_properties(PROPERTIES COMPILE_OPTIONS -w)
set(CMAKE_EXPORT_COMPILE_COMMANDS OFF)

file(GLOB headers CONFIGURE_DEPENDS correct/*/game_of_life.h wrong/*/game_of_life.h
     stages/*/*/expected.txt "${PROJECT_SOURCE_DIR}/.approaches/*/game_of_life.h"
     "${PROJECT_SOURCE_DIR}/.meta/stages/*/game_of_life.h")
set(number 0)
foreach(found IN LISTS headers)
    get_filename_component(folder "${found}" DIRECTORY)

    # A stage's wrong solution takes the files that it lacks from that stage's model.
    string(REGEX REPLACE ".*/gallery/(stages/[a-z]+)/.*" "${PROJECT_SOURCE_DIR}/.meta/\\1" model "${folder}")
    set(files "")
    foreach(name game_of_life.h game_of_life.cpp)
        if(EXISTS "${folder}/${name}")
            list(APPEND files "${folder}/${name}")
        elseif(EXISTS "${model}/${name}")
            list(APPEND files "${model}/${name}")
        endif()
    endforeach()
    set(code_files ${files})
    if(EXISTS "${folder}/expected.txt")
        list(APPEND files "${folder}/expected.txt")
    endif()
    set(text "")
    foreach(file IN LISTS files)
        file(READ "${file}" part)
        string(APPEND text "${part}")
    endforeach()
    if(text MATCHES "own build\n")
        continue()
    endif()
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${files})
    math(EXPR number "${number} + 1")
    math(EXPR part "${number} % 2")

    string(REGEX MATCHALL "#include *<[^>]+>" includes "${text}")
    list(APPEND includes_${part} ${includes})
    string(REGEX MATCHALL "#define +[A-Za-z0-9_]+" macros "${text}")
    list(TRANSFORM macros REPLACE "#define" "#undef")
    list(JOIN macros "\n" macros)
    set(expected "${text}")

    # The text is copied and not included, since g++ takes equal headers under #pragma once for one.
    set(code "")
    foreach(file IN LISTS code_files)
        file(READ "${file}" text)
        string(REGEX REPLACE "#(include|pragma once)[^\n]*" "" text "${text}")
        string(APPEND code "#line 1 \"${file}\"\n${text}\n")
    endforeach()
    while(expected MATCHES "\nreplace: ([^\n]*)\nwith: ?([^\n]*)(.*)")
        string(REPLACE "${CMAKE_MATCH_1}" "${CMAKE_MATCH_2}" code "${code}")
        set(expected "${CMAKE_MATCH_3}")
    endwhile()
    string(APPEND code_${part} "namespace solution_${number} {\n${code}${macros}\nKATA_DEFINE_FINDER\n}\n")
    string(APPEND choice_${part} "if (folder == \"${folder}\") kata::view = "
           "kata::view_through<solution_${number}::game_of_life::KataFinder>();\n")
endforeach()

foreach(part 0 1)
    list(REMOVE_DUPLICATES includes_${part})
    list(JOIN includes_${part} "\n" includes)
    set(text "#include <string>\n#include \"run/view.h\"\n${includes}\n${code_${part}}
        void choose_${part}(const std::string& folder) {\n${choice_${part}}}\n")
    file(CONFIGURE OUTPUT part_${part}.cpp CONTENT "@text@" @ONLY)
endforeach()
add_library(gallery_solutions OBJECT choose.cpp "${CMAKE_CURRENT_BINARY_DIR}/part_0.cpp"
                                                "${CMAKE_CURRENT_BINARY_DIR}/part_1.cpp")
target_link_libraries(gallery_solutions PRIVATE kata_sees_solution)
target_include_directories(gallery_solutions PRIVATE "${kata_test_dir}")

configure_file("${PROJECT_SOURCE_DIR}/game_of_life_test.cpp" . COPYONLY)
add_library(gallery_tests OBJECT "${CMAKE_CURRENT_BINARY_DIR}/game_of_life_test.cpp")
target_compile_options(gallery_tests PRIVATE -O0)
target_include_directories(gallery_tests PRIVATE "${kata_forwarded}" "${PROJECT_SOURCE_DIR}")
target_link_libraries(gallery_tests PRIVATE kata_framework)

add_executable(gallery $<TARGET_OBJECTS:gallery_solutions> $<TARGET_OBJECTS:gallery_tests>
                       $<TARGET_OBJECTS:kata_runner>)
target_link_libraries(gallery PRIVATE kata_support kata_framework)

add_executable(gallery-stages $<TARGET_OBJECTS:gallery_solutions> $<TARGET_OBJECTS:kata_runner>)
target_link_libraries(gallery-stages PRIVATE stage_tests kata_support kata_framework)
