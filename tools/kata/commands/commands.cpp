#include "kata/commands/commands.h"

#include "kata/console.h"
#include "kata/installation.h"

namespace kata {

fs::path chosen_folder(const Words& operands) {
    if (!operands.empty()) return operands[0];
    // With only the source file here, its author wants to hear that the header is missing.
    return holds_solution(".") || is_file(source_name) ? "." : installation().data;
}

Build build_or_explain(const Workspace& workspace) {
    Build probe = build(workspace, Flavor::checked);
    if (probe.program.empty()) {
        print(colored(Color::red, probe.sentence) + "\n\n" + probe.first_error +
              "\nNo test can run until the solution compiles.\n");
    }
    return probe;
}

}  // namespace kata
