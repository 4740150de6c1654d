# expect: WA
# mistake: A triple uses a number more often than the array holds it.
class Solution:
    def threeSum(self, nums):
        values = set(nums)
        return [[a, b, -a - b] for a in values for b in values if a <= b <= -a - b and -a - b in values]
