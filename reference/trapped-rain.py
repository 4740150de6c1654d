"""Two pointers move inwards. On the lower side, the tallest column so far sets the water's level."""


class Solution:
    def trap(self, height: list[int]) -> int:
        water = left_level = right_level = 0
        left, right = 0, len(height) - 1
        while left < right:
            if height[left] < height[right]:
                left_level = max(left_level, height[left])
                water += left_level - height[left]
                left += 1
            else:
                right_level = max(right_level, height[right])
                water += right_level - height[right]
                right -= 1
        return water
