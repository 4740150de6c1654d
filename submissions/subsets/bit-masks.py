# expect: AC
class Solution:
    def subsets(self, nums):
        return [[x for i, x in enumerate(nums) if mask >> i & 1] for mask in range(1 << len(nums))]
