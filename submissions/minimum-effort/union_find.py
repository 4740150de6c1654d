# expect: AC
class Solution:
    def minimumEffortPath(self, heights):
        n, flat = len(heights[0]), [height for row in heights for height in row]
        steps = [(a, a + n) for a in range(len(flat) - n)]
        steps += [(a - 1, a) for a in range(len(flat)) if a % n]
        parent = list(range(len(flat)))

        def root(cell):
            while parent[cell] != cell:
                parent[cell] = parent[parent[cell]]
                cell = parent[cell]
            return cell

        for effort, a, b in sorted((abs(flat[a] - flat[b]), a, b) for a, b in steps):
            parent[root(a)] = root(b)
            if root(0) == root(len(flat) - 1):
                return effort
        return 0
