#include "lab/benchmarks/far_future.h"

#include <algorithm>
#include <cmath>
#include <cstdio>
#include <map>
#include <memory>
#include <numeric>

#include "common/process.h"
#include "lab/core/error.h"

namespace life::benchmarks {
namespace {

using std::string;

struct Race {
    const char* file;
    int power;  // It runs for 2^power generations.

    string name() const { return "far/" + std::filesystem::path(file).filename().string(); }
};

constexpr Race races[] = {
    {"gosper-gun", 30},
    {"Life/Breeders/breeder.lif", 30},
    {"HashLife/catacryst.mc", 24},
    {"HashLife/metapixel-galaxy.mc.gz", 20},
    {"Life/Signal-Circuitry/Turing-Machine-3-state.rle", 20},
    {"HashLife/gotts-dots.mc", 30},
    {"HashLife/logarithmic-width.mc", 24},
    {"HashLife/demonoid-c512-hashlife-friendly.mc.gz", 16},
    {"HashLife/unlimited-novelty.mc", 17},
    {"Life/Guns/2c5-spaceship-gun-p690.rle", 24},
    {"Life/Methuselahs/rabbits-relation-17423.rle", 20},
    {"Non-Totalistic/horiship-guns.rle", 24},
    {"Non-Totalistic/Sierpinski-builder.rle", 20},
    {"Non-Totalistic/infinite-binary-ruler-generator.rle", 24},
    {"Non-Totalistic/intergalactic-cruise-ship-factory.rle", 24},
    {"Non-Totalistic/limited-spacefiller.rle", 24},
    {"Non-Totalistic/reflectorless-rotating-oscillator-puffer.rle", 24},
    {"Non-Totalistic/rr14gun.rle", 24},
    {"Non-Totalistic/pondpuffer-spaceship.rle", 24},
    {"Non-Totalistic/JustFriends/p8256c4dirtyrake.rle", 24},
};

// The last line is "1,048,576: 36,550" from bgolly, and "1048576,36550,..." from life.
string last_population(string output) {
    output.erase(0, output.rfind('\n', output.size() - 2) + 1);
    if (const auto colon = output.find(": "); colon != string::npos) {
        output.erase(std::remove(output.begin() + colon, output.end(), ','), output.end());
        return output.substr(colon + 2, output.size() - colon - 3);
    }
    output.erase(0, output.find(',') + 1);
    return output.substr(0, output.find(','));
}

// Whichever program runs first leaves its population for the other to match.
void add_runner(const string& name, const common::Words& command,
                const std::shared_ptr<string>& agreed) {
    const auto body = [=](benchmark::State& state) {
        while (state.KeepRunning()) {
            const common::ProcessResult outcome = common::run(command, ".", {}, {});
            if (!outcome.succeeded()) throw Error(name + " failed: " + outcome.output);
            const string population = last_population(outcome.output);
            if (agreed->empty()) *agreed = population;
            if (population != *agreed)
                throw Error(name + " counts " + population + ", not " + *agreed);
            state.SetIterationTime(outcome.cpu_seconds);
        }
    };
    benchmark::RegisterBenchmark(name.c_str(), body)
        ->Iterations(1)
        ->UseManualTime()
        ->Unit(benchmark::kMillisecond);
}

}  // namespace

void add_far_races(const string& gun, const string& collection) {
    for (const Race& race : races) {
        const string file = &race == races ? gun : collection + "/" + race.file;
        const string count = std::to_string(std::uint64_t{1} << race.power);
        const auto agreed = std::make_shared<string>();
        add_runner(race.name() + "/bgolly",
                   {"bgolly", "-a", "HashLife", "-M", "2000", "-m", count, "-i", count, file},
                   agreed);
        add_runner(race.name() + "/life",
                   {LIFE_COMMAND, "stats", file, "-n", count, "--every", count}, agreed);
    }
}

void print_far_table(const Scoreboard& scores) {
    std::map<string, std::vector<double>> logs;
    for (const Race& race : races) {
        const auto theirs = scores.milliseconds(race.name() + "/bgolly");
        const auto ours = scores.milliseconds(race.name() + "/life");
        if (!theirs || !ours) continue;
        if (logs.empty()) {
            std::puts(
                "\n| Pattern | Generations | bgolly, ms | life, ms | Ratio "
                "|\n|---|---|---|---|---|");
        }
        std::printf("| %s | 2^%d | %.1f | %.1f | %.2f |\n", race.name().substr(4).c_str(),
                    race.power, *theirs, *ours, *theirs / *ours);
        const bool lettered = string(race.file).rfind("Non-Totalistic", 0) == 0;
        logs[lettered ? "rules with letters" : "Conway's rule"].push_back(
            std::log(*theirs / *ours));
    }
    for (const auto& [rules, all] : logs) {
        const double mean = std::accumulate(all.begin(), all.end(), 0.0) / all.size();
        std::printf("\nGeometric mean under %s: %.2f\n", rules.c_str(), std::exp(mean));
    }
}

}  // namespace life::benchmarks
