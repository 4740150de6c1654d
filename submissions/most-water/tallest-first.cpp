// expect: AC
class Solution {
public:
    int maxArea(vector<int>& height) {
        vector<int> order(height.size());
        iota(order.begin(), order.end(), 0);
        sort(order.begin(), order.end(), [&](int a, int b) { return height[a] > height[b]; });
        int best = 0, first = order[0], last = order[0];
        for (int post : order) {
            first = min(first, post);
            last = max(last, post);
            best = max(best, height[post] * max(post - first, last - post));
        }
        return best;
    }
};
