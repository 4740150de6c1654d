# expect: AC
class Solution:
    def floodFill(self, image, sr, sc, color):
        alike = {(r, c) for r, row in enumerate(image) for c, it in enumerate(row) if it == image[sr][sc]}
        rim = {(sr, sc)}
        while rim:
            alike -= rim
            for r, c in rim:
                image[r][c] = color
            rim = alike & {it for r, c in rim for it in [(r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)]}
        return image
