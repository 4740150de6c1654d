// expect: AC
int maxSubArray(int* nums, int numsSize) {
    int best = nums[0], prefix = 0, least = 0;
    for (int i = 0; i < numsSize; i++) {
        prefix += nums[i];
        if (prefix - least > best) best = prefix - least;
        if (prefix < least) least = prefix;
    }
    return best;
}
