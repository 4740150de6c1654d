"""Two pointers move inwards. The shorter post cannot be a side of a better tank, so it is dropped."""


class Solution:
    def maxArea(self, height: list[int]) -> int:
        best = 0
        left, right = 0, len(height) - 1
        while left < right:
            best = max(best, (right - left) * min(height[left], height[right]))
            if height[left] < height[right]:
                left += 1
            else:
                right -= 1
        return best
