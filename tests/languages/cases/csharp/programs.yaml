a namespace, a mark, CRLF, deep recursion and a thread:
  name: Program.CS
  source: "\uFEFFusing System;\r\nusing System.Xml.Linq;\r\nnamespace Maze { internal class Start {\r\nstatic int Down(int n) => n == 0 ? 0 : 1 + Down(n - 1);\r\nprivate static void Main(string[] args) { int deep = Down(1000000); var t = new System.Threading.Thread(() => Console.WriteLine(deep - Down(1000000) + 42 + args.Length), 1 << 27); t.Start(); } } }"
an exception:
  source: "var grid = new List<int>();\n\nConsole.WriteLine(grid[1]);"
  verdict: RE
  says: ArgumentOutOfRangeException
  line: 3
top-level statements, await, and standard streams:
  exhaustive: true
  source: |
    using var output = new StreamWriter(Console.OpenStandardOutput());
    var line = await new StreamReader(Console.OpenStandardInput()).ReadLineAsync();
    System.Globalization.CultureInfo.CurrentCulture = new("en-US");
    output.Write(await Task.Run(() => line.Split().Sum(long.Parse)));
a name that an implicit using also has:
  exhaustive: true
  source: "using Mine;\nSystem.Console.WriteLine(Path.Length);\nnamespace Mine { class Path { public static int Length = 42; } }"
most of the limit in one array, and much garbage:
  exhaustive: true
  source: |
    var held = new byte[200 << 20];
    Array.Fill(held, (byte) 1);
    for (int i = 0; i < 300; i++) Array.Fill(new int[500_000], i);
    var nodes = new LinkedList<int>();
    for (int i = 0; i < 3_000_000; i++) { nodes.AddLast(i); if (i >= 100_000) nodes.RemoveFirst(); }
    Console.WriteLine(41 + held[7]);
OutOfMemoryException: {exhaustive: true, source: "Console.WriteLine(new long[1 << 28].Length);", verdict: MLE}
many small objects: {exhaustive: true, source: "var all = new List<int[]>();\nfor (int i = 0; i < 1_000_000; i++) all.Add(new int[120]);", verdict: MLE}
a crash in a thread:
  exhaustive: true
  source: "new Thread(() =>\n  args[1].Trim()).Start();"
  verdict: RE
  line: 2
a null reference in a static field:
  exhaustive: true
  source: "class A {\n  static int[] none;\n  static int n = none.Length;\n  static void Main() => Console.WriteLine(n);\n}"
  verdict: RE
  says: NullReferenceException
  line: 3
a failing exit status: {exhaustive: true, source: "Console.WriteLine(42);\nreturn 3;", verdict: RE}
a package that is not offered: {exhaustive: true, source: "using Newtonsoft.Json;\nJsonConvert.ToString(0);", verdict: CE, says: Only .NET's own libraries are.}
