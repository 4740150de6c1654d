# expect: WA
# mistake: The water on the right of the last tallest column is not counted.
class Solution:
    def trap(self, height):
        water = pool = level = 0
        for h in height:
            if h >= level:
                water, pool, level = water + pool, 0, h
            else:
                pool += level - h
        return water
