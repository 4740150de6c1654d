// expect: AC
class Solution {
    int area(vector<vector<int>>& grid, int r, int c) {
        if (r < 0 || c < 0 || r >= (int)grid.size() || c >= (int)grid[0].size() || !grid[r][c]) return 0;
        grid[r][c] = 0;
        int total = 1;
        for (int step : {-1, 1}) {
            total += area(grid, r + step, c);
            total += area(grid, r, c + step);
        }
        return total;
    }

public:
    int maxAreaOfIsland(vector<vector<int>>& grid) {
        int best = 0;
        for (int r = 0; r < (int)grid.size(); r++)
            for (int c = 0; c < (int)grid[0].size(); c++) best = max(best, area(grid, r, c));
        return best;
    }
};
