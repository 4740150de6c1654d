// expect: AC
int lengthOfLIS(int* nums, int numsSize) {
    int ending_at[2500], best = 0;
    for (int i = 0; i < numsSize; i++) {
        ending_at[i] = 1;
        for (int j = 0; j < i; j++)
            if (nums[j] < nums[i] && ending_at[j] >= ending_at[i]) ending_at[i] = ending_at[j] + 1;
        if (ending_at[i] > best) best = ending_at[i];
    }
    return best;
}
