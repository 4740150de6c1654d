# A shared process must finish every input of the programs under `modelled`, and none of the others.

modelled:
  own static state, a record and an iterator: |
    Console.WriteLine($"{++State.Calls} {new Cell(Console.ReadLine())} é {State.Twice().Sum()}");
    Console.Error.Write("{0}", Console.In.ReadToEnd());
    record Cell(string Text);
    static class State {
        public static int Calls;
        public static IEnumerable<int> Twice() { yield return Calls; yield return Calls; }
    }
  a reader on the input stream: Console.Write(new StreamReader(Console.OpenStandardInput(), Encoding.UTF8).ReadLine());
  writers that are closed, replaced, or never flushed: |
    using (var output = new StreamWriter(Console.OpenStandardOutput())) output.Write(Console.OpenStandardInput().ReadByte());
    Console.Write(1.5);
    Console.SetOut(new StreamWriter(Console.OpenStandardOutput()));
    Console.WriteLine("lost");

not modelled:
  a failing exit: Console.WriteLine(1); return 3;
  an exception after the answer: Console.WriteLine(1); throw new InvalidOperationException();
  a variable of the process: Environment.SetEnvironmentVariable("seen", "yes");
  a thread: new Thread(() => Console.WriteLine(1)).Start();
  a caught refusal: "void Clear() => Console.ResetColor(); try { Clear(); } catch { Console.WriteLine(1); }"
  standard input by its path: Console.WriteLine(new StreamReader("/dev/stdin").Read());
