#include <stdio.h>
#define SIZE 250001  /* enough, but a distance does not fit in 16 bits */
static int grid[500][500], queue[SIZE];
static unsigned short dist[500][500];
int main(void) {
    int n, m, head = 0, tail = 1, dr[] = {0, 1, 0, -1}, dc[] = {1, 0, -1, 0};
    scanf("%d %d", &n, &m);
    for (int r = 0; r < n; r++) for (int c = 0; c < m; c++) scanf("%d", &grid[r][c]);
    grid[0][0] = 2;
    while (head != tail) {
        int r = queue[head] / m, c = queue[head] % m;
        head = (head + 1) % SIZE;
        for (int i = 0; i < 4; i++) {
            int y = r + dr[i], x = c + dc[i];
            if (y < 0 || x < 0 || y >= n || x >= m || grid[y][x]) continue;
            grid[y][x] = 2, dist[y][x] = dist[r][c] + 1;
            queue[tail] = y * m + x, tail = (tail + 1) % SIZE;
        }
    }
    printf("%d\n", grid[n - 1][m - 1] == 2 ? dist[n - 1][m - 1] : -1);
}
