# Fails unless PAGE shows SOURCE and the output of PROGRAM exactly, and PROGRAM saves its pictures.

file(REMOVE time0.png time5.png)
execute_process(COMMAND "${PROGRAM}" OUTPUT_VARIABLE output RESULT_VARIABLE status)
if(NOT status EQUAL 0 OR NOT EXISTS "${CMAKE_CURRENT_BINARY_DIR}/time5.png")
    message(FATAL_ERROR "${PROGRAM} failed or saved no pictures: ${status}")
endif()

file(READ "${PAGE}" page)
file(READ "${SOURCE}" source)
string(FIND "${page}" "```cpp\n${source}```" source_at)
string(FIND "${page}" "```text\n${output}```" output_at)
if(source_at EQUAL -1)
    message(FATAL_ERROR "The listing in ${PAGE} differs from ${SOURCE}")
elseif(output_at EQUAL -1)
    message(FATAL_ERROR "${PAGE} does not show what the example prints:\n${output}")
endif()
