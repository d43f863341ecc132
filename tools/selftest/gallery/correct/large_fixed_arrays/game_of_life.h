#pragma once

#include <vector>

const int LIMIT = 1200;

class GameOfLife {
  public:
    explicit GameOfLife(const std::vector<std::vector<int>>& start) {
        rows = start.size();
        columns = rows == 0 ? 0 : start[0].size();
        for (int r = 0; r < rows; r++) {
            for (int c = 0; c < columns; c++) cells[r + 1][c + 1] = start[r][c];
        }
    }

    std::vector<std::vector<int>> matrix() const {
        std::vector<std::vector<int>> result;
        for (int r = 1; r <= rows; r++) result.emplace_back(&cells[r][1], &cells[r][columns + 1]);
        return result;
    }

    void tick() {
        int next[LIMIT][LIMIT] = {};
        for (int r = 1; r <= rows; r++) {
            for (int c = 1; c <= columns; c++) {
                int n = -cells[r][c];
                for (int i = 0; i < 9; i++) n += cells[r + i / 3 - 1][c + i % 3 - 1];
                next[r][c] = n == 3 || (n == 2 && cells[r][c] == 1);
            }
        }
        for (int r = 1; r <= rows; r++) {
            for (int c = 1; c <= columns; c++) cells[r][c] = next[r][c];
        }
    }

  private:
    int cells[LIMIT][LIMIT] = {};
    int rows;
    int columns;
};
