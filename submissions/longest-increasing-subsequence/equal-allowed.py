# expect: WA
# mistake: Equal numbers are chosen one after another, but each must be strictly greater than the last.
from bisect import bisect_right


class Solution:
    def lengthOfLIS(self, nums):
        ends = []
        for x in nums:
            i = bisect_right(ends, x)
            ends[i : i + 1] = [x]
        return len(ends)
