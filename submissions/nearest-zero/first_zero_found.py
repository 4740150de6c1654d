# expect: WA
# mistake: A cell keeps the first distance that is found for it, even if a shorter way to a zero exists.
class Solution:
    def updateMatrix(self, mat):
        m, n = len(mat), len(mat[0])
        distance = [[-cell for cell in row] for row in mat]
        waiting = [(r, c) for r in range(m) for c in range(n) if mat[r][c] == 0]
        while waiting:
            r, c = waiting.pop()
            for y, x in (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1):
                if 0 <= y < m and 0 <= x < n and distance[y][x] == -1:
                    distance[y][x] = distance[r][c] + 1
                    waiting.append((y, x))
        return distance
