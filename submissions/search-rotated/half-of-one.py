# expect: WA
# mistake: A left half of one number is not treated as sorted, so the search can miss the smaller number
#   after it.
class Solution:
    def search(self, nums, target):
        low, high = 0, len(nums) - 1
        while low <= high:
            mid = (low + high) // 2
            if nums[mid] == target:
                return mid
            if nums[low] < nums[mid]:
                left = nums[low] <= target < nums[mid]
            else:
                left = not nums[mid] < target <= nums[high]
            low, high = (low, mid - 1) if left else (mid + 1, high)
        return -1
