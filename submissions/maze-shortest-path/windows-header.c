// expect: CE
#include <stdio.h>
#include <windows.h>

int main(void) {
    DWORD started = GetTickCount();
    int n, m;
    scanf("%d %d", &n, &m);
    printf("%d\n", n + m - 2);
    fprintf(stderr, "%lu ms\n", GetTickCount() - started);
}
