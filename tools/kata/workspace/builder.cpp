#include "kata/workspace/builder.h"

#include <cctype>

#include "explain/text.h"
#include "kata/workspace/compiler_messages.h"

namespace kata {
namespace {

Build failed_build(const CompilerError& error) {
    const std::string place = error.file.empty()
                                  ? ""
                                  : shown(error.file) + ", line " + std::to_string(error.line) +
                                        ":\n    " + printable(trimmed(error.quote)) + "\n\n";
    return {{}, "", error.sentence, place + printable_lines(error.words)};
}

}  // namespace

std::string target_for(const std::string& test_file) {
    std::string name = fs::path(test_file).stem();
    for (char& letter : name)
        letter = std::isalnum(static_cast<unsigned char>(letter)) != 0 ? letter : '-';
    return name;
}

Build build(const Workspace& workspace, const std::string& target) {
    const Sources& sources = workspace.sources();
    Words extra;
    Words tests;
    for (const Sources::File& file : sources.files) {
        if (fs::path(file.name).extension() != ".cpp" || contains(file.name, "/") ||
            file.name == source_name)
            continue;
        (is_test_file(file.name) ? tests : extra).push_back(file.name);
    }
    const ProcessResult made = workspace.make(target);
    // The files compile side by side, so their messages are put in order here.
    const Words source = sources.find(source_name) != nullptr ? Words{source_name} : Words();
    const Words view = starts_with(target, without_class) ? Words() : Words{"view.cpp"};
    const std::string own =
        workspace.messages("kata_source", source) + workspace.messages("kata_view", view);
    if (!made.stopped.empty())
        return {{}, "", "The compiler " + made.stopped + " and was stopped."};
    if (!made.succeeded()) {
        std::string output = own;
        if (!has_error(output)) output = workspace.messages(target + "-tests", tests);
        // If the linker lacks something, it may be in a file that was left out.
        if (!has_error(output) && contains(made.output, "undefined"))
            output = workspace.messages("kata_extra_sources", extra);
        if (!has_error(output)) output = made.output;
        if (contains(own, "out of memory") || contains(own, "memory exhausted"))
            return {{}, "", "The compiler ran out of memory."};
        if (!has_error(output))
            throw UserError("the tests cannot be built:\n" + printable_lines(output));
        Build failed = failed_build(explain_build_failure(output, sources));
        const std::string spare = between(made.output, "libkata_extra_sources.a(", ".o)");
        if (!spare.empty() && contains(output, "multiple definition") &&
            !contains(made.output, header_name)) {
            failed.sentence = shown(spare) +
                              " defines something that your other files lack, and also repeats "
                              "what they have. If it is a spare copy, move it out of the folder.";
        }
        const bool may_be_newer =
            has_error(own) && workspace.standard() == "17" && !contains(failed.sentence, "--std");
        if (may_be_newer && workspace.make("as-cxx20").succeeded()) {
            failed.sentence =
                "This compiles as C++20, but not as C++17, which Exercism's runner uses. To go on "
                "with it, add --std 20.";
        }
        return failed;
    }
    if (const auto twice = class_declared_twice(sources)) return failed_build(*twice);

    Build result{workspace.program(target), own, "", "", source};
    // The linker takes only the files that it needs, and each brings its name with it.
    const std::string program = extra.empty() ? "" : read_file(result.program, 256);
    for (const std::string& file : extra) {
        if (!contains(program, "/solution/" + file + '\0')) continue;
        result.sources.push_back(file);
        result.warnings += workspace.messages("kata_extra_sources", {file});
    }
    result.files = sources.with_includes(Words{header_name} + result.sources);
    return result;
}

}  // namespace kata
