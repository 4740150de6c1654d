"""Binary search. One half is always sorted, and its ends show whether it can hold the target."""


class Solution:
    def search(self, nums: list[int], target: int) -> int:
        low, high = 0, len(nums) - 1
        while low <= high:
            middle = (low + high) // 2
            if nums[middle] == target:
                return middle
            if nums[low] <= nums[middle]:  # the left half is sorted
                go_left = nums[low] <= target < nums[middle]
            else:
                go_left = not nums[middle] < target <= nums[high]
            if go_left:
                high = middle - 1
            else:
                low = middle + 1
        return -1
