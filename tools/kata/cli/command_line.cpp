// Reads the command line of game-of-life-kata, prints its help, and starts the chosen command.

#include "kata/cli/command_line.h"

#include <getopt.h>
#include <unistd.h>

#include <algorithm>
#include <charconv>

#include "configuration.h"
#include "explain/text.h"
#include "kata/cli/commands.h"
#include "kata/cli/console.h"
#include "kata/workspace/installation.h"

namespace kata {
namespace {

struct Command {
    const char* name;
    int (*run)(const Arguments&);
    std::size_t fewest_operands;
    std::size_t most_operands;
    const char* options;  // Each letter stands for an option in long_options.
    const char* usage;
    const char* summary;
    const char* details;  // "$" stands for the tool's name.
};

const option long_options[] = {
    {"board", required_argument, nullptr, 'b'},   {"generations", required_argument, nullptr, 'n'},
    {"watch", no_argument, nullptr, 'w'},         {"unconfined", no_argument, nullptr, 'u'},
    {"size", required_argument, nullptr, 'z'},    {"seed", required_argument, nullptr, 's'},
    {"density", required_argument, nullptr, 'd'}, {"random", no_argument, nullptr, 'r'},
    {"where", no_argument, nullptr, 'W'},         {"all", no_argument, nullptr, 'a'},
    {"test", required_argument, nullptr, 't'},    {"std", required_argument, nullptr, 'S'},
    {"mine", no_argument, nullptr, 'm'},          {"tdd", no_argument, nullptr, 'T'},
    {"edges", required_argument, nullptr, 'e'},   {"rule", required_argument, nullptr, 'R'},
    {"help", no_argument, nullptr, 'h'},          {nullptr, 0, nullptr, 0}};

const Command commands[] = {
    {"show", show_command, 0, 1, "bneRSu", "[DIR] [--board FILE|ROWS] [-n N]",
     "run a solution on a board",
     R"(Prints each generation, with the expected one beside it where they differ.

  --board FILE   JSON, C++ braces or rows of 0 and 1; - is standard input
  --board ROWS   the board itself (default: 101/010/101)
  -n N           how many ticks (default: 1)
  --edges KIND   for the stages: dead, wrap or endless
  --rule RULE    for the stages: a rule such as B36/S23

Examples:
  $ show
  echo '[[0,0,0],[1,1,1],[0,0,0]]' | $ show my-life --board - -n 2
)"},
    {"start", start_command, 1, 1, "T", "DIR [--tdd]",
     "make an exercise folder with a blank solution",
     R"(The folder gets instructions, hints and the tests, and builds by itself with CMake. No file
that exists is ever overwritten.

  --tdd   write the tests yourself; you get one failing test, and no others and no hints

Examples:
  $ start my-life
  $ start my-life --tdd
)"},
    {"check", check_command, 0, 1, "wWatmSu", "[DIR] [OPTION]...", "test a solution",
     R"(Prints how many tests pass, and explains the first failure. If gdb is installed, it shows
your own counts of neighbors beside the true ones. It then runs your own tests: each
file named like my_test.cpp. Writes nothing into DIR.

  --watch       check again on each save; h gives a hint, w is --where and q quits
  --where       also list the lines that ran for the wrong cell, with their values
  --all         list every test with its result; with --mine, also each mistake that is missed
  --test NAME   run and explain only this test
  --mine        run only your own tests, and count the known mistakes that my_test.cpp catches

Examples:
  $ check my-life
  $ check my-life --watch
  $ check my-life --mine --watch
  $ check my-life --test Edges.corners_do_not_see_each_other --where
)"},
    {"hint", hint_command, 0, 1, "Su", "[DIR]", "give the next hint for the present step",
     R"(Run it again for a stronger hint. The last one is nearly the answer.

Example:
  $ hint my-life
)"},
    {"next", next_command, 0, 1, "Su", "[DIR]", "after a pass, add the next stage",
     R"(Adds a page and a test file for a new requirement: wrapping edges, then other rules, then no
edges. It refuses until the present stage passes, and overwrites nothing.

Example:
  $ next my-life
)"},
    {"debug", debug_command, 0, 1, "tS", "[DIR] [--test NAME]",
     "open a debugger on the failing board",
     R"(Starts gdb, or else lldb, on the board that fails. It stops where your code begins on the
wrong cell, or else at the start of tick(). The solution can reach your files and the network.

  --test NAME   debug this test's failure, and not the first one

Example:
  $ debug my-life
)"},
    {"review", nullptr, 1, std::string::npos, "", "DIR|ZIP... [OPTION]...",
     "write a mentor's report in Markdown", ""},
    {"hand-back", nullptr, 1, 1, "", "DIR [OPTION]...",
     "turn edited marks into grades and feedback", ""},
    {"autograder", nullptr, 1, 1, "", "FILE.zip [OPTION]...", "write an autograder for Gradescope",
     ""},
    {"play", play_command, 0, 2, "zsdrSu", "[DIR] [FILE]",
     "watch a solution play, wrong cells marked",
     R"(Pauses at the first generation that differs from the right one. FILE is any board or pattern
that `life` reads, or a name such as glider; without it the board is random. Press ? for keys.

  --size WxH   --random   --seed S   --density P   as for `life play`

Examples:
  $ play my-life
  $ play my-life glider --size 12x12
)"},
};

std::string with_tool_name(const std::string& text) {
    std::string named;
    for (const char character : text) {
        named += character == '$' ? shell_word(installation().command) : std::string(1, character);
    }
    return named;
}

std::string overview() {
    std::string text = "Learn, test and review the Game of Life kata.\n\nUsage: $ COMMAND\n\n";
    for (const Command& command : commands) {
        std::string usage = std::string("  ") + command.name + " " + command.usage;
        usage.resize(42, ' ');
        text += usage + command.summary + "\n";
    }
    return with_tool_name(text + R"(
DIR holds game_of_life.h and perhaps game_of_life.cpp. It defaults to the exercise folder that you
are in, or to the project's own solution if you have edited that. Each command has its own --help.

Exit codes: 0 success; 1 a solution is wrong or does not compile; 2 bad usage, input or set-up;
3 nothing failed, but a test ran out of time.

Examples:
  $ show
  $ start my-life
  $ check my-life --watch
)");
}

std::string usage_of(const Command& command) {
    return with_tool_name(std::string("Usage: $ ") + command.name + " " + command.usage);
}

[[noreturn]] void misused(const Command& command, const std::string& cause) {
    throw UserError(cause + "\n" + usage_of(command));
}

int tick_count(const std::string& text, const Command& command) {
    int count = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), count);
    if (error != std::errc() || end != text.data() + text.size() || count < 0) {
        misused(command, "-n needs a whole number from 0 to 2147483647, not '" + shown(text) + "'");
    }
    return count;
}

World::Edges edges_named(const std::string& name, const Command& command) {
    if (!is_one_of(name, {"dead", "wrap", "endless"}))
        misused(command, "--edges takes dead, wrap or endless, not '" + shown(name) + "'");
    return name == "dead" ? World::dead : name == "wrap" ? World::wrap : World::endless;
}

bool is_rule(const std::string& text) {
    const char* const counts = "012345678";
    const std::size_t slash = text.find_first_not_of(counts, 1);
    return starts_with(text, "B") && slash != std::string::npos &&
           text.compare(slash, 2, "/S") == 0 &&
           text.find_first_not_of(counts, slash + 2) == std::string::npos;
}

void take_option(int letter, const Command& command, Arguments& arguments) {
    const option* known = long_options;
    while (known->val != letter) ++known;
    const std::string name = std::string("--") + known->name;
    if (!contains(command.options, std::string(1, static_cast<char>(letter)))) {
        misused(command,
                std::string(command.name) + " has no option " + (letter == 'n' ? "-n" : name));
    }
    if (optarg != nullptr && *optarg == '\0') misused(command, name + " needs a value");
    if (letter == 'b') {
        arguments.board = optarg;
    } else if (letter == 'e') {
        arguments.world.edges = edges_named(optarg, command);
        arguments.world.spelled_arguments = std::max(2, arguments.world.spelled_arguments);
    } else if (letter == 'R') {
        if (!is_rule(optarg))
            misused(command, "--rule takes a rule such as B36/S23, not '" + shown(optarg) + "'");
        arguments.world = {arguments.world.edges, optarg, 3};
    } else if (letter == 'u') {
        arguments.unconfined = true;
    } else if (letter == 'n') {
        arguments.generations = tick_count(optarg, command);
    } else if (letter == 'w') {
        arguments.watch = true;
    } else if (letter == 'W') {
        arguments.where = true;
    } else if (letter == 'a') {
        arguments.all = true;
    } else if (letter == 'm') {
        arguments.mine = true;
    } else if (letter == 'T') {
        arguments.tdd = true;
    } else if (letter == 't') {
        arguments.test = optarg;
    } else if (letter == 'S') {
        arguments.standard = optarg + (starts_with(optarg, "c++") ? 3 : 0);
        if (!is_one_of(arguments.standard, {"17", "20", "23"})) {
            misused(command, "--std takes 17, 20 or 23, not '" + shown(optarg) + "'");
        }
    } else {
        arguments.player_options.push_back(optarg != nullptr ? name + "=" + optarg : name);
    }
}

// This uses getopt_long, because compiling CLI11 would triple a student's first wait.
int run_command(const Command& command, int count, char** words) {
    Arguments arguments;
    opterr = 0;
    for (int letter = 0;
         (letter = getopt_long(count, words, ":n:h", long_options, nullptr)) != -1;) {
        const std::string word = shown(words[optind - 1]);
        if (letter == 'h') {
            print(usage_of(command) + "\n\n" + with_tool_name(command.details) +
                  (contains(command.options, "S")
                       ? "\n--std 20 compiles the solution as C++20, and not as C++17.\n"
                       : "") +
                  (contains(command.options, "u") ? "--unconfined lets it reach your files and the "
                                                    "network, even where bubblewrap works.\n"
                                                  : ""));
            return 0;
        }
        if (letter == ':') misused(command, word + " needs a value");
        if (letter == '?') {
            const bool is_short = optopt != 0 && !starts_with(word, "--");
            misused(command,
                    "unknown option " +
                        (is_short ? shown(std::string{'-', static_cast<char>(optopt)}) : word));
        }
        take_option(letter, command, arguments);
    }
    if (arguments.world.edges == World::endless && arguments.world.lives_next(false, 0))
        misused(command,
                "a rule with 0 among its B digits would give an endless board infinitely many live "
                "cells");
    if (arguments.mine && arguments.where)
        misused(command, "--where needs the kata's tests, which --mine leaves out");
    arguments.operands.assign(words + optind, words + count);
    for (const std::string& operand : arguments.operands) {
        if (operand.empty()) misused(command, "an argument is empty");
    }
    if (arguments.operands.size() < command.fewest_operands) misused(command, "name a folder");
    if (arguments.operands.size() > command.most_operands) {
        misused(command,
                "one argument too many: " + shown(arguments.operands[command.most_operands]));
    }
    return command.run(arguments);
}

int dispatch(int count, char** words) {
    locate_installation(words[0]);
    if (count < 2) {
        print_to_stderr(overview());
        return 2;
    }
    const std::string first = words[1];
    if (is_one_of(first, {"review", "hand-back", "autograder"})) {
        const fs::path program = installation().tool.parent_path() / "game-of-life-review";
        execv(program.c_str(), words);
        throw UserError("cannot start " + shown(program) +
                        ", which is built where libcli11-dev and libarchive-dev are installed");
    }
    for (const Command& command : commands) {
        if (first == command.name) return run_command(command, count - 1, words + 1);
    }
    if (first == "--help" || first == "-h" || first == "help") {
        print(overview());
    } else if (first == "--version") {
        print("game-of-life-kata " KATA_VERSION "\n");
    } else {
        throw UserError("there is no command '" + shown(first) +
                        "'; the commands are show, start, check, hint, next, debug, review, "
                        "hand-back, autograder and play");
    }
    return 0;
}

}  // namespace

int run_command_line(int count, char** words) {
    return run_reporting_errors([=] { return dispatch(count, words); });
}

}  // namespace kata
