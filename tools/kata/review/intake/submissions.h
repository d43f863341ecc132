#pragma once

#include "kata/review/intake/input.h"
#include "kata/review/intake/names.h"

// From a download as it arrives to a row for each solution, and for each student who has none.
namespace kata {

struct Submission : Upload {
    enum State { found, untouched, absent, unreadable };

    std::string name = {};   // The row's: a path that the mentor knows.
    std::string title = {};  // That path from the class's folder on.
    State state = absent;
    std::string sentence = {};  // Why no test ran.
    Words notes = {};           // For the student.
    Words flags = {};           // For the table.
    bool is_one_of_several = false;

    Sources sources = {};
    fs::path root = {};      // Where their names start from, in the student's own folder.
    Words main_files = {};   // The header, and the file that defines tick().
    Words added_files = {};  // These only include one of the student's, under a name that we need.
};
using Submissions = std::vector<Submission>;

struct ClassList {
    Submissions submissions;
    Words unplaced;  // A sentence for each thing that belongs to no student.
};

// submissions.cpp
ClassList find_submissions(const Words& operands, Trust trust);

// solutions.cpp: the rows for one student's files, each a copy of `row` that is filled in.
Submissions solutions_in(const Nodes& files, Submission row);

}  // namespace kata
