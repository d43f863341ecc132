#pragma once

// Finds out why a test failed, by trying the solution on more boards. All results are data, which
// wording.h puts into words.

#include <optional>

#include "../run/isolate.h"
#include "wording.h"

namespace kata {

// A game that went wrong: built from `start`, it gave `board` or a fault after `ticks` ticks.
struct Failure {
    Board start;
    World world = {};
    int ticks = 0;
    Board board = {};
    Fault fault = {};
    std::string printed = {};
};

// trials.cpp

// Plays one game, up to the first thing that goes wrong.
std::optional<Failure> find_failure(const Board& start, int ticks, const World& world);

// Returns the same kind of failure with fewer rows, columns and live cells.
Failure shrunk(const Failure& failure);

// What a solution made of one board.
struct Trial {
    Board before;
    Board after;
    World world;

    Board right_after(int ticks) const { return after_ticks(before, ticks, world); }
    bool is_proper() const { return after.has_shape_of(before) && after.has_only_zeros_and_ones(); }
};

// It takes this many boards to confirm something.
inline constexpr int several = 3;

struct Trials {
    std::vector<Trial> results;  // Only the boards that came back, whatever their shape.
    int wrong = 0;
    int faults = 0;
    int reads_outside = 0;
    int faults_in_matrix = 0;
    bool complete = true;  // This is false if the solution was too slow for all the boards.

    bool all_right() const { return complete && wrong == 0 && faults == 0; }
    bool all_proper() const;
    bool several_fail() const { return wrong + faults >= several; }

    // True if several boards are wrong, and `holds` is true of every board.
    bool always(bool (*holds)(const Trial&)) const;
};

// This stops early after several faults.
Trials try_boards(const Boards& boards, int ticks, const World& world);

// One tick of square boards on which each state meets each count of neighbors several times. They
// are square so that a mistake with other shapes cannot hide the one that is being looked for.
inline constexpr int largest_square = 8;
const Trials& try_squares(const World& world);

// The boards go from sparse to crowded.
Boards random_boards(int rows, int columns, int count);

// The sides of the board that a cell lies on, as the directions that lead off the board.
inline constexpr Directions top_side = 1U << 1U;
inline constexpr Directions left_side = 1U << 3U;
inline constexpr Directions right_side = 1U << 5U;
inline constexpr Directions bottom_side = 1U << 7U;
inline constexpr Directions all_sides = top_side | left_side | right_side | bottom_side;
Directions sides_at(const Board& board, int row, int column);

// A mistake is named only once several more boards confirm it. The members are those of a Record.
struct Diagnosis {
    Mistakes mistakes = {};
    bool accounts_for_it = true;
    Directions missed = 0;
    Directions doubled = 0;
    Directions skipped_sides = 0;
};

// diagnosis.cpp is for a failure that one game shows by itself.
Diagnosis diagnose(const Failure& failure);

// miscounts.cpp finds the wrong ways of counting, and of applying the rules, that explain these
// boards. Each must be proper, and the last is the one on the screen.
Diagnosis diagnose_counting(const std::vector<Trial>& trials);

// experiments.cpp is for a solution that gets the board right when it is only ticked and read.
Diagnosis diagnose_object(const World& world);
void run_experiment(const Job& job);

// observation.cpp measures what the marked cell depends on. It guesses at no cause.
std::vector<Observation> observe(const Failure& failure);

// stack.cpp copies a fault into the record, with the solution's line if the stack shows one.
void add_fault(Record& record, const Fault& fault);

// A line on the checks that this build lacks, or nothing.
std::string not_looked_for();

// explanation.cpp

// Fills in the record with a simple form of the failure, and its cause.
void explain(Record& record, const Failure& failure);

// What a test had done by the time that it failed.
struct TestHistory {
    struct Game {
        Board start;
        World world;
    };

    std::vector<Game> games;  // The last few, with the newest first.
    int comparisons = 0;      // Since the newest game began.
    Board expected;           // These two differ if a comparison failed.
    Board actual;
    Fault fault;
};

// Without `replay`, the record gets only what the test itself saw.
void explain(Record& record, const TestHistory& history, bool replay);

}  // namespace kata
