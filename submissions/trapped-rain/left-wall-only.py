# expect: WA
# mistake: The level depends only on the columns on the left, so water stays where it would run off to the
#   right.
class Solution:
    def trap(self, height):
        water = level = 0
        for h in height:
            level = max(level, h)
            water += level - h
        return water
