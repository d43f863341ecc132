#pragma once

#include <cstdint>
#include <functional>
#include <limits>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace life::cli {

// A subcommand's arguments. They are plain data so that only main.cpp compiles the parser.
class Options {
  public:
    struct Option {
        std::string names;       // "-o,--output", or "SOURCE" for a positional argument.
        std::string value_name;  // Empty for a flag.
        std::string help;
        std::function<void(const std::string&)> take;
        bool repeats = false;  // `take` gets every value given, not only the last.
    };

    // `take` gets the value if one is given. Its InputError is shown after the option's name.
    void add(Option option) { all_.push_back(std::move(option)); }

    void flag(const std::string& names, bool& target, const std::string& help);

    // Refuses an empty value, so an empty target means that none was given.
    void text(const std::string& names, const std::string& value_name, std::string& target,
              const std::string& help);

    template <class Number>
    void number(const std::string& names, const std::string& value_name, Number& target,
                const std::string& help, std::uint64_t least = 0,
                std::uint64_t most = std::numeric_limits<Number>::max());

    const std::vector<Option>& all() const { return all_; }

  private:
    std::vector<Option> all_;
};

struct Help {
    std::string name;
    std::string summary;
    std::vector<std::string> examples;
};

// A subcommand. run() fails by throwing Error, which main prints before it exits with 2.
class Command {
  public:
    virtual ~Command() = default;
    virtual Help help() const = 0;
    virtual void declare(Options& options) = 0;
    virtual void run() = 0;
    virtual int exit_code() const { return 0; }  // After run().
};

std::unique_ptr<Command> make_run_command();
std::unique_ptr<Command> make_stats_command();
std::unique_ptr<Command> make_render_command();
std::unique_ptr<Command> make_identify_command();
std::unique_ptr<Command> make_play_command();
std::unique_ptr<Command> make_patterns_command();

// Decimal digits, or one of the forms 1,000,000, 1e6, 2.5e6, 10^6 and 2^30. Throws InputError.
std::uint64_t parse_number(std::string_view text, std::uint64_t least = 0,
                           std::uint64_t most = std::numeric_limits<std::uint64_t>::max());

// Prints "life: note: ..." on standard error.
void note(const std::string& text);

template <class Number>
void Options::number(const std::string& names, const std::string& value_name, Number& target,
                     const std::string& help, std::uint64_t least, std::uint64_t most) {
    add({names, value_name, help, [&target, least, most](const std::string& value) {
             target = static_cast<Number>(parse_number(value, least, most));
         }});
}

}  // namespace life::cli
