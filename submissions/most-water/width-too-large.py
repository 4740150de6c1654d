# expect: WA
# mistake: The width is one too large. Posts i and j are j - i apart.
class Solution:
    def maxArea(self, height):
        best, i, j = 0, 0, len(height) - 1
        while i < j:
            best = max(best, (j - i + 1) * min(height[i], height[j]))
            if height[i] < height[j]:
                i += 1
            else:
                j -= 1
        return best
