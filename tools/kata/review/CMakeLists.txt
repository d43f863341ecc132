# game-of-life-review, the mentors' program. Unlike the students' commands, it may use any library.

# A student's machine may lack both libraries, and must still build the other commands.
if(GAME_OF_LIFE_SELF_TESTS)
    set(need REQUIRED)
else()
    set(need QUIET)
endif()
find_package(CLI11 2 ${need})
find_package(LibArchive ${need})
if(NOT CLI11_FOUND OR NOT LibArchive_FOUND)
    message(STATUS "`review` is left out: it needs libcli11-dev and libarchive-dev")
    return()
endif()

kata_add_objects(kata_review
    advice/advice.cpp advice/measures.cpp advice/rules.cpp advice/vocabulary.cpp
    intake/archive.cpp intake/input.cpp intake/names.cpp intake/solutions.cpp
    intake/submissions.cpp
    report/csv.cpp report/gradebook.cpp report/hand_back.cpp report/marks_table.cpp
    report/markup.cpp report/output_files.cpp report/report.cpp report/summary.cpp
    marks/marker.cpp marks/same_as.cpp marks/scheme.cpp marks/score.cpp
    autograder.cpp examine.cpp review.cpp)
target_link_libraries(kata_review PUBLIC kata_tool LibArchive::LibArchive)

# The program is put beside game-of-life-kata, since each finds the other by its own folder.
add_executable(game-of-life-review main.cpp)
set_target_properties(game-of-life-review PROPERTIES RUNTIME_OUTPUT_DIRECTORY ..)
target_compile_options(game-of-life-review PRIVATE -O0)
target_link_libraries(game-of-life-review PRIVATE kata_review kata_tool CLI11::CLI11)
add_custom_target(kata_mentor DEPENDS game-of-life-review)
install(TARGETS game-of-life-review)
