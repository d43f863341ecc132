#include "plot.h"

#include <algorithm>
#include <cmath>
#include <iomanip>
#include <sstream>

namespace {

constexpr int row_height = 24;

double x_of(double speedup) { return 360 + 95 * std::log10(speedup); }

void add_text(std::ostream& svg, double x, int y, const char* anchor, const std::string& text) {
    svg << "<text x='" << x << "' y='" << y << "' text-anchor='" << anchor << "'>" << text
        << "</text>\n";
}

std::string times(double speedup) {
    std::ostringstream text;
    text << std::fixed << std::setprecision(speedup < 1 ? 2 : speedup < 10 ? 1 : 0) << speedup;
    return text.str() + "x";
}

}  // namespace

std::string speedup_plot(const std::vector<Bar>& bars) {
    std::ostringstream rows;
    std::string group;
    int y = 0;
    for (const Bar& bar : bars) {
        if (bar.group != group) {
            group = bar.group;
            y += row_height + 8;
            add_text(rows, 10, y, "start", "<tspan font-weight='bold'>" + group + " board</tspan>");
        }
        y += row_height;
        const double left = std::min(x_of(1), x_of(bar.speedup));
        const double right = std::max(x_of(1), x_of(bar.speedup));
        add_text(rows, 20, y, "start", bar.label);
        rows << "<rect x='" << left << "' y='" << y - 13 << "' width='" << right - left
             << "' height='17' fill='" << (bar.speedup < 1 ? "#d9822b" : "#2b7bb9") << "'/>\n";
        add_text(rows, right + 6, y, "start", times(bar.speedup));
    }

    std::ostringstream svg;
    svg << "<svg xmlns='http://www.w3.org/2000/svg' width='720' height='" << y + 64
        << "' font-family='sans-serif' font-size='14'>\n"
        << "<rect width='100%' height='100%' fill='white'/>\n";
    for (const char* mark : {"0.01", "0.1", "1", "10", "100", "1000"}) {
        const double x = x_of(std::stod(mark));
        svg << "<path d='M" << x << " 36V" << y + 12 << "' stroke='#ddd'/>\n";
        add_text(svg, x, y + 28, "middle", mark);
    }
    add_text(svg, x_of(3), y + 52, "middle", "speed of tick() relative to the reference solution");
    return svg.str() + rows.str() + "</svg>\n";
}
