# expect: WA
# mistake: Equal numbers are counted once, but each of them takes a place.
class Solution:
    def findKthLargest(self, nums, k):
        values = sorted(set(nums), reverse=True)
        return values[min(k, len(values)) - 1]
