class Solution:
    def floodFill(self, image: list[list[int]], sr: int, sc: int, color: int) -> list[list[int]]:
        old = image[sr][sc]
        if old == color:  # painting would mark nothing, so the search would never end
            return image

        rows, columns = len(image), len(image[0])
        image[sr][sc] = color
        stack = [(sr, sc)]
        while stack:
            r, c = stack.pop()
            for y, x in (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1):
                if 0 <= y < rows and 0 <= x < columns and image[y][x] == old:
                    image[y][x] = color
                    stack.append((y, x))
        return image
