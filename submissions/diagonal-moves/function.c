// expect: AC
// Just the function, with its sizes as LeetCode passes them.
int shortestPath(int** grid, int gridSize, int* gridColSize) {
    int width = gridColSize[0], count = 1;
    int* cells = calloc(gridSize * width, sizeof(int));
    grid[0][0] = -1;  // a reached cell holds -1 - its distance
    for (int i = 0; i < count; i++) {
        int row = cells[i] / width, column = cells[i] % width;
        for (int r = row - 1; r <= row + 1; r++)
            for (int c = column - 1; c <= column + 1; c++)
                if (r >= 0 && r < gridSize && c >= 0 && c < width && grid[r][c] == 0) {
                    grid[r][c] = grid[row][column] - 1;
                    cells[count++] = r * width + c;
                }
    }
    free(cells);
    int last = grid[gridSize - 1][width - 1];
    return last < 0 ? -1 - last : -1;
}
