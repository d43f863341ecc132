# The one recipe for the probe, the program that holds a solution. bin/kata is handed these lists.

set(kata_probe_sources interpreter.cpp last_words.cpp main.cpp)
set(kata_prelude prelude.h)

# A variable that is given no value then holds rubbish every time, and cannot pass by luck.
set(kata_rubbish_flag -ftrivial-auto-var-init=pattern)

# kata_read_first(TARGET HEADER): as if each of the target's files began by including it.
function(kata_read_first target header)
    target_compile_options(${target} PRIVATE "$<IF:$<BOOL:${MSVC}>,/FI,--include=>${header}")
endfunction()

# Compiles the target as code that sees the solution in `folder`.
function(kata_sees_solution target folder)
    include(CheckCXXCompilerFlag)
    set(CMAKE_REQUIRED_QUIET ON)
    check_cxx_compiler_flag(${kata_rubbish_flag} kata_has_rubbish_flag)
    kata_read_first(${target} "${kata_test_dir}/probe/${kata_prelude}")
    target_include_directories(${target} PRIVATE "${folder}")
    target_compile_options(${target} PRIVATE $<$<BOOL:${kata_has_rubbish_flag}>:${kata_rubbish_flag}>)
endfunction()

# Only this file of the suite includes the solution's header. ARGN are definitions.
function(kata_add_adapter target folder)
    add_library(${target} OBJECT "${kata_test_dir}/probe/adapter.cpp")
    kata_sees_solution(${target} "${folder}")
    target_compile_definitions(${target} PRIVATE ${ARGN})
endfunction()

if(GAME_OF_LIFE_IN_PROCESS)
    set(sources interpreter.cpp)
else()
    set(sources ${kata_probe_sources})
endif()
list(TRANSFORM sources PREPEND "${kata_test_dir}/probe/")
add_library(kata_interpreter OBJECT ${sources})
set_target_properties(kata_interpreter PROPERTIES UNITY_BUILD ON EXCLUDE_FROM_ALL ON)
kata_read_first(kata_interpreter "${kata_test_dir}/probe/${kata_prelude}")
target_link_options(kata_interpreter INTERFACE $<$<BOOL:${UNIX}>:-pthread>)
