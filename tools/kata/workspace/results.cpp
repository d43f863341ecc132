#include "kata/workspace/results.h"

#include "explain/text.h"

namespace kata {

Records run_tests(const Workspace& workspace, const fs::path& program, const std::string& filter) {
    // A student's own tests may count on their order.
    const bool is_ours = program == workspace.program("game-of-life") && filter == "*";
    const int shards = is_ours && workspace.threads() > 1 ? 2 : 1;
    std::vector<Records> parts(shards);
    in_parallel(shards, shards, [&](std::size_t shard) {
        const std::string file = "records-" + std::to_string(shard);
        const ProcessResult outcome =
            workspace.run({program, "--verdict", "--gtest_filter=" + filter}, {120},
                          {"GAME_OF_LIFE_RECORDS=" + (workspace.root() / "scratch" / file).string(),
                           "GTEST_TOTAL_SHARDS=" + std::to_string(shards),
                           "GTEST_SHARD_INDEX=" + std::to_string(shard)});
        Records& records = parts[shard] = records_in(workspace.collect(file));
        if (outcome.status == 2)
            throw UserError("the tests did not run: " + printable(outcome.output, 400));
        if (outcome.status == exit_code_for(records) && outcome.stopped.empty()) return;
        records.push_back(
            {"The rest", Record::failed, "",
             "The tests were cut short.\n" + printable_lines(outcome.output.substr(0, 2000))});
    });
    // The shards took turns. A failure before main() is in both.
    Records tests;
    for (std::size_t index = 0; index < parts[0].size() || index < parts.back().size(); ++index) {
        for (const Records& part : parts) {
            if (index < part.size() && (tests.empty() || part[index].name != tests.back().name))
                tests.push_back(part[index]);
        }
    }
    return tests;
}

}  // namespace kata
