#include <CLI/CLI.hpp>
#include <algorithm>
#include <csignal>
#include <iostream>
#include <new>

#include "common/text.h"
#include "lab/cli/command.h"
#include "lab/core/error.h"
#include "lab/formats/output_file.h"

namespace life::cli {
namespace {

constexpr int exit_refused = 2;

std::vector<std::unique_ptr<Command>> all_commands() {
    std::vector<std::unique_ptr<Command>> commands;
    commands.push_back(make_run_command());
    commands.push_back(make_stats_command());
    commands.push_back(make_render_command());
    commands.push_back(make_identify_command());
    commands.push_back(make_play_command());
    commands.push_back(make_patterns_command());
    return commands;
}

void discard_output_and_die(int signal) {
    OutputFile::discard_all();
    std::signal(signal, SIG_DFL);
    std::raise(signal);
}

void handle_signals() {
    for (const int signal : {SIGINT, SIGTERM, SIGHUP, SIGQUIT}) {
        // What the caller ignores, as nohup does, stays ignored.
        if (std::signal(signal, discard_output_and_die) == SIG_IGN) std::signal(signal, SIG_IGN);
    }
    // These two then show as failed writes, which clean up after themselves.
    std::signal(SIGPIPE, SIG_IGN);
    std::signal(SIGXFSZ, SIG_IGN);
}

std::string examples_text(const std::vector<std::string>& examples) {
    std::string text = "Examples:";
    for (const std::string& example : examples) text += "\n  " + example;
    return text;
}

void add_option(CLI::App& parser, const Options::Option& option) {
    const auto take = [option](const std::string& value) {
        try {
            option.take(value);
        } catch (const InputError& error) {
            throw InputError(option.names.substr(0, option.names.find(',')) + ": " + error.what());
        }
    };
    if (option.value_name.empty() && option.names[0] == '-') {
        const auto set = [take] { take(""); };
        parser.add_flag_callback(option.names, set, option.help);
    } else if (option.repeats) {
        parser.add_option(option.names, option.help)
            ->type_name(option.value_name)
            ->take_all()
            ->each(take);
    } else {
        parser.add_option_function<std::string>(option.names, take, option.help)
            ->type_name(option.value_name)
            ->multi_option_policy(option.names[0] == '-' ? CLI::MultiOptionPolicy::TakeLast
                                                         : CLI::MultiOptionPolicy::Throw);
    }
}

int run(int argc, char** argv) {
    CLI::App parser("A small, fast simulator for Conway's Game of Life and its relatives", "life");
    parser.set_version_flag("--version", "life " LIFE_VERSION);
    parser.require_subcommand(0, 1);
    const auto commands = all_commands();
    std::vector<std::string> examples;
    for (const auto& command : commands) {
        const Help help = command->help();
        CLI::App& subparser = *parser.add_subcommand(help.name, help.summary);
        subparser.footer(examples_text(help.examples));
        examples.push_back(help.examples.at(0));
        // Setting up every command's options would be a third of a small run.
        if (std::find(argv, argv + argc, help.name) == argv + argc) continue;
        Options options;
        command->declare(options);
        for (const auto& option : options.all()) add_option(subparser, option);
    }
    parser.footer(examples_text(examples) +
                  "\n\n'life SUBCOMMAND --help' lists its options. The exit code is 0 for success, "
                  "1 for a wrong board\nin 'life play --solution', and 2 for bad usage, bad input "
                  "or a failed write.");

    try {
        parser.parse(argc, argv);
    } catch (const CLI::Success& help_or_version) {
        return parser.exit(help_or_version);
    } catch (const CLI::ParseError& error) {
        const auto chosen = parser.get_subcommands();
        const std::string name = chosen.empty() ? "" : chosen[0]->get_name() + " ";
        // CLI11 2.7 starts this message with the name of the program or of the subcommand.
        std::string cause = error.what();
        if (error.get_name() == "ExtrasError") cause.erase(0, cause.find("The following"));
        throw InputError(cause + "; see 'life " + name + "--help'");
    }
    for (const auto& command : commands) {
        if (!parser.got_subcommand(command->help().name)) continue;
        command->run();
        return command->exit_code();
    }
    std::cerr << parser.help();
    return exit_refused;
}

}  // namespace
}  // namespace life::cli

int main(int argc, char** argv) {
    life::cli::handle_signals();
    try {
        return life::cli::run(argc, argv);
    } catch (const life::ClosedPipe&) {
        return 0;
    } catch (const std::bad_alloc&) {
        std::cerr << "life: out of memory\n";
    } catch (const std::exception& error) {
        std::cerr << "life: " << common::printable_in_full(error.what()) << '\n';
    }
    return life::cli::exit_refused;
}
