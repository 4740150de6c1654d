// expect: AC
import java.io.*;
import java.util.*;

public class Main {
    private static final int[][] MOVES = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

    public static void main(String[] args) throws IOException {
        BufferedReader input = new BufferedReader(new InputStreamReader(System.in));
        String[] size = input.readLine().split(" ");
        char[][] grid = new char[Integer.parseInt(size[0])][];
        for (int r = 0; r < grid.length; r++) grid[r] = input.readLine().replace(" ", "").toCharArray();
        System.out.println(fewestMoves(grid, grid.length, grid[0].length));
    }

    private static int fewestMoves(char[][] grid, int n, int m) {
        Queue<int[]> queue = new ArrayDeque<>();
        queue.add(new int[] {0, 0, 0});
        grid[0][0] = '1';
        while (!queue.isEmpty()) {
            int[] at = queue.remove();
            if (at[0] == n - 1 && at[1] == m - 1) return at[2];
            for (int[] move : MOVES) {
                int r = at[0] + move[0], c = at[1] + move[1];
                if (r >= 0 && r < n && c >= 0 && c < m && grid[r][c] == '0') {
                    grid[r][c] = '1';
                    queue.add(new int[] {r, c, at[2] + 1});
                }
            }
        }
        return -1;
    }
}
