#pragma once

#include <string>
#include <vector>

struct Bar {
    std::string group;
    std::string label;
    double speedup;
};

// An SVG of bars that reach left or right from 1 on a logarithmic axis.
std::string speedup_plot(const std::vector<Bar>& bars);
