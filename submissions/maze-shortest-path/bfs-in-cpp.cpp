// expect: AC
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n, m;
    cin >> n >> m;
    vector grid(n, vector<int>(m)), distance(n, vector<int>(m, -1));
    for (auto& row : grid)
        for (int& cell : row) cin >> cell;

    queue<pair<int, int>> waiting;
    waiting.emplace(0, 0);
    distance[0][0] = 0;
    for (; !waiting.empty(); waiting.pop()) {
        auto [row, column] = waiting.front();
        for (auto [r, c] : {pair{row - 1, column}, {row + 1, column}, {row, column - 1}, {row, column + 1}}) {
            if (r < 0 || r >= n || c < 0 || c >= m || grid[r][c] || distance[r][c] >= 0) continue;
            distance[r][c] = distance[row][column] + 1;
            waiting.emplace(r, c);
        }
    }
    cout << distance.back().back() << '\n';
}
