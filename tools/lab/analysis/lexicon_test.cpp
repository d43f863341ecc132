// Checks `identify` against the Life Lexicon that comes with Golly.

#include <gtest/gtest.h>

#include <charconv>
#include <filesystem>
#include <fstream>
#include <set>
#include <string>
#include <vector>

#include "lab/analysis/identify.h"
#include "lab/formats/formats.h"

namespace life {
namespace {

struct Entry {
    std::string term;
    std::string label;  // Such as "p2", "c/4 diagonally, p4" or "stabilizes at time 148".
    std::string rows;   // Of its first diagram.

    Identity identity(std::uint64_t limit = 8000) const {
        IdentifyOptions options;
        options.max_generations = limit;
        return identify(*make_board(parse_document(rows, term).cells), options);
    }
};

std::string between(const std::string& text, const std::string& from, const std::string& to) {
    const auto at = text.find(from);
    if (at == std::string::npos) return "";
    const auto begin = at + from.size();
    return text.substr(begin, text.find(to, begin) - begin);
}

class Lexicon : public testing::Test {
  protected:
    void SetUp() override {
        const std::filesystem::path folder = GOLLY_DATA "/Help/Lexicon";
        if (!exists(folder)) GTEST_SKIP() << "the golly package is not installed";
        for (const char letter : std::string("1abcdefghijklmnopqrstuvwxyz")) {
            std::ifstream page(folder / (std::string("lex_") + letter + ".htm"));
            std::vector<std::string> texts(1);
            for (std::string line; std::getline(page, line); texts.back() += line + '\n') {
                if (line.rfind("<p><a name=", 0) == 0) texts.emplace_back();
            }
            for (const std::string& text : texts) add(text);
        }
    }

    std::vector<Entry> entries;

  private:
    void add(const std::string& text) {
        Entry entry{between(text, "<b>", "</b>"), "", between(text, "lexpatt:\">\n", "</a>")};
        entry.label = between(text, "<b>" + entry.term + "</b> (", ")");
        if (const auto at = entry.label.find("<i>c</i>"); at != std::string::npos) {
            entry.label.replace(at, 8, "c");
        }
        if (!entry.rows.empty()) entries.push_back(entry);
    }
};

// Returns the number that follows `prefix` at the start of the text, or 0 if there is none.
unsigned number_after(const std::string& prefix, const std::string& text) {
    unsigned number = 0;
    if (text.rfind(prefix, 0) != 0) return 0;
    std::from_chars(text.data() + prefix.size(), text.data() + text.size(), number);
    return number;
}

TEST_F(Lexicon, PeriodsSpeedsAndLifetimesAgree) {
    // These diagrams show a part of the object, or more than the object.
    const std::set<std::string> reactions{
        "PPS",       "Simkin glider gun", "boojum reflector",   "buckaroo",   "eater5",
        "new gun",   "p4 bumper",         "natural Heisenburp", "p5 bouncer", "p6 bouncer",
        "p6 bumper", "p7 bouncer",        "p7 bumper",          "p11 bumper"};
    int checked = 0;
    for (const Entry& entry : entries) {
        if (reactions.count(entry.term) != 0) continue;
        SCOPED_TRACE(entry.term);
        // A label reads "p2", "c/4 diagonally, p4" or "stabilizes at time 1103".
        const std::string speed = entry.label.substr(0, entry.label.find(','));
        const unsigned period = number_after("p", entry.label);
        const unsigned ship_period = number_after(speed + ", p", entry.label);
        const unsigned lifetime = number_after("stabilizes at time ", entry.label);
        if (period != 0 && entry.label == "p" + std::to_string(period)) {
            const Identity identity = entry.identity();
            EXPECT_EQ(identity.kind,
                      period == 1 ? Identity::Kind::still_life : Identity::Kind::oscillator);
            EXPECT_EQ(identity.period, period);
        } else if (ship_period != 0 && entry.label.find("ly, p") != std::string::npos) {
            const Identity identity = entry.identity();
            EXPECT_EQ(identity.kind, Identity::Kind::spaceship);
            EXPECT_EQ(identity.period, ship_period);
            EXPECT_EQ(speed_text(identity.dx, identity.dy, ship_period) + "ly", speed);
        } else if (lifetime != 0 && lifetime < 6000) {
            EXPECT_EQ(entry.identity().generation, lifetime);
        } else {
            continue;
        }
        ++checked;
    }
    EXPECT_GT(checked, 300);
}

TEST_F(Lexicon, NamesAgree) {
    const std::map<std::string, std::string> aliases{
        {"eater1", "eater"}, {"figure-8", "figure eight"}, {"bi-loaf", "half-bakery"}};
    std::set<std::string> named;
    for (const Entry& entry : entries) {
        if (entry.label.empty() && aliases.count(entry.term) == 0) continue;
        const std::string name = entry.identity(16).name;
        if (name.empty()) continue;
        std::string term = aliases.count(entry.term) != 0 ? aliases.at(entry.term) : entry.term;
        for (char& c : term) c = static_cast<char>(std::tolower(static_cast<unsigned char>(c)));
        EXPECT_EQ(name, term);
        named.insert(name);
    }
    EXPECT_EQ(named.size(), 42U);
}

TEST_F(Lexicon, GunsHaveThePeriodInTheirName) {
    int checked = 0;
    for (const Entry& entry : entries) {
        const unsigned period = number_after("p", entry.term);
        if (period == 0) continue;
        if (entry.term.substr(entry.term.rfind(' ') + 1) != "gun") continue;
        SCOPED_TRACE(entry.term);
        const Identity identity = entry.identity();
        EXPECT_EQ(identity.kind, Identity::Kind::gun);
        // This one stops a stream with a snake, which gains and loses a boat by turns.
        EXPECT_EQ(identity.period, entry.term == "p256 gun" ? 2 * period : period);
        ++checked;
    }
    EXPECT_GT(checked, 12);
}

}  // namespace
}  // namespace life
