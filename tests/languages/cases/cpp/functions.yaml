every type:
  shared: every type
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
a class:
  shared: class
  code: |
    class Shelf {
        long long total;
        vector<string>& names;
    public:
        Shelf(int base, vector<string>& names) : total(base), names(names) {}
        void add(int item) { total += item; }
        long long getTotal() const { return total; }
        string nameAt(int index) { return names[index]; }
        ListNode* reverse(ListNode* head) {
            ListNode* done = nullptr;
            while (head) {
                done = new ListNode(head->val, done);
                delete exchange(head, head->next);
            }
            return done;
        }
        TreeNode* mirror(TreeNode* root) {
            return root ? new TreeNode(root->val, mirror(root->right), mirror(root->left)) : NULL;
        }
        vector<ListNode*> tails(vector<ListNode*>& lists) {
            for (auto& head : lists) head = head->next;
            return lists;
        }
        ListNode* tie(ListNode* head) { head->next->next->next = head->next; return head; }
        TreeNode* knot(TreeNode* root) { root->right->left = root; return root; }
    };
in place:
  shared: in place
  code: |
    class Solution {
    public:
        void flipRows(int k, vector<vector<int>>& rows) {
            for (auto& row : rows) reverse(row.begin(), row.end());
        }
    };
nodes defined again:
  shared: own nodes
  code: |
    #include <vector>
    struct ListNode { int val; ListNode* next; ListNode(int x) : val(x), next(NULL) {} };
    class TreeNode { public: int val; TreeNode *left, *right; explicit TreeNode(int x) { val = x; } };
    struct Grafter { void graft(TreeNode* root, ListNode* head) { root->right->val = head->next->val; } };
