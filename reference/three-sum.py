"""Sorts the numbers, fixes the least of a triple, and finds the other two with two pointers."""


class Solution:
    def threeSum(self, nums: list[int]) -> list[list[int]]:
        nums.sort()
        triples = []
        for first, least in enumerate(nums):
            if first > 0 and least == nums[first - 1]:
                continue  # its triples are already found
            left, right = first + 1, len(nums) - 1
            while left < right:
                total = least + nums[left] + nums[right]
                if total < 0:
                    left += 1
                elif total > 0:
                    right -= 1
                else:
                    middle = nums[left]
                    triples.append([least, middle, nums[right]])
                    while left < right and nums[left] == middle:
                        left += 1
        return triples
