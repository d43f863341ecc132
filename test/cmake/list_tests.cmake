# Writes LIST, from which ctest learns of the tests in PROGRAM. Unlike gtest_discover_tests() it
# starts them through GUARD, and is not misled by a solution that prints or exits before main().

set(names_file "${LIST}.txt")
file(REMOVE "${names_file}")
if(EMULATOR OR NOT CROSS)
    execute_process(COMMAND ${EMULATOR} "${PROGRAM}" --list-into "${names_file}"
                    INPUT_FILE "${CMAKE_CURRENT_LIST_FILE}" OUTPUT_QUIET ERROR_QUIET TIMEOUT 20)
endif()
set(names "*")  # If it cannot even start, one entry runs it and says why.
if(EXISTS "${names_file}")
    file(STRINGS "${names_file}" names)
endif()

set(entries "")
foreach(name IN LISTS names)
    if(GUARD)
        set(command ${EMULATOR} "${GUARD}" "${PROGRAM}" "${name}")
        set(properties "SKIP_RETURN_CODE 77")
    else()
        set(command ${EMULATOR} "${PROGRAM}" "--gtest_filter=${name}" --gtest_brief=1)
        set(properties [=[SKIP_REGULAR_EXPRESSION "\n\\[  SKIPPED \\] 1 test"]=])
    endif()
    list(JOIN command "]==] [==[" command)
    string(APPEND entries "add_test([==[${name}]==] [==[${command}]==])\n"
           "set_tests_properties([==[${name}]==] PROPERTIES TIMEOUT 60 LABELS kata ${properties})\n")
endforeach()
file(WRITE "${LIST}" "${entries}")
