// Plays the solution outside any test:
//
//   show FILE TICKS WORLD   Prints each generation, beside the right one if they differ.
//   relay FOLDER            Serves the player. It answers "new BOARD" and "tick" with "ok BOARD"
//                           or "fault SENTENCE".
//   hottest                 Stores a record that names the line where most of a tick's time goes.
//   BOARD TICKS [WORLD]     Plays in this process, for a debugger or a check for leaks.
//
// WORLD is the text that encode() makes of a World.

#include <unistd.h>

#include <cstdio>
#include <cstdlib>
#include <memory>

#include "explain/explain.h"
#include "run/encoding.h"
#include "run/judge.h"
#include "run/view.h"

namespace kata {
namespace {

// `show` and `play` need no limit of time, since a person can end them. A hang is still stopped.
constexpr double unhurried = 1e9;

// A child process has nothing on its standard input, so it reads the player's requests from here.
int requests = -1;

// This writes to a copy of standard output, since the real one captures what the solution prints.
void write_out(const std::string& text) {
    static std::FILE* const output = fdopen(dup(STDOUT_FILENO), "w");
    std::fputs(text.c_str(), output);
    if (std::fflush(output) != 0) std::_Exit(2);
}

std::string line_from(std::FILE* input) {
    std::string line;
    for (int next = 0; (next = std::fgetc(input)) != EOF && next != '\n';)
        line += static_cast<char>(next);
    return line;
}

std::string as_rows(const Board& board) {
    if (board.cells() == 0) return "(" + shape_in_words(board) + ")\n";
    std::string text = board.text();
    for (char& character : text) character = character == '/' ? '\n' : character;
    return text;
}

std::string beside_expected(const Board& actual, const Board& expected) {
    std::vector<Panel> panels = {{"expected", expected}, {"actual", actual}};
    if (actual.has_shape_of(expected)) {
        panels.push_back({"wrong", differences(expected, actual)});
        return side_by_side(panels, 0);
    }
    return "matrix() has " + shape_in_words(actual) + ", not " + shape_in_words(expected) + ".\n" +
           side_by_side(panels, 0);
}

// This sends a message for each generation, which says whether it was right.
void show_generations(const Board& start, int ticks, const World& world) {
    Matrix cells = start.matrix();
    Board expected = after_ticks(start, 0, world);
    note_progress(start.cells());
    Game game(cells, world);
    for (int generation = 0;; ++generation) {
        const Board board = Board::of(game.matrix());
        note_progress(no_board);
        const std::string title = "generation " + std::to_string(generation);
        write_out(board == expected ? title + "\n" + as_rows(board)
                                    : title + " is wrong\n" + beside_expected(board, expected));
        send_to_parent({board == expected ? Message::matched : Message::mismatched});
        if (generation == ticks) return;
        write_out("\n");
        expected = after_ticks(expected, 1, world);
        note_progress(start.cells() > expected.cells() ? start.cells() : expected.cells());
        game.tick();
    }
}

int show(const char* file, int ticks, const World& world) {
    std::FILE* input = std::fopen(file, "r");
    if (input == nullptr) return 2;
    const Board start(line_from(input));
    std::fclose(input);
    const JobResult result = isolate({Job::named, "show", {start}, ticks, world}, unhurried);
    Record record;
    record.world = world;
    add_fault(record, result.fault);
    if (result.fault) write_out(sentence_for_fault(record) + "\n");
    int right = 0;
    const int shown = static_cast<int>(result.messages.size());
    while (right < shown && result.messages[right].kind == Message::matched) ++right;
    const bool is_wrong = right < shown || result.fault;
    if (is_wrong && !was_stopped(result.fault.cause)) {
        if (const auto failure = find_failure(start, right, world)) explain(record, *failure);
    }
    record.printed = printable_lines(result.printed);
    const std::string rest = prints_and_hints(record) + look_at(record);
    if (!rest.empty()) write_out("\n" + rest);
    return is_wrong ? 1 : 0;
}

void serve() {
    std::FILE* input = fdopen(requests, "r");
    Matrix cells;
    int size = 0;
    std::unique_ptr<Game> game;
    for (std::string request; !(request = line_from(input)).empty(); note_progress(no_board)) {
        const bool is_new = starts_with(request, "new ");
        if (is_new) size = Board(request.substr(4)).cells();
        note_progress(size);
        if (is_new) {
            game.reset();
            cells = Board(request.substr(4)).matrix();
            game = std::make_unique<Game>(cells);
        } else if (game) {
            game->tick();
        }
        write_out(game ? "ok " + Board::of(game->matrix()).text() + "\n"
                       : "fault There is no game.\n");
    }
}

int relay() {
    requests = dup(STDIN_FILENO);
    while (const Fault fault = isolate({Job::named, "relay"}, unhurried).fault) {
        Record record;
        add_fault(record, fault);
        write_out("fault " + sentence_for_fault(record) + "\n");
    }
    return 0;
}

[[noreturn]] void tick_on_and_on() {
    // On a board this large, a long wait is not taken for an endless loop.
    const Board board = random_board(48, 48, 1);
    note_progress(board.cells());
    while (true) {
        Game game(board.matrix());
        for (int tick = 0; tick < 8; ++tick) game.tick();
        game.matrix();
    }
}

int find_hottest_line() {
    Record record;
    add_fault(record, isolate({Job::named, "hottest"}, 0.1).fault);
    store(record);
    return 0;
}

}  // namespace

void run_named_job(const Job& job) {
    if (job.name == "show") show_generations(job.boards.at(0), job.ticks, job.world);
    if (job.name == "relay") serve();
    if (job.name == "hottest") tick_on_and_on();
}

int run_program(int count, char** arguments) {
    use_solution();
    write_out("");
    const std::vector<std::string> words(arguments + 1, arguments + count);
    const auto world_at = [&words](std::size_t index) {
        return index < words.size() ? decode_all<World>(words[index]).at(0) : World();
    };
    if (words.at(0) == "show")
        return show(words.at(1).c_str(), std::stoi(words.at(2)), world_at(3));
    if (words.at(0) == "relay") return chdir(words.at(1).c_str()) == 0 ? relay() : 2;
    if (words.at(0) == "hottest") return find_hottest_line();

    // Without isolation the program ends in the usual way, which is when leaks are looked for.
    isolating = false;
    Game game(Board(words.at(0)).matrix(), world_at(2));
    for (int tick = std::stoi(words.at(1)); tick > 0; --tick) game.tick();
    write_out(as_rows(Board::of(game.matrix())));
    return 0;
}

}  // namespace kata
