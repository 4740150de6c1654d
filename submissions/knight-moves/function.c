// expect: AC
// Just the function, with its size as Programmers passes it.
#include <stdlib.h>
#include <string.h>

static int jumps[500][500];  // plus one, and 0 until reached
static struct { int y, x; } todo[500 * 500];

int fewestJumps(const char* board[], size_t board_len) {
    int height = board_len, width = strlen(board[0]), size = 1;
    while (!strchr(board[todo[0].y], 'S')) todo[0].y++;
    todo[0].x = strcspn(board[todo[0].y], "S");
    jumps[todo[0].y][todo[0].x] = 1;
    for (int i = 0; i < size; i++)
        for (int d = 0; d < 25; d++) {
            int dy = d / 5 - 2, dx = d % 5 - 2, y = todo[i].y + dy, x = todo[i].x + dx;
            if (abs(dy * dx) != 2 || y < 0 || y >= height || x < 0 || x >= width) continue;
            if (board[y][x] == '#' || jumps[y][x]) continue;
            if (board[y][x] == 'E') return jumps[todo[i].y][todo[i].x];
            jumps[y][x] = jumps[todo[i].y][todo[i].x] + 1;
            todo[size].y = y, todo[size++].x = x;
        }
    return -1;
}
