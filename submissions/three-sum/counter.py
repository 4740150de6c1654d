# expect: AC
from collections import Counter


class Solution:
    def threeSum(self, nums):
        count = Counter(nums)
        values = sorted(count)
        found = []
        for i, a in enumerate(values):
            for b in values[i:]:
                c = -a - b
                if c < b:
                    break
                if c in count and all(count[x] >= (a, b, c).count(x) for x in (a, b, c)):
                    found.append([a, b, c])
        return found
