"""Keeps the k greatest numbers so far in a min-heap."""

import heapq


class Solution:
    def findKthLargest(self, nums: list[int], k: int) -> int:
        greatest = []
        for number in nums:
            heapq.heappush(greatest, number)
            if len(greatest) > k:
                heapq.heappop(greatest)
        return greatest[0]
