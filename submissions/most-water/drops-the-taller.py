# expect: WA
# mistake: The search moves away from the taller post. Only the shorter one can safely be dropped.
class Solution:
    def maxArea(self, height):
        best, i, j = 0, 0, len(height) - 1
        while i < j:
            best = max(best, (j - i) * min(height[i], height[j]))
            if height[i] > height[j]:
                i += 1
            else:
                j -= 1
        return best
