# expect: WA
# mistake: The result is the k-th least number, not the k-th greatest.
class Solution:
    def findKthLargest(self, nums, k):
        return sorted(nums)[k - 1]
