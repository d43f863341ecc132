#pragma once

#include <benchmark/benchmark.h>

#include <map>
#include <optional>
#include <string>
#include <vector>

namespace life::benchmarks {

// The time of one benchmark divided by that of another, and what it should be.
struct Ratio {
    std::string title;
    std::string numerator;
    std::string denominator;
    enum { at_least, at_most } bound;
    double target;
};

// Shows each benchmark's median as it comes, and keeps it for the table of ratios.
class Scoreboard : public benchmark::ConsoleReporter {
  public:
    Scoreboard() : ConsoleReporter(OO_None) {}

    void ReportRuns(const std::vector<Run>& runs) override;

    // Adds a time that is a weighted sum of others, if they have all run.
    void derive(const std::string& name, const std::map<std::string, double>& weights);

    // The median of a benchmark, if it has run.
    std::optional<double> milliseconds(const std::string& name) const;

    // A Markdown table of the ratios whose two benchmarks have both run.
    void print(const std::vector<Ratio>& ratios) const;

  private:
    std::map<std::string, double> milliseconds_;
};

}  // namespace life::benchmarks
