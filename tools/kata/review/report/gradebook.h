#pragma once

#include "kata/review/review.h"

namespace kata {

// A Canvas export or a Moodle worksheet. Its headings may be in any language, so it is known by
// its shape. Only the cells that are filled change, so the rest stays as it is, byte for byte.
class Gradebook {
  public:
    struct Cell {
        std::string text;
        std::size_t start;
        std::size_t end;
        bool is_unclosed = false;
    };
    using Row = std::vector<Cell>;

    // Throws UserError unless it is clear which column to fill, and out of how many points.
    explicit Gradebook(const Request& request);

    // The student's name as it is here, or nothing if no row is theirs.
    std::optional<std::string> name_of(const Submission& submission) const;

    // Adds a remark on each student who gets no score.
    std::string filled(const Reviews& reviews, Words& remarks) const;

  private:
    bool matches(const Row& row, const Submission& submission) const;
    std::string id_in(const Row& row) const;
    std::string points_for(std::size_t column) const;
    void choose_column(const Request& request);

    std::string bytes_;
    System system_ = System::moodle;
    Row headings_;
    std::size_t id_column_ = 0;
    std::vector<Row> students_;
    std::vector<Row> other_rows_;
    std::size_t column_ = 0;
    double points_ = 0;
    bool has_decimal_comma_ = false;
};

}  // namespace kata
