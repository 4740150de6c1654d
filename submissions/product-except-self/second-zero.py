# expect: WA
# mistake: With two or more zeros every product is 0, but the result at a 0 ignores the other zeros.
import math


class Solution:
    def productExceptSelf(self, nums):
        total = math.prod(x for x in nums if x)
        if 0 in nums:
            return [0 if x else total for x in nums]
        return [total // x for x in nums]
