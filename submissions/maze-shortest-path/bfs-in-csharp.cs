// expect: AC
using System;
using System.Collections.Generic;

string[] size = Console.ReadLine().Split();
int n = int.Parse(size[0]), m = int.Parse(size[1]);
var rows = new string[n];
for (int r = 0; r < n; r++) rows[r] = Console.ReadLine();
var distance = new int[n * m];
Array.Fill(distance, -1);
var queue = new Queue<int>();

void Enter(int r, int c, int moves) {
    if (r < 0 || r >= n || c < 0 || c >= m || rows[r][2 * c] != '0' || distance[r * m + c] >= 0) return;
    distance[r * m + c] = moves;
    queue.Enqueue(r * m + c);
}

Enter(0, 0, 0);
while (queue.TryDequeue(out int cell)) {
    int r = cell / m, c = cell % m, moves = distance[cell] + 1;
    Enter(r - 1, c, moves);
    Enter(r + 1, c, moves);
    Enter(r, c - 1, moves);
    Enter(r, c + 1, moves);
}
Console.WriteLine(distance[n * m - 1]);
