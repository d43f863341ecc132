// Usage: approach-benchmark [--benchmark_... flags] [PLOT.svg]

#include <benchmark/benchmark.h>

#include <fstream>
#include <iostream>
#include <map>

#include "plot.h"

namespace {

// Keeps the best time of each benchmark, since noise only adds.
class BestTimes : public benchmark::ConsoleReporter {
  public:
    BestTimes() : ConsoleReporter(OO_None) {}

    void ReportRuns(const std::vector<Run>& runs) override {
        ConsoleReporter::ReportRuns(runs);
        for (const Run& run : runs) {
            if (run.run_type != Run::RT_Iteration) continue;
            double& best = times_.try_emplace(run.benchmark_name(), 1e300).first->second;
            best = std::min(best, run.GetAdjustedCPUTime());
        }
    }

    std::vector<Bar> speedups() const {
        std::vector<Bar> bars;
        for (const auto& [name, time] : times_) {
            const std::string board = name.substr(0, name.find('/'));
            const auto reference = times_.find(board + "/reference");
            if (reference == times_.end() || reference->first == name) continue;
            bars.push_back({board, name.substr(board.size() + 1), reference->second / time});
        }
        return bars;
    }

  private:
    std::map<std::string, double> times_;
};

}  // namespace

int main(int count, char** arguments) {
    benchmark::Initialize(&count, arguments);
    if (count > 2 || (count == 2 && arguments[1][0] == '-')) {
        std::cerr << "Usage: approach-benchmark [--benchmark_... flags] [PLOT.svg]\n";
        return 2;
    }
    BestTimes times;
    benchmark::RunSpecifiedBenchmarks(&times);
    const std::vector<Bar> bars = times.speedups();
    std::cout << "\nSpeed relative to the reference solution:\n";
    for (const Bar& bar : bars) {
        std::cout << "  " << bar.group << ", " << bar.label << ": " << bar.speedup << "\n";
    }
    if (count == 2 && !(std::ofstream(arguments[1]) << speedup_plot(bars) << std::flush)) {
        std::cerr << arguments[1] << ": cannot write the plot\n";
        return 2;
    }
}
