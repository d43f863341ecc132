#pragma once

#include <functional>
#include <string>

namespace kata {

// To standard output. Throws if that is closed or full.
void print(const std::string& text);

// The same, with lines that are not indented wrapped at words to the terminal's width.
void say(const std::string& text);

// A status line on standard error, which on a terminal replaces the last. An empty one clears it.
void progress(const std::string& status);

// To standard error.
void print_to_stderr(const std::string& text);

bool output_is_terminal();

// Plain, unless standard output is a terminal and NO_COLOR is not set.
enum class Color { bold = 1, red = 31, green = 32, yellow = 33 };
std::string colored(Color color, const std::string& text);

// As one word that can be pasted into a shell.
std::string shell_word(const std::string& text);

// For main(): an error becomes a message and exit code 2, and Ctrl-C ends the program only once
// what was half built is removed.
int run_reporting_errors(const std::function<int()>& work);

}  // namespace kata
