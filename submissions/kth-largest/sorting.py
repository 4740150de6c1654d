# expect: AC
class Solution:
    def findKthLargest(self, nums, k):
        return sorted(nums)[-k]
