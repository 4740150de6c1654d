Foundation, a legacy encoding and deep recursion:
  encoding: latin-1
  source: |
    import Foundation // clé
    var trail = [Int]()
    @inline(never) func down(_ n: Int) { if n > 0 { down(n - 1); trail.append(n) } }
    down(250_000)
    print(readLine()!.components(separatedBy: " ").map { Int($0)! }.reduce(trail.count - 250_000, +))
an entry point: {source: "@main struct Sum { static func main() { print(CommandLine.arguments.count + 41) } }"}
an allocation that fails: {source: "print([Int](repeating: readLine()!.count, count: 1 << 38)[9])", verdict: MLE}
an index out of range:
  source: "let row = readLine()!.split(separator: \" \")\n\nprint(row[7])"
  verdict: RE
  line: 3
a library that is not offered: {exhaustive: true, source: "import Collections\nprint(Deque([1]))", verdict: CE, says: That package is not offered}
