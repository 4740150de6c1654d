# expect: WA
# mistake: Every pixel of the old colour is painted, even one that is not joined to the clicked pixel.
class Solution:
    def floodFill(self, image, sr, sc, color):
        old = image[sr][sc]
        return [[color if pixel == old else pixel for pixel in row] for row in image]
