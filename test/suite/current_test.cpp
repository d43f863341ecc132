#include "current_test.h"

#include <memory>

#include "explanation.h"
#include "lifetime.h"

namespace kata {
namespace {

struct Running {
    Record record;
    Boards starts;
    std::vector<std::unique_ptr<Matrix>> arguments;
    const Matrix* lent = nullptr;
    std::optional<Failure> fault;
    std::optional<Finding> mismatch;
    double seconds = 0;
};

// A function, since a test file's own global variables may use it.
Running& running() {
    static Running test;
    return test;
}

}  // namespace

void begin_test(const std::string& name) {
    running() = {};
    running().record.name = name;
}

Record& current_test() { return running().record; }

void note_failure(int line) {
    if (current_test().outcome != Record::failed) current_test().line = line;
    current_test().outcome = Record::failed;
}

void note_skip(const std::string& why) {
    if (current_test().outcome != Record::passed) return;
    current_test().outcome = Record::skipped;
    current_test().note = why;
}

void note_printed(const std::string& printed) {
    if (current_test().printed.empty()) current_test().printed = printed;
}

void note_fault(const Failure& failure) {
    if (!running().fault) running().fault = failure;
}

bool is_lent(const Matrix* matrix) { return matrix == running().lent; }

void note_lent(const Matrix* matrix) { running().lent = matrix; }

void destroy(std::unique_ptr<Matrix>& matrix) {
    for (std::vector<int>& row : *matrix) {
        for (int& cell : row) cell = 1 - cell;
    }
    note_lent(nullptr);
    matrix.reset();
}

double& seconds_spent() { return running().seconds; }

Matrix& Board::lend() const {
    running().starts.push_back(*this);
    if (on_new_board != nullptr) on_new_board(*this);
    return *running().arguments.emplace_back(new Matrix(matrix()));
}

bool operator==(const Matrix& actual, const Board& expected) {
    const Board board = Board::of(actual);
    if (board != expected && !running().mismatch) {
        running().mismatch = Finding{{Board(), 0, {board, {}}, ""}, Finding::in_test, expected};
    }
    return board == expected;
}

const Record& end_test() {
    Running& test = running();
    if (test.fault) note_failure(0);
    if (test.record.outcome == Record::failed && !test.record.finding) {
        if (test.fault) test.mismatch = Finding{*test.fault, Finding::in_test};
        if (test.mismatch) test.mismatch->failure.printed = test.record.printed;
        test.record.finding = explain_test(test.starts, test.mismatch);
    }
    return test.record;
}

}  // namespace kata
