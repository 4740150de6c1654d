# expect: WA
# mistake: A diagonal move counts as one step. It takes two.
class Solution:
    def updateMatrix(self, mat):
        m, n = len(mat), len(mat[0])
        distance = [[-cell for cell in row] for row in mat]
        queue = [(r, c) for r in range(m) for c in range(n) if mat[r][c] == 0]
        for r, c in queue:
            for y in r - 1, r, r + 1:
                for x in c - 1, c, c + 1:
                    if 0 <= y < m and 0 <= x < n and distance[y][x] == -1:
                        distance[y][x] = distance[r][c] + 1
                        queue.append((y, x))
        return distance
