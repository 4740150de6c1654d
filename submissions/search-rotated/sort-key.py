# expect: AC
from bisect import bisect_left


class Solution:
    def search(self, nums, target):
        def key(x):
            return x < nums[0], x

        i = bisect_left(nums, key(target), key=key)
        return i if i < len(nums) and nums[i] == target else -1
