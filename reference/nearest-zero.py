from collections import deque


class Solution:
    def updateMatrix(self, mat: list[list[int]]) -> list[list[int]]:
        rows, columns = len(mat), len(mat[0])
        distance = [[0 if cell == 0 else None for cell in row] for row in mat]
        queue = deque((r, c) for r in range(rows) for c in range(columns) if mat[r][c] == 0)
        while queue:
            r, c = queue.popleft()
            for y, x in (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1):
                if 0 <= y < rows and 0 <= x < columns and distance[y][x] is None:
                    distance[y][x] = distance[r][c] + 1
                    queue.append((y, x))
        return distance
