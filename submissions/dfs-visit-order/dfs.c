// expect: AC
#include <stdio.h>
#include <stdlib.h>

static int rows, columns;
static char cave[500][501];

static void enter(int y, int x) {
    if (y < 0 || y >= rows || x < 0 || x >= columns || cave[y][x] == '#') return;
    printf("%d %d\n", y, x);
    if (cave[y][x] == 'E') {
        puts("YES");
        exit(0);
    }
    cave[y][x] = '#';
    enter(y, x + 1);
    enter(y + 1, x);
    enter(y, x - 1);
    enter(y - 1, x);
}

int main(void) {
    if (scanf("%d %d", &rows, &columns) != 2) return 1;
    for (int y = 0; y < rows; y++)
        if (scanf("%500s", cave[y]) != 1) return 1;
    for (int i = 0; i < rows * columns; i++)
        if (cave[i / columns][i % columns] == 'S') enter(i / columns, i % columns);
    puts("NO");
}
