#pragma once

#include <cstdint>
#include <iosfwd>
#include <string>
#include <utility>
#include <vector>

namespace life {

// One line of a chart. It takes any number of points in bounded memory: beyond a few thousand it
// keeps the lowest and highest of each stretch, so no peak is lost.
class Series {
  public:
    struct Point {
        double x = 0;
        double y = 0;
    };

    explicit Series(std::string name) : name_(std::move(name)) {}

    // Give points in order of x. One that is not finite is left out.
    void add(double x, double y);

    const std::string& name() const { return name_; }
    std::vector<Point> points() const;

  private:
    struct Stretch {
        Point lowest;
        Point highest;

        void take_in(const Stretch& other);
    };

    std::string name_;
    std::vector<Stretch> stretches_;
    std::uint64_t stretch_length_ = 1;
    std::uint64_t count_ = 0;
    Point first_;
    Point last_;
};

// A line chart. Its texts are UTF-8; the y axis always takes in 0.
struct Plot {
    std::string title;
    std::string x_label;
    std::string y_label;
    std::vector<Series> series;
};

void write_svg(std::ostream& out, const Plot& plot);

}  // namespace life
