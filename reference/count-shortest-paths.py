"""Breadth-first search in which each cell hands its count on to the neighbours one move further out."""

from collections import deque

MODULUS = 1_000_000_007


def main():
    n, m = map(int, input().split())
    grid = [input().split() for _ in range(n)]

    distance = [[None] * m for _ in range(n)]
    ways = [[0] * m for _ in range(n)]
    distance[0][0], ways[0][0] = 0, 1
    queue = deque([(0, 0)])
    while queue:
        row, column = queue.popleft()  # all nearer cells have left the queue, so its count is complete
        further = distance[row][column] + 1
        for r, c in (row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1):
            if 0 <= r < n and 0 <= c < m and grid[r][c] == "0":
                if distance[r][c] is None:
                    distance[r][c] = further
                    queue.append((r, c))
                if distance[r][c] == further:
                    ways[r][c] = (ways[r][c] + ways[row][column]) % MODULUS
    print(ways[n - 1][m - 1])


main()
