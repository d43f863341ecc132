// Runs a test program and collects its records. Where there are two processors, two processes share
// the kata's tests.

#include "kata/workspace/results.h"

#include "explain/text.h"

namespace kata {
namespace {

Records run_shard(const Workspace& workspace, const Words& command, const Words& settings,
                  std::size_t shard) {
    const std::string file = "records-" + std::to_string(shard);
    const fs::path path = workspace.root() / "scratch" / file;
    const ProcessResult result =
        workspace.run(command, {300},
                      settings + Words{"GAME_OF_LIFE_RECORDS=" + path.string(),
                                       "GTEST_SHARD_INDEX=" + std::to_string(shard)});

    // The program makes the file before it runs any code of the solution.
    const bool has_started = is_file(path);
    Records records = records_in(workspace.collect(file));
    if (result.status == exit_code_for(records) && result.stopped.empty() && has_started)
        return records;
    if (!has_started || result.status == 2) {
        throw UserError(
            "the tests could not start, through no fault of the solution. The sanitizers need a "
            "great deal of virtual memory: if `ulimit -v` prints a number, use a terminal without "
            "that limit. The test program said:\n" +
            printable_lines(result.output.substr(0, 600)));
    }
    records.push_back(
        {"The rest", Record::failed,
         "The tests were cut short.\n" + printable_lines(result.output.substr(0, 2000))});
    return records;
}

}  // namespace

Records run_tests(const Workspace& workspace, const fs::path& program, const std::string& filter,
                  const Words& settings) {
    // A student's own tests may count on their order.
    const bool is_ours = program == workspace.program("game-of-life") && filter == "*";
    const int shards = is_ours && workspace.threads() > 1 ? 2 : 1;
    std::vector<Records> parts(shards);
    in_parallel(shards, shards, [&](std::size_t shard) {
        parts[shard] =
            run_shard(workspace, {program, "--verdict", "--gtest_filter=" + filter},
                      settings + Words{"GTEST_TOTAL_SHARDS=" + std::to_string(shards)}, shard);
    });
    // GoogleTest dealt the tests out in turn. A failure before main() is in both parts.
    Records tests;
    for (std::size_t index = 0; index < parts[0].size() || index < parts.back().size(); ++index) {
        for (const Records& part : parts) {
            if (index < part.size() && (tests.empty() || part[index].name != tests.back().name))
                tests.push_back(part[index]);
        }
    }
    return tests;
}

void forget_moved_lines(Records& tests, const Sources& sources, const fs::path& our_file) {
    const Sources::File* copy = sources.find(our_file.filename());
    if (copy == nullptr) return;
    const Words ours = split(read_file(our_file), '\n');
    const Words theirs = split(copy->text, '\n');
    for (Record& test : tests) {
        const auto lines = static_cast<std::size_t>(test.check.line);
        const bool is_same =
            lines <= ours.size() && lines <= theirs.size() &&
            std::equal(ours.begin(), ours.begin() + test.check.line, theirs.begin());
        if (!is_same) test.check = {};
    }
}

}  // namespace kata
