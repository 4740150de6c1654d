# expect: WA
# mistake: Only runs of neighbouring numbers are returned, but a subset may skip numbers.
class Solution:
    def subsets(self, nums):
        return [[]] + [nums[i:j] for i in range(len(nums)) for j in range(i + 1, len(nums) + 1)]
