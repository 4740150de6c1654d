// expect: TLE
// mistake: unmarks-cells
// It frees each cell as it backs out, so with no way through it tries every path.
#include <stdbool.h>
#include <stdio.h>

static const int DOWN[] = {1, 0, -1, 0}, RIGHT[] = {0, 1, 0, -1};
static int size, passable[502][502], path[502][502];

static bool extend(int x, int y) {
    if (!passable[x][y] || path[x][y]) return false;
    path[x][y] = 1;
    if (x == size && y == size) return true;
    for (int d = 0; d < 4; d++)
        if (extend(x + DOWN[d], y + RIGHT[d])) return true;
    path[x][y] = 0;
    return false;
}

int main(void) {
    if (scanf("%d", &size) != 1) return 1;
    for (int x = 1; x <= size; x++)
        for (int y = 1; y <= size; y++)
            if (scanf("%d", &passable[x][y]) != 1) return 1;
    bool found = extend(1, 1);
    puts(found ? "Solution Exists" : "No Solution Exists");
    for (int x = 1; found && x <= size; x++)
        for (int y = 1; y <= size; y++) printf("%d%c", path[x][y], y < size ? ' ' : '\n');
}
