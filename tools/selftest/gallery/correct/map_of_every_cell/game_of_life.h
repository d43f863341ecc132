#pragma once

#include <map>
#include <utility>
#include <vector>

class GameOfLife {
  public:
    explicit GameOfLife(const std::vector<std::vector<int>>& start)
        : rows(start.size()), columns(start.empty() ? 0 : start[0].size()) {
        for (int r = 0; r < rows; r++) {
            for (int c = 0; c < columns; c++) cells[{r, c}] = start[r][c];
        }
    }

    std::vector<std::vector<int>> matrix() const {
        std::vector<std::vector<int>> result(rows, std::vector<int>(columns));
        for (const auto& [place, value] : cells) result[place.first][place.second] = value;
        return result;
    }

    void tick() {
        std::map<std::pair<int, int>, int> next;
        for (const auto& [place, value] : cells) {
            int n = -value;
            for (int r = place.first - 1; r <= place.first + 1; r++) {
                for (int c = place.second - 1; c <= place.second + 1; c++) {
                    const auto found = cells.find({r, c});
                    if (found != cells.end()) n += found->second;
                }
            }
            next[place] = n == 3 || (n == 2 && value == 1);
        }
        cells = next;
    }

  private:
    int rows;
    int columns;
    std::map<std::pair<int, int>, int> cells;
};
