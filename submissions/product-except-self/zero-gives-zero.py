# expect: WA
# mistake: The result at a 0 is always 0. If it is the only 0, the other numbers' product belongs there.
import math


class Solution:
    def productExceptSelf(self, nums):
        total = math.prod(nums)
        return [total // x if x else 0 for x in nums]
