"""Keeps, for each length, the least number that a rising selection of that length can end with."""

from bisect import bisect_left


class Solution:
    def lengthOfLIS(self, nums: list[int]) -> int:
        least_end = []  # always sorted
        for number in nums:
            place = bisect_left(least_end, number)
            if place == len(least_end):
                least_end.append(number)
            else:
                least_end[place] = number
        return len(least_end)
