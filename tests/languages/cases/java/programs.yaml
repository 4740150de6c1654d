any public class, a package, a mark and a decoy:
  name: "Maze-1.JAVA"
  source: "\uFEFFpackage edu.maze;\r\n// public class Old {\r\nclass Cell { public class Inner {} String s = \"} public class No\"; }\r\npublic final class Adder { public static void main(String... args) { var in = new java.util.Scanner(System.in); System.out.printf(\"%d%n\", in.nextInt() + in.nextInt()); } }"
main in a later class, a legacy encoding and deep recursion:
  encoding: cp949
  source: |
    // 깊이 우선 탐색
    public class Search { static final double HALF = 0.5; static int down(int n) { return n == 0 ? 0 : 1 + down(n - 1); } }
    class Start { public static void main(String[] args) { System.out.println(Search.down(250000) - 250000 + 42); } }
several files, each with a main:
  files:
    Maze-2.java: "public class Maze { public static void main(String[] a) { System.out.println(Helper.sum()); } }"
    Helper.java: "public class Helper { static int sum() { return 42; } public static void main(String[] a) {} }"
no main: {source: "class Empty {}", verdict: CE, says: No class has}
most of the limit in one array, and much garbage:
  source: |
    class Main {
        static int[] garbage;
        public static void main(String[] args) {
            byte[] held = new byte[200 << 20];
            for (int i = 0; i < 300; i++) garbage = new int[500_000];
            System.out.println(42 + held[7] + new java.util.Random().nextInt(1));
        }
    }
OutOfMemoryError: {source: "class Main { public static void main(String[] a) { long[] x = new long[1 << 28]; } }", verdict: MLE}
an exception:
  source: "class Main {\n  public static void main(String[] a) {\n    Integer.parseInt(\"x\");\n  }\n}"
  verdict: RE
  says: NumberFormatException
  line: 3
out of memory in its only working thread:
  source: |
    class Main {
        public static void main(String[] args) {
            new Thread(null, () -> System.out.println(new long[100_000_000].length), "deep", 1 << 26).start();
        }
    }
  verdict: MLE
a pool of 64 threads:
  source: |
    class Main {
        public static void main(String[] args) {
            var pool = java.util.concurrent.Executors.newFixedThreadPool(64);
            for (int i = 0; i < 64; i++) pool.submit(() -> 0);
            pool.shutdown();
            System.out.println(42);
        }
    }
a crash in its only working thread:
  source: "class Main {\n  public static void main(String[] a) {\n    new Thread(() -> a[1].length()).start();\n  }\n}"
  verdict: RE
  line: 3
a library that is not offered: {exhaustive: true, source: "import com.google.common.collect.Lists;\nclass A { Lists a; }", verdict: CE, says: That package is not offered}
