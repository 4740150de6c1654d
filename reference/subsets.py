"""Backtracking: each number is first taken and then left out."""


class Solution:
    def subsets(self, nums: list[int]) -> list[list[int]]:
        found = []
        chosen = []

        def decide(position: int) -> None:
            if position == len(nums):
                found.append(chosen.copy())  # `chosen` itself will change again
                return
            chosen.append(nums[position])
            decide(position + 1)
            chosen.pop()
            decide(position + 1)

        decide(0)
        return found
