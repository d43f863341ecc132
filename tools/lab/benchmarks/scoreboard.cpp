#include "lab/benchmarks/scoreboard.h"

#include <cstdio>

namespace life::benchmarks {

void Scoreboard::ReportRuns(const std::vector<Run>& runs) {
    for (const Run& run : runs) {
        if (run.repetitions > 1 && run.aggregate_name != "median") continue;
        milliseconds_[run.run_name.function_name] = run.GetAdjustedRealTime();
        ConsoleReporter::ReportRuns({run});
    }
}

void Scoreboard::derive(const std::string& name, const std::map<std::string, double>& weights) {
    double sum = 0;
    for (const auto& [part, weight] : weights) {
        if (milliseconds_.count(part) == 0) return;
        sum += weight * milliseconds_[part];
    }
    milliseconds_[name] = sum;
}

std::optional<double> Scoreboard::milliseconds(const std::string& name) const {
    const auto found = milliseconds_.find(name);
    return found == milliseconds_.end() ? std::nullopt : std::optional(found->second);
}

void Scoreboard::print(const std::vector<Ratio>& ratios) const {
    std::puts("\n| Comparison | Medians, ms | Ratio | Target | Met |\n|---|---|---|---|---|");
    for (const Ratio& row : ratios) {
        const auto above = milliseconds_.find(row.numerator);
        const auto below = milliseconds_.find(row.denominator);
        if (above == milliseconds_.end() || below == milliseconds_.end()) continue;
        const double ratio = above->second / below->second;
        const bool at_least = row.bound == Ratio::at_least;
        const bool met = at_least ? ratio >= row.target : ratio <= row.target;
        std::printf("| %s | %.1f / %.1f | %.2f | %s %g | %s |\n", row.title.c_str(), above->second,
                    below->second, ratio, at_least ? "at least" : "at most", row.target,
                    met ? "yes" : "no");
    }
}

}  // namespace life::benchmarks
