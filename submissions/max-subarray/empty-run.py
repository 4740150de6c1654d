# expect: WA
# mistake: The result is 0 when all the numbers are negative, but a run must hold at least one number.
class Solution:
    def maxSubArray(self, nums):
        best = current = 0
        for x in nums:
            current = max(0, current + x)
            best = max(best, current)
        return best
