// Reads what a course system has put into the name of a file or folder, such as the student's id.

#pragma once

#include <optional>

#include "kata/plumbing.h"

namespace kata {

// The hidden index beside marks.csv stores these as numbers, so new ones go last.
enum class System { none, canvas, moodle, blackboard, gradescope };

// A file or folder as a course system names it. A part that the name lacks is empty.
struct Upload {
    System system = System::none;
    std::string owner = {};  // This is the same for all of one student's uploads, and no others.
    std::string student = {};
    std::string id = {};
    std::string original = {};       // The student's own name for the file.
    std::string feedback_name = {};  // The system takes a report back under this name.
    std::string late = {};           // This is not empty if the name says that the upload was late.
    std::string attempt = {};        // A later attempt sorts after an earlier one.
};

// A folder's name must end with a slash. `beside` has the names in the same folder, which can
// settle whether a number is a part of a group's name.
std::optional<Upload> upload_named(const std::string& name, const Words& beside = {});

// Returns "life.h" for Canvas's "life-1.h".
std::string without_canvas_suffix(const std::string& name);

// Returns "life.h" for "life(1).h" or "life (1).h", as browsers and Google Classroom name a copy.
std::string without_copy_number(const std::string& name);

bool is_header_file(const fs::path& name);
bool is_source_file(const fs::path& name);
bool is_code_file(const fs::path& name);
bool is_archive(const fs::path& name);
std::string without_archive_ending(const std::string& name);

}  // namespace kata
