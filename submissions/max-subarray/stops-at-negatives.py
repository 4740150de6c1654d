# expect: WA
# mistake: A run never continues across a negative number, even when more is gained after it.
class Solution:
    def maxSubArray(self, nums):
        best, current = nums[0], 0
        for x in nums:
            best = max(best, current + x)
            current = current + x if x >= 0 else 0
        return best
