# expect: WA
# mistake: The paint spreads over pixels of any colour, and stops only at those that have the new colour
#   already.
class Solution:
    def floodFill(self, image, sr, sc, color):
        def paint(r, c):
            if 0 <= r < len(image) and 0 <= c < len(image[0]) and image[r][c] != color:
                image[r][c] = color
                paint(r + 1, c)
                paint(r - 1, c)
                paint(r, c + 1)
                paint(r, c - 1)

        paint(sr, sc)
        return image
