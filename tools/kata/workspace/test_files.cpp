// Finds the tests in a file by its tokens, so that comments and layout do not matter.

#include "kata/workspace/test_files.h"

#include <algorithm>
#include <cctype>

#include "explain/text.h"
#include "kata/workspace/installation.h"
#include "kata/workspace/stages.h"
#include "kata/workspace/tokens.h"

namespace kata {
namespace {

// A folder that was started with an earlier release has these tests of ours too.
const Words retired_tests = {"every_board_of_up_to_nine_cells", "every_board_of_ten_cells"};

struct TestInText {
    std::string name;
    std::size_t begin;
    std::size_t end;
};

bool begins_a_test(const std::string& word) {
    return is_one_of(word, {"TEST", "TEST_F", "TEST_P", "TYPED_TEST", "TYPED_TEST_P"});
}

// A test reads TEST ( Group , name ) { ... }
std::vector<TestInText> tests_in(const std::string& text) {
    const std::vector<Token> tokens = tokens_of(text);
    std::vector<TestInText> tests;
    for (std::size_t at = 0; at + 6 < tokens.size(); ++at) {
        if (!begins_a_test(tokens[at].text)) continue;
        const int closing = tokens[at + 6].partner;
        tests.push_back(
            {tokens[at + 4].text, tokens[at].offset,
             closing > static_cast<int>(at) ? tokens[closing].end() : tokens[at].offset});
    }
    return tests;
}

// Returns nothing if no test is left. The line numbers stay as they were.
std::string without_our_tests(std::string text, const std::string& ours) {
    if (text == ours) return "";
    Words names = retired_tests;
    for (const TestInText& test : tests_in(ours)) names.push_back(test.name);
    bool has_others = false;
    for (const TestInText& test : tests_in(text)) {
        const auto our_name = std::find(names.begin(), names.end(), test.name);
        has_others = has_others || our_name == names.end();
        if (our_name == names.end()) continue;

        // A second test of this name is the student's copy of ours, in a group of their own.
        names.erase(our_name);
        std::replace_if(
            text.begin() + test.begin, text.begin() + test.end,
            [](char letter) { return letter != '\n'; }, ' ');
    }
    return has_others ? text : "";
}

}  // namespace

bool holds_tests(const Sources::File& file) {
    if (contains(file.name, '/') || fs::path(file.name).extension() != ".cpp") return false;
    if (is_test_file(file.name) || file.name == source_name) return is_test_file(file.name);
    for (const std::string& line : split(file.text, '\n')) {
        if (contains(line, '(') && begins_a_test(trimmed(line.substr(0, line.find('(')))))
            return true;
    }
    return false;
}

std::vector<Sources::File> own_test_files(const Sources& sources) {
    std::vector<Sources::File> files;
    for (Sources::File file : sources.files) {
        if (!holds_tests(file)) continue;
        const Stage* stage = stage_of(sources, file.name);
        if (stage != nullptr || file.name == test_file_name) {
            file.text = without_our_tests(
                file.text, stage != nullptr ? stage->our_text_of(file.name)
                                            : read_file(installation().data / file.name));
            if (file.text.empty()) continue;
        }
        files.push_back(file);
    }
    return files;
}

std::string target_for(const std::string& test_file) {
    std::string name = fs::path(test_file).stem();
    for (char& letter : name)
        letter = std::isalnum(static_cast<unsigned char>(letter)) != 0 ? letter : '-';
    return is_test_file(test_file) ? name : name + "-test";
}

}  // namespace kata
