#pragma once

// What the commands write to the terminal, and how they end after an error.

#include <functional>
#include <string>

namespace kata {

// Writes to standard output, and throws if that is closed or full.
void print(const std::string& text);

// Prints the text, and wraps each line that is not indented to the terminal's width.
void say(const std::string& text);

// Shows a status line on standard error. On a terminal it replaces the last one.
void progress(const std::string& status);

void print_to_stderr(const std::string& text);

bool output_is_terminal();

// The text stays plain unless standard output is a terminal and NO_COLOR is not set.
enum class Color { bold = 1, red = 31, green = 32, yellow = 33 };
std::string colored(Color color, const std::string& text);

// Quotes the text, if need be, so that it can be pasted into a shell as one word.
std::string shell_word(const std::string& text);

// Each main() calls this. An error becomes a message and exit code 2. Ctrl-C ends the program, but
// only after anything half built has been removed.
int run_reporting_errors(const std::function<int()>& work);

}  // namespace kata
