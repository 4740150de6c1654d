class Solution:
    def pacificAtlantic(self, heights: list[list[int]]) -> list[list[int]]:
        rows, columns = len(heights), len(heights[0])

        def draining_to(shore_row: int, shore_column: int) -> set[tuple[int, int]]:
            """Returns the cells from which water can reach this row or this column."""
            reached = {(shore_row, c) for c in range(columns)} | {(r, shore_column) for r in range(rows)}
            stack = list(reached)
            while stack:
                r, c = stack.pop()
                for y, x in (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1):
                    is_new = 0 <= y < rows and 0 <= x < columns and (y, x) not in reached
                    if is_new and heights[y][x] >= heights[r][c]:
                        reached.add((y, x))
                        stack.append((y, x))
            return reached

        both = draining_to(0, 0) & draining_to(rows - 1, columns - 1)
        return [[r, c] for r, c in sorted(both)]
