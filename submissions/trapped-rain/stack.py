# expect: AC
class Solution:
    def trap(self, height):
        water, stack = 0, []
        for i, h in enumerate(height):
            while stack and height[stack[-1]] < h:
                floor = height[stack.pop()]
                if stack:
                    water += (min(h, height[stack[-1]]) - floor) * (i - stack[-1] - 1)
            stack.append(i)
        return water
