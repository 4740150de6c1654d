// expect: TLE
// Looks for the tallest column on each side again for every column.
class Solution {
public:
    int trap(vector<int>& height) {
        int water = 0;
        for (auto column = height.begin(); column != height.end(); ++column) {
            int left = *max_element(height.begin(), column + 1);
            int right = *max_element(column, height.end());
            water += min(left, right) - *column;
        }
        return water;
    }
};
