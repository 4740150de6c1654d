// expect: AC
// Just the function, with no headers.
class Solution {
public:
    int shortestPath(vector<vector<int>>& grid) {
        const int n = grid.size(), m = grid[0].size(), turn[] = {0, 1, 0, -1, 0};
        vector<array<int, 3>> reached;
        for (int i = 0; i < n * m; i++)
            if (grid[i / m][i % m] == 2) reached.push_back({i / m, i % m, 0});
        for (size_t head = 0; head < reached.size(); head++) {
            auto [row, column, moves] = reached[head];
            for (int d = 0; d < 4; d++) {
                int r = row + turn[d], c = column + turn[d + 1];
                if (min(r, c) < 0 || r == n || c == m) continue;
                if (grid[r][c] == 3) return moves + 1;
                if (grid[r][c] != 0) continue;
                grid[r][c] = 1;
                reached.push_back({r, c, moves + 1});
            }
        }
        return -1;
    }
};
