# traced-game, the program that the trace runs under gdb. It shares the objects of debug-game.

add_executable(traced-game $<TARGET_OBJECTS:debugged> traced_game.cpp)
target_link_libraries(traced-game PRIVATE debugged-extra kata_support)

# With these options the sanitizer calls a function for each load and store, and the linker lets
# traced_game.cpp see those calls. That is how the trace knows which cell a line has read.
if(kata_is_sanitized AND NOT APPLE)
    set(always_call "$<IF:$<CXX_COMPILER_ID:GNU>,--param=,SHELL:-mllvm ->asan-instrumentation-with-call-threshold=0")
    target_compile_options(debugged PRIVATE "${always_call}")
    target_compile_options(debugged-extra PRIVATE "${always_call}")
    foreach(check load1 load4 store1 store4)
        target_link_options(traced-game PRIVATE "LINKER:--wrap=__asan_${check}")
    endforeach()
endif()
