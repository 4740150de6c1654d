# expect: WA
# mistake: The positions are those in the sorted array, not those in the array as it was given.
class Solution:
    def twoSum(self, nums, target):
        nums.sort()
        i, j = 0, len(nums) - 1
        while nums[i] + nums[j] != target:
            if nums[i] + nums[j] < target:
                i += 1
            else:
                j -= 1
        return [i, j]
