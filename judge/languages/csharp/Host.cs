using System;
using System.Reflection;
using System.Runtime.Loader;

namespace Gridjudge;

/// <summary>Starts the program whose path is the first argument. After `--shared`, it makes a shared run.</summary>
static class Host {
    static int Main(string[] args) {
        if (args[0] == "--shared") {
            SharedRun.RunAll(args[1], long.Parse(args[2]), long.Parse(args[3]), args[4..]);
            return 0;
        }
        AppDomain.CurrentDomain.UnhandledException += (_, thrown) => Crash((Exception) thrown.ExceptionObject);
        return Start(AssemblyLoadContext.Default.LoadFromAssemblyPath(args[0]), args[1..]);
    }

    /// <summary>Calls the program's Main, and returns its exit status.</summary>
    public static int Start(Assembly program, string[] args) {
        Edit.Select(args);
        MethodInfo main = program.EntryPoint;
        object[] arguments = main.GetParameters().Length == 0 ? null : new object[] { args };
        return main.Invoke(null, BindingFlags.DoNotWrapExceptions, null, arguments, null) as int? ?? Environment.ExitCode;
    }

    /// <summary>Prints the error that started a crash, with the frames of the program and of what it called.</summary>
    static void Crash(Exception error) {
        while (error is TypeInitializationException or AggregateException && error.InnerException != null) {
            error = error.InnerException;
        }
        Console.Error.WriteLine($"{error.GetType().Name}: {error.Message}");
        foreach (string frame in (error.StackTrace ?? "").Split('\n')) {
            if (frame.Contains("Gridjudge") || frame.Contains("System.Reflection.") || frame.Contains("InvokeStub_")) continue;
            int path = frame.IndexOf(" in /"); // of the folder in which it was compiled
            Console.Error.WriteLine(path < 0 ? frame : $"{frame[..path]} in {frame[(frame.LastIndexOf('/') + 1)..]}");
        }
        Environment.Exit(1);
    }
}

/// <summary>The edit that a program's last argument selects. edits.yaml uses it.</summary>
public static class Edit {
    const int MaxSteps = 200_000;
    static int number, steps;

    /// <summary>A negative number comes from a shared process, where a loop must end by itself.</summary>
    public static int Number => number < 0 && ++steps > MaxSteps ? throw new TimeoutException() : Math.Abs(number);

    internal static void Select(string[] args) => (number, steps) = (args.Length > 0 && int.TryParse(args[^1], out int last) ? last : 0, 0);
}
