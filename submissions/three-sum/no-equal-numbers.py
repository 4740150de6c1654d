# expect: WA
# mistake: Triples that hold the same number more than once, such as -2, 1, 1, are missing.
class Solution:
    def threeSum(self, nums):
        values = set(nums)
        return [[a, b, -a - b] for a in values for b in values if a < b < -a - b and -a - b in values]
