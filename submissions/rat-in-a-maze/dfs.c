// expect: AC
// Its path winds about and touches itself, which is allowed.
#include <stdio.h>

static int n, maze[500][500];
static char on_path[500][500];

static int escapes(int r, int c) {
    if (r < 0 || r >= n || c < 0 || c >= n || !maze[r][c]) return 0;
    maze[r][c] = 0;
    return on_path[r][c] = (r == n - 1 && c == n - 1) || escapes(r, c + 1) || escapes(r, c - 1) ||
                           escapes(r + 1, c) || escapes(r - 1, c);
}

int main(void) {
    if (scanf("%d", &n) != 1) return 1;
    for (int i = 0; i < n * n; i++)
        if (scanf("%d", &maze[i / n][i % n]) != 1) return 1;
    if (!escapes(0, 0)) return puts("No Solution Exists") < 0;
    puts("Solution Exists");
    for (int i = 0; i < n * n; i++) printf("%d%c", on_path[i / n][i % n], i % n == n - 1 ? '\n' : ' ');
}
