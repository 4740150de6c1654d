# expect: WA
# mistake: Only numbers that are next to each other are chosen, but numbers may be skipped.
class Solution:
    def lengthOfLIS(self, nums):
        best = run = 1
        for i in range(1, len(nums)):
            run = run + 1 if nums[i] > nums[i - 1] else 1
            best = max(best, run)
        return best
