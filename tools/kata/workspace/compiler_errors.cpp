// Explains a failed build in plain words. A table lists the known causes. Each has the compiler
// messages that it leads to, and may have a check that confirms it in the student's code.

#include <fnmatch.h>

#include <algorithm>
#include <utility>

#include "common/text.h"
#include "explain/text.h"
#include "kata/workspace/compiler_messages.h"

namespace kata {
namespace {

// An error, with all that a check needs to confirm its cause. A check that succeeds may move the
// error to the line that is really at fault, and may change its subject.
struct BuildError : CompilerError {
    const Sources& sources;
    std::string output = {};   // All that the build printed.
    std::string subject = {};  // The text for {} in a sentence. It starts as the error's own name.

    std::string text_of(const std::string& name) const {
        return sources.find(name) == nullptr ? "" : sources.find(name)->text;
    }

    // Finds the first line that has `code` outside the body of any function. Returns 0 if none has.
    int line_with(const std::string& code, const std::string& name = header_name) const {
        const std::vector<Token> all = tokens_of(text_of(name));
        const std::vector<Token> wanted = tokens_of(code);
        const auto same = [](auto& a, auto& b) { return a.text == b.text && a.function.empty(); };
        const auto found = std::search(all.begin(), all.end(), wanted.begin(), wanted.end(), same);
        return found == all.end() ? 0 : found->line;
    }

    // Moves the error to this line. Returns false, and changes nothing, if there is no such line.
    bool blame(const std::string& name, int number, const std::string& new_subject) {
        const Words lines = split(text_of(name), '\n');
        if (number < 1 || number > static_cast<int>(lines.size())) return false;
        file = name;
        line = number;
        quote = printable(trimmed(lines[number - 1]));
        subject = new_subject;
        return true;
    }

    CompilerError explained_by(std::string form) const {
        if (contains(form, "{}")) form.replace(form.find("{}"), 2, printable(subject));
        return {form, file, line, quote, words};
    }
};

// True if the message contains one of the patterns. They are separated by | and use the shell's
// wildcards.
bool matches(const std::string& patterns, const std::string& message) {
    const Words all = split(patterns, '|');
    return std::any_of(all.begin(), all.end(), [&message](const std::string& pattern) {
        return fnmatch(("*" + pattern + "*").c_str(), message.c_str(), 0) == 0;
    });
}

// Takes "tick" from a message about 'void GameOfLife::tick()'.
std::string name_in(const std::string& message) {
    const std::size_t named = between(message, "", "named '").size();
    const std::size_t start = message.find_first_of("'`", named) + 1;
    const std::string name = message.substr(start, message.find_first_of("'([", start) - start);
    return name.substr(name.find_last_of(":&* ") + 1);
}

// Counting shows that a bracket has no match. For braces, the indentation shows which one it is.
bool has_unmatched(BuildError& error, const std::string& file, char left, char right) {
    struct Block {
        int line;
        int indent;
        int body_indent;
    };
    std::vector<Block> open;
    int unclosed = 0;
    int unopened = 0;
    int line = 0;
    int indent = 0;
    for (const Token& token : tokens_of(error.text_of(file))) {
        const bool starts_line = token.line > std::exchange(line, token.line);
        const bool closes = token.text[0] == right;
        if (starts_line) indent = token.column;
        if (!open.empty() && !is_one_of(token.text, {"public", "private", "case", "default"})) {
            Block& block = open.back();
            if (block.body_indent == 0) block.body_indent = token.column;
            const bool ended = block.body_indent > block.indent && indent + closes <= block.indent;
            const bool trust_indent = left == '{' && starts_line;
            if (trust_indent && unclosed == 0 && ended) unclosed = block.line;
            if (trust_indent && unopened == 0 && closes && indent > block.indent) unopened = line;
        }
        if (token.text[0] == left) open.push_back({line, indent, 0});
        if (closes && open.empty()) return error.blame(file, unopened ? unopened : line, {right});
        if (closes) open.pop_back();
    }
    return !open.empty() && error.blame(file, unclosed ? unclosed : open.back().line, {left});
}

bool has_unmatched_parenthesis(BuildError& error) {
    return has_unmatched(error, error.file, '(', ')');
}

// Compilers also ask for a semicolon after many other slips. It is the real cause only if the
// compiler wants it at the end of a line.
bool line_lacks_semicolon(BuildError& error) {
    const std::string next = between(error.words, " before '", "'");
    const std::vector<Token> tokens = tokens_of(error.text_of(error.file) + "\n@");
    const auto is_gap = [&](const Token& last, const Token& after) {
        const bool is_near = last.line == error.line || (after.line == error.line && !next.empty());
        if (!is_near || after.line == last.line || is_one_of(last.text, {";", "{", ","}))
            return false;
        return after.text != "{" && (next.empty() || next == after.text);
    };
    const auto gap = std::adjacent_find(tokens.begin(), tokens.end(), is_gap);
    return gap != tokens.end() && error.blame(error.file, gap->line, "");
}

bool file_differs_in_case(BuildError& error) {
    const std::string included = lower_case(between(error.quote, "\"", "\""));
    for (const Sources::File& file : error.sources.files) {
        if (lower_case(file.name) == included)
            return error.blame(error.file, error.line, file.name);
    }
    return false;
}

// Confirms that a file of the failed build includes a .cpp file which defines the repeated name.
// game_of_life.cpp itself may do that, since the other files are linked only when they are needed.
bool includes_a_cpp_file(BuildError& error) {
    for (const Sources::File& file : error.sources.files) {
        const bool was_built = file.name == header_name || contains(error.output, file.name);
        if (!was_built || file.name == source_name) continue;
        int number = 0;
        for (const std::string& line : split(file.text, '\n')) {
            ++number;
            if (!starts_with(trimmed(line), "#") || !contains(line, ".cpp\"")) continue;
            const std::string included = own_file(between(line, "\"", "\""), error.sources);
            if (included == source_name || error.line_with(error.subject, included) > 0)
                return error.blame(file.name, number, included);
        }
    }
    return false;
}

bool class_is_in_both_files(BuildError& error) {
    const int in_header = error.line_with("class GameOfLife {");
    const int in_source = error.line_with("class GameOfLife {", source_name);
    return in_header > 0 && error.blame(source_name, in_source, std::to_string(in_header));
}

// Confirms that the class declares a method with no body, and that a function of the same name is
// defined outside the class with no GameOfLife:: before it.
bool lacks_class_name(BuildError& error) {
    // The linker names the method. The compiler names only a line of it.
    const bool is_from_linker = matches("undefined reference|multiple definition", error.words);
    std::string method = is_from_linker ? error.subject : "";
    for (const Token& token : tokens_of(error.text_of(error.file))) {
        if (method.empty() && token.line >= error.line) method = token.function;
    }
    bool is_declared = false;
    Warning definition;
    for (const Sources::File& file : error.sources.files) {
        const std::vector<Token> tokens = tokens_of(is_test_file(file.name) ? "" : file.text);
        int class_end = 0;
        for (int at = 1; at + 1 < static_cast<int>(tokens.size()); ++at) {
            const Token& token = tokens[at];
            const Token& next = tokens[at + 1];
            if (token.text == "GameOfLife" && next.text == "{") class_end = next.partner;
            const bool names_it = token.text == method && next.text == "(";
            if (!names_it || !token.function.empty() || tokens[at - 1].text == "~") continue;
            const auto end = std::find_if(tokens.begin() + at, tokens.end(), [](const Token& one) {
                return is_one_of(one.text, {";", "{"});
            });
            const bool has_body = end != tokens.end() && end->text == "{";
            if (tokens[at - 1].text == "::" || (has_body && at < class_end)) return false;
            is_declared = is_declared || at < class_end;
            if (has_body) definition = {file.name, token.line};
        }
    }
    return is_declared && error.blame(definition.file, definition.line, method);
}

bool is_declared_in_header(BuildError& error) {
    const int line = error.line_with(error.subject + "(");
    return error.blame(header_name, line ? line : error.line_with(error.subject), error.subject);
}

// A function's declaration with no body is not at fault when the function is defined twice.
bool is_defined_in_header(BuildError& error) {
    for (const Token& token : tokens_of(error.text_of(header_name))) {
        if (token.function == error.subject)
            return error.blame(header_name, token.line, error.subject);
    }
    return error.line_with(error.subject + "(") == 0 && is_declared_in_header(error);
}

// Both compilers add a note at the method that was called. Only a note in the student's own files
// has a line number, so the library's methods are not taken for theirs.
bool calls_own_method(BuildError& error) {
    const std::string name = name_in(between(error.words, ", line ", "\n"));
    // For an overloaded method, clang++ gives the name in the error and not in the note.
    return !name.empty() && (name == "this" || error.blame(error.file, error.line, name));
}

// Returns the tokens of the function that has the error, from after its name to the error's line.
std::vector<Token> function_up_to(const BuildError& error) {
    std::vector<Token> tokens = tokens_of(error.text_of(error.file));
    while (!tokens.empty() && (tokens.back().line > error.line || tokens.back().function.empty()))
        tokens.pop_back();
    if (tokens.empty() || tokens.back().line < error.line) return {};
    const auto name = std::find_if(tokens.rbegin(), tokens.rend(), [&tokens](const Token& token) {
        return token.function.empty() && token.text == tokens.back().function;
    });
    return {name.base(), tokens.end()};
}

bool assigns_to_const_parameter(BuildError& error) {
    const std::vector<Token> tokens = function_up_to(error);
    bool is_const = false;
    for (std::size_t at = 1; at < tokens.size() && tokens[at - 1].text != ")"; ++at) {
        is_const = is_const || tokens[at].text == "const";
        if (!is_one_of(tokens[at].text, {",", ")"}) || !std::exchange(is_const, false)) continue;
        // The statement must begin with the parameter's name, and go on with an assignment.
        const std::string name = tokens[at - 1].text;
        std::string statements = ";";
        for (const Token& token : tokens_of(error.quote))
            statements += is_one_of(token.text, {"{", ")", "else"}) ? ";" : token.text;
        if (matches(";" + name + "=[!=]|;" + name + "[[]*]=[!=]", statements))
            return error.blame(error.file, error.line, name);
    }
    return false;
}

bool is_in_const_method(BuildError& error) {
    for (const Token& token : function_up_to(error)) {
        if (token.text == "const" && token.function.empty() && token.parentheses == 0) return true;
    }
    return false;
}

bool has_braces(BuildError& error) { return has_any(error.quote, "{}"); }

// In board[row, column] the comma throws the row away, and the compiler objects only to the types.
bool has_comma_in_index(BuildError& error) {
    const std::vector<Token> tokens = tokens_of(error.quote);
    for (int at = 1; at < static_cast<int>(tokens.size()); ++at) {
        const Token& name = tokens[at - 1];
        if (tokens[at].text != "[" || !name.is_name() || is_one_of(name.text, {"auto", "return"}))
            continue;
        for (int in = at + 1; in < tokens[at].partner; in = std::max(in, tokens[in].partner) + 1) {
            if (tokens[in].text == ",") return true;
        }
    }
    return false;
}

bool is_from_another_language(BuildError& error) {
    return is_one_of(error.subject,
                     {"elif", "elseif", "elsif", "True", "False", "None", "null", "boolean"});
}

// The kata's own static_assert says what the class lacks, and its text becomes the sentence. The
// error moves to the declaration whose name is most like the missing one.
bool blame_nearest_declaration(BuildError& error) {
    const std::string sentence = between(between(error.words, "kata: ", "\n") + "\"", "", "\"");
    const std::string method = contains(sentence, "tick") ? "tick" : "matrix";
    const std::string wanted = contains(sentence, method) ? method : "gameoflife";
    error.subject = sentence;
    for (const Token& token : tokens_of(error.text_of(header_name))) {
        const std::string name = lower_case(token.text);
        const bool is_misspelled = has_only(name, wanted) && name.size() + 1 >= wanted.size();
        const bool is_like = is_misspelled || (contains(name, wanted) && name.back() != '_');
        if (is_like && error.blame(header_name, error.line_with(token.text + "("), sentence))
            return true;
    }
    const int class_line = std::max(error.line_with("class"), 1);
    return error.blame(header_name, class_line, sentence) || error.line == 0;
}

struct KnownError {
    std::string patterns;  // The compiler's message must match one of these. See matches().
    const char* sentence;
    bool (*check)(BuildError&) = nullptr;
};

const std::string unknown_name =
    "not declared|undeclared|not been declared|does not name|unknown type";
const std::string wrong_type =
    "not convert|no viable|no match for 'operator|invalid operands|incompatible type|to non-scalar";
const std::string changes_const =
    "read-only|discards qual|const member func|not marked const|returns a const|const-qualified t";
const char* const class_in_both_files =
    "The class is declared both here and in game_of_life.h, line {}. That can stop the build or "
    "crash the program. Keep only the one in the header, and include the header here.";

// The first row that fits an error explains it.
// clang-format off
const KnownError known_errors[] = {
{"kata: ", "{}", blame_nearest_declaration},
{"No such file|file not found", "The file is named `{}`. Use the same capital and small letters.",
 file_differs_in_case},
{"No such file|file not found", "The file that this line includes was not found. Check its name."},
{"macro*passed*takes just|too many arguments*macro", "A macro such as `EXPECT_EQ` mistakes the "
 "commas inside braces for its own. Put the board in a variable, and pass that.", has_braces},
{"stray '|extended character|Unicode character|non-ASCII|unexpected character", "This line has a "
 "character that C++ does not accept, such as a pasted quote or dash. Type the line again."},
{"expected|extraneous", "A `{}` on this line has no matching parenthesis.",
 has_unmatched_parenthesis},
{"expected*';'|expected initializer", "A `;` is missing at the end of this line.",
 line_lacks_semicolon},
{"redefinition of|multiple definition", "This line includes `{}`, so the code in that file is "
 "compiled twice. Include only headers, such as `game_of_life.h`.", includes_a_cpp_file},
{"redefinition of|undefined reference", class_in_both_files, class_is_in_both_files},
{unknown_name + "|non-member function|with no type|expected unqualified-id|undefined reference|"
 "multiple definition|use of 'this'", "Write `GameOfLife::` before `{}` on this line. Without it, "
 "the function is not part of the class.", lacks_class_name},
{"c++2[0a]|C++20|'std::ranges'|'std::views'|named 'ranges' in namespace|named 'views' in namespace|"
 "'span' in namespace|set<*named 'contains'|map<*named 'contains'|'contains' in*set<|"
 "'contains' in*map<|type name 'concept'|'auto' not allowed in function prototype",
 "This code needs C++20. Add `--std 20` to run it here. On Exercism, which uses C++17, "
 "it will not compile."},
{"error: 'cout'|identifier 'cout'|named 'cout'", "Write `std::cout`, and `#include <iostream>`."},
{"member of 'std'|in namespace 'std'", "`std::{}` is misspelled, or its `#include` is missing."},
{"error: 'vector'|identifier 'vector'|named 'vector'",
 "Write `std::vector`, and `#include <vector>`."},
{"error: 'size_t'|identifier 'size_t'|type name 'size_t'", "Write `std::` before `size_t`."},
{unknown_name, "`{}` is a word from another language. C++ has `else if`, `true`, `false`, `bool` "
 "and `nullptr`.", is_from_another_language},
{"'GameOfLife' does not name|'GameOfLife' ?as not*declared|undeclared identifier 'GameOfLife'",
 "`GameOfLife` is not known here. Include its header, and check that this line is in the same "
 "namespace as the class."},
{"vector<*named '[Ll]en|named '[Ll]en*vector<",
 "A vector has no `{}`. Use `size()` to get its length."},
{"vector<*named 'a[dp][dp]|named 'a[dp][dp]*vector<",
 "A vector has no `{}`. Use `push_back()` to add an element at its end."},
{unknown_name + "|no template named", "`{}` is not known here. Check its spelling. It must be "
 "declared above this line, and not inside braces that have already closed. To keep a variable "
 "between calls, declare it in the class."},
{"no member named|any field named", "This type has no member named `{}`. Check the spelling."},
{"no declaration matches|out-of-line definition|implicitly?declared", "The class does not declare "
 "this method. The name, parameters, return type and `const` must be the same in both places."},
{"extra qualification", "Inside the class, leave out the `GameOfLife::` before a method's name."},
{"conflicts with a previous|duplicate member|different kind of",
 "The name `{}` is used for two different things, such as a variable and a method. Rename one."},
{"redefinition of|redeclaration of|conflicting declaration", "`{}` is defined twice."},
{"'this' argument discards|'this' argument to member|call to*, line*'this' argument has",
 "`{}()` is not marked `const`, so a const method or object cannot call it. If it changes nothing, "
 "write `const` after its parameters, in its declaration and its definition.", calls_own_method},
{changes_const, "`{}` is a const parameter, so this line cannot change it. An `=` changes what is "
 "on its left. If you meant a member with the same name, write `this->` before it.",
 assigns_to_const_parameter},
{changes_const, "This line tries to change something that is const. In a method marked `const`, "
 "such as this one, every member of the class is const.", is_in_const_method},
{changes_const, "This line tries to change something that is declared `const`."},
{"undefined reference", "`{}` is declared here, but never defined. Define it in game_of_life.cpp, "
 "without the word `inline`.", is_declared_in_header},
{"multiple definition", "`{}` is defined in the header, so each file that includes the header "
 "defines it again. Mark it `inline`, or move it to game_of_life.cpp.", is_defined_in_header},
{"multiple definition", "`{}` is defined in more than one file. Keep only one definition."},
{"too few arguments|too many arguments|no matching*call to|in passing argument",
 "A call on this line has the wrong number of arguments, or an argument of the wrong type."},
{"must be called|use of non-static member f|use of member f|cannot convert*from type*::)(",
 "To call a method, write `()` after its name."},
{"without a previous 'if'", "This `else` has no `if`. Look for an extra `;` or missing braces."},
{"lvalue required as left|not assignable",
 "The left side of this `=` cannot be given a value. To compare two values, use `==`."},
{"return-statement with a value|should not return a", "A `void` function cannot return a value."},
{"array subscript|subscripted value",
 "A `[]` on this line needs a vector or array before it, and a whole number inside it."},
{wrong_type, "Give each index its own brackets: `[row][column]`, not `[row, column]`.",
 has_comma_in_index},
{wrong_type, "A value on this line has the wrong type for the way it is used."}};
// clang-format on

}  // namespace

std::optional<CompilerError> class_declared_twice(const Sources& sources) {
    BuildError error{{}, sources};
    if (!class_is_in_both_files(error)) return {};
    return error.explained_by(class_in_both_files);
}

CompilerError explain_build_failure(const std::string& output, const Sources& sources) {
    const std::vector<CompilerError> errors = errors_in(output, sources);
    if (errors.empty()) return {"The solution does not build.", "", 0, "", printable_lines(output)};
    // A brace with no match causes other errors first, so all errors are searched for its own.
    for (const CompilerError& later : errors) {
        BuildError error{later, sources};
        if (contains(later.words, "unterminated")) break;  // An open comment hides braces.
        if (!matches("'}'|closing brace|too many errors", later.words)) continue;
        if (!has_unmatched(error, header_name, '{', '}') &&
            !has_unmatched(error, later.file, '{', '}'))
            continue;
        return error.explained_by(
            error.subject == "{"
                ? "A `}` is missing. The `{` on this line is probably never closed."
                : "There is one `}` too many. It is probably the one on this line.");
    }
    BuildError error{errors[0], sources, output, name_in(errors[0].words)};
    error.blame(error.file, error.line, error.subject);  // This fills in the quoted line.
    for (const auto& [patterns, sentence, check] : known_errors) {
        if (matches(patterns, error.words) && (!check || check(error)))
            return error.explained_by(sentence);
    }
    return error.explained_by("The build failed. The compiler's message below says why.");
}

}  // namespace kata
