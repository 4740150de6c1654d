#include <stdio.h>
static int grid[500][500], dist[500][500], ways[500][500], queue[250000];
int main(void) {
    int n, m, head = 0, tail = 1, dr[] = {0, 1, 0, -1}, dc[] = {1, 0, -1, 0};
    scanf("%d %d", &n, &m);
    for (int r = 0; r < n; r++) for (int c = 0; c < m; c++) scanf("%d", &grid[r][c]);
    dist[0][0] = ways[0][0] = 1;
    while (head < tail) {
        int r = queue[head] / m, c = queue[head++] % m;
        ways[r][c] %= 1000000007;  /* too late: three counts have been added up in an int */
        for (int i = 0; i < 4; i++) {
            int y = r + dr[i], x = c + dc[i];
            if (y < 0 || x < 0 || y >= n || x >= m || grid[y][x]) continue;
            if (!dist[y][x]) dist[y][x] = dist[r][c] + 1, queue[tail++] = y * m + x;
            if (dist[y][x] == dist[r][c] + 1) ways[y][x] += ways[r][c];
        }
    }
    printf("%d\n", ways[n - 1][m - 1]);
}
