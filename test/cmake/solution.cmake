# Builds the solution in this folder, as kata_solution, and the probe around it.

set(here "${PROJECT_SOURCE_DIR}")

# kata_try(RESULT SOURCE [DEFINITION...]): whether the file compiles. Its errors go to kata_errors.
function(kata_try result source)
    set(CMAKE_TRY_COMPILE_TARGET_TYPE STATIC_LIBRARY)
    list(TRANSFORM ARGN PREPEND -D)
    file(WRITE "${PROJECT_BINARY_DIR}/CMakeFiles/trial.cpp"
         "#include \"${kata_test_dir}/probe/${kata_prelude}\"\n#include \"${source}\"\n")
    try_compile(kata_trial "${PROJECT_BINARY_DIR}" "${PROJECT_BINARY_DIR}/CMakeFiles/trial.cpp"
        CMAKE_FLAGS "-DINCLUDE_DIRECTORIES=${here};${kata_framework_includes}"
        COMPILE_DEFINITIONS -DKATA_TRIAL ${ARGN} OUTPUT_VARIABLE log)
    string(REGEX MATCH "[^\n]*error[^\n]*" errors "${log}")
    set(kata_errors "${errors}" PARENT_SCOPE)
    set(${result} ${kata_trial} PARENT_SCOPE)
endfunction()

function(kata_configure_again_after_editing)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${ARGN})
endfunction()

# Patterns, so that adding or deleting a file is noticed. The folder's name is no pattern.
string(REGEX REPLACE "([][*?])" "[\\1]" literal "${here}")
file(GLOB headers CONFIGURE_DEPENDS RELATIVE "${here}" "${literal}/*.h" "${literal}/*.hpp")
file(GLOB sources CONFIGURE_DEPENDS RELATIVE "${here}" "${literal}/*.cpp")
list(FILTER sources EXCLUDE REGEX "^\\.|_test\\.cpp$")
kata_configure_again_after_editing(${headers})

# See probe/handle.h. If the header compiles neither way, the build will say why.
set(kata_definitions "")
kata_try(kata_header_compiles "${kata_test_dir}/probe/adapter.cpp")
if(NOT kata_header_compiles)
    set(kata_definitions KATA_WITHOUT_COPIES)
    kata_try(kata_header_compiles "${kata_test_dir}/probe/adapter.cpp" ${kata_definitions})
endif()
kata_add_adapter(kata_adapter "${here}" ${kata_definitions})

add_library(kata_solution INTERFACE)
if(game_of_life.cpp IN_LIST sources)
    list(REMOVE_ITEM sources game_of_life.cpp)
    add_library(kata_source OBJECT game_of_life.cpp)
    kata_sees_solution(kata_source "${here}")
    target_sources(kata_solution INTERFACE $<TARGET_OBJECTS:kata_source>)
endif()

# From a library the linker takes only the files that it needs, so a spare copy does no harm.
kata_configure_again_after_editing(${sources})
set(further "")
foreach(source IN LISTS sources)
    kata_try(compiles "${here}/${source}")
    if(compiles)
        list(APPEND further "${source}")
    else()
        message(NOTICE "${source} is left out, since it does not compile:\n${kata_errors}")
    endif()
endforeach()
if(further)
    add_library(kata_further_sources STATIC ${further})
    kata_sees_solution(kata_further_sources "${here}")
    target_link_libraries(kata_solution INTERFACE kata_further_sources)
endif()

if(NOT GAME_OF_LIFE_IN_PROCESS)
    add_executable(solution-probe)
    target_link_libraries(solution-probe PRIVATE kata_adapter kata_interpreter kata_solution)
endif()
