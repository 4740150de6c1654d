every type:
  every_type: true
  code: |
    vector<vector<string>> describe(int a, long long b, double c, bool d, char e, const string& f,
        vector<long long> g, vector<bool>& h, const vector<string>& i, vector<vector<char>>& j,
        vector<vector<int>> k, vector<double> l, vector<vector<string>> m, vector<char> n) {
        ostringstream first, second;
        first << a << ' ' << b << ' ' << c * 10 << ' ' << d;
        second << g[1] << ' ' << h[1] << ' ' << k[0].size() << ' ' << k[1][1] << ' ' << l[1] * 4;
        return {{first.str(), {e}, f}, {}, {second.str(), i[0], i[1], {j[1][1], n[1]}, m[1][1]}};
    }
LeetCode, without headers:
  returns: 250002
  prints: rows 2
  code: |
    static const int fast = [] { ios::sync_with_stdio(false); cin.tie(nullptr); cout << "early"; return 0; }();
    template <> struct std::hash<pair<int, int>> { size_t operator()(pair<int, int> p) const { return p.first; } };
    class Solution {
        int unused[2000][2000];
        int countOpen(int n) { volatile char frame[200] = {1}; return n ? countOpen(n - 1) + frame[0] : 0; }
    public:
        int countOpen(vector<vector<int>>& grid, int k) {
            queue<int> waiting;
            cout << "rows " << grid.size() << '\n';
            return countOpen(250'000) + grid.size() + unused[k][k];
        }
    };
Programmers, with names that headers take and a main left behind:
  signature: "solution(maps: int[][]) -> int[]"
  arguments: [[[4, 5]]]
  returns: [5, 2147483647]
  code: |
    #include<vector>
    #include <math.h>
    using namespace std;
    int map[101][101], y1, count;
    vector<int> solution(vector<vector<int> > maps)
    {
        map[y1][count] = maps[0][1];
        return {map[0][0], INT_MAX};
    }
    int main() {
        solution({{1, 2}});
    }
unclosed brace:
  compile_error: "solution.cpp:1: error: a { is opened here and never closed"
  code: |
    class Solution {
    public:
        int countOpen(vector<vector<int>>& grid, int k) {
            if (k) {
            return 0;
        }
    };
returns nothing:
  compile_error: "solution.cpp:3: error: `countOpen` does not have the declaration"
  code: |
    class Solution {
    public:
        void countOpen(vector<vector<int>>& grid, int k) {}
    };
