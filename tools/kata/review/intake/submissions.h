// Turns a download, as it arrives, into a row for each solution, and one for each student who has
// none.

#pragma once

#include "kata/review/intake/input.h"
#include "kata/review/intake/names.h"

namespace kata {

struct Submission : Upload {
    enum State { found, untouched, absent, unreadable };

    std::string name = {};   // The path by which the mentor knows this row.
    std::string title = {};  // The part of that path below the class's folder.
    State state = absent;
    std::string sentence = {};  // Why no test ran.
    Words notes = {};           // These go into the student's report.
    Words flags = {};           // These go into the table's column "note".
    bool is_one_of_several = false;

    Sources sources = {};
    fs::path root = {};      // The sources' names are relative to this subfolder.
    Words main_files = {};   // The header, and the file that defines tick().
    Words added_files = {};  // Each of these only includes one of the student's files.
};
using Submissions = std::vector<Submission>;

struct ClassList {
    Submissions submissions;
    Words unplaced;  // A sentence for each thing that belongs to no student.
};

// submissions.cpp: finds the students in the folders and archives that the mentor named.
ClassList find_submissions(const Words& operands, Trust trust);

// solutions.cpp: returns a copy of `row`, filled in, for each solution among one student's files.
Submissions solutions_in(const Nodes& files, Submission row);

}  // namespace kata
