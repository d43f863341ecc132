# Runs the whole suite (SUITE) on one solution (PROBE) and checks the outcome against VERDICT,
# HINT and SAYS. See wrong.cmake.

set(ENV{GAME_OF_LIFE_PROBE} "${PROBE}")
execute_process(COMMAND "${SUITE}" RESULT_VARIABLE status OUTPUT_VARIABLE output ERROR_VARIABLE output)

function(misjudged why)
    message("${output}")
    message(FATAL_ERROR "${why}")
endfunction()

if(NOT output MATCHES "\n\\[==========\\] [0-9]+ tests from [0-9]+ test suites ran")
    misjudged("The suite did not run to its end.")
elseif(VERDICT STREQUAL "correct" AND NOT status EQUAL 0)
    misjudged("A correct solution failed.")
elseif(VERDICT STREQUAL "wrong" AND NOT status EQUAL 1)
    misjudged("A wrong solution did not fail.")
elseif(SAYS AND NOT output MATCHES "${SAYS}")
    misjudged("No failure says: ${SAYS}")
endif()

string(REGEX MATCHALL "\nlikely mistake: [^:]+" hints "${output}")
list(TRANSFORM hints REPLACE "\nlikely mistake: " "")
list(REMOVE_DUPLICATES hints)
if(NOT "${hints}" STREQUAL "${HINT}")
    misjudged("The hints are '${hints}' but should be '${HINT}'.")
endif()
