# expect: AC
import math


class Solution:
    def productExceptSelf(self, nums):
        zeros = nums.count(0)
        total = math.prod(x for x in nums if x)
        if zeros == 0:
            return [total // x for x in nums]
        return [total if x == 0 and zeros == 1 else 0 for x in nums]
