# Runs the compiler command that follows, and if that fails, runs it again without the code that
# copies a game. A class with a std::vector<std::unique_ptr<...>> claims to be copyable until someone
# tries, and nothing in C++ can tell beforehand.

math(EXPR last "${CMAKE_ARGC} - 1")
set(command "")
set(in_command FALSE)
foreach(index RANGE ${last})
    if(in_command)
        list(APPEND command "${CMAKE_ARGV${index}}")
    elseif(CMAKE_ARGV${index} STREQUAL "--")
        set(in_command TRUE)
    endif()
endforeach()

execute_process(COMMAND ${command} RESULT_VARIABLE failed ERROR_VARIABLE warnings)
if(failed)
    execute_process(COMMAND ${command} -DKATA_WITHOUT_COPIES RESULT_VARIABLE failed)
elseif(warnings)
    message("${warnings}")
endif()
if(failed)
    message(FATAL_ERROR "game_of_life.h does not compile with the tests; see the first error above.")
endif()
