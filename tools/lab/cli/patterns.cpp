#include <iomanip>

#include "lab/cli/command.h"
#include "lab/formats/builtins.h"
#include "lab/formats/output_file.h"

namespace life::cli {
namespace {

class PatternsCommand : public Command {
  public:
    Help help() const override {
        return {"patterns",
                "List the built-in patterns: name, size, rule and behavior",
                {"life patterns", "life run pulsar -n 0 --format cells"}};
    }

    void declare(Options& /*options*/) override {}

    void run() override {
        OutputFile output("-");
        for (const std::string& name : builtin_names()) {
            const Document document = builtin_pattern(name).value_or(Document());
            const Rect box = document.cells.bounding_box();
            output.stream() << std::left << std::setw(25) << name << std::setw(7)
                            << std::to_string(box.width) + "x" + std::to_string(box.height)
                            << std::setw(14) << document.rule.name() << document.comments.at(0)
                            << '\n';
        }
        output.commit();
    }
};

}  // namespace

std::unique_ptr<Command> make_patterns_command() { return std::make_unique<PatternsCommand>(); }

}  // namespace life::cli
