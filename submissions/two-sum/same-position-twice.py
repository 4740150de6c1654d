# expect: WA
# mistake: A number that is half of the target is paired with itself. The two positions must differ.
class Solution:
    def twoSum(self, nums, target):
        seen = {}
        for i, x in enumerate(nums):
            seen[x] = i
            if target - x in seen:
                return [seen[target - x], i]
        return []
