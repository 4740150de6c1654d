"""One pass, with a hash map from each earlier number to its position."""


class Solution:
    def twoSum(self, nums: list[int], target: int) -> list[int]:
        position_of = {}
        for position, number in enumerate(nums):
            partner = target - number
            if partner in position_of:
                return [position_of[partner], position]
            position_of[number] = position
        return []
