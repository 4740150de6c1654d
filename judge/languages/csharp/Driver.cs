using System;
using System.Collections;
using System.Collections.Generic;
using System.Globalization;
using System.IO;
using System.Reflection;
using System.Text;

namespace Gridjudge;

/// <summary>Calls a solution's methods. judge/languages/functions/wire.py describes what it reads and writes.</summary>
public sealed class Driver {
    const BindingFlags Members = BindingFlags.Public | BindingFlags.NonPublic | BindingFlags.Instance
        | BindingFlags.Static | BindingFlags.DoNotWrapExceptions;

    sealed class Callable {
        public string Name, ResultType; // a constructor has no name
        public int Changed; // the argument that is judged, or -1
        public string[] Types;
        public MethodBase Method;
        public ParameterInfo[] Parameters;
    }

    readonly List<Callable> callables = new();
    readonly StringBuilder text = new();
    readonly string stub;
    readonly Type owner;
    BinaryReader input;
    object instance;

    public Driver(Type inProgram, string ownerName, string stub) {
        this.stub = stub;
        owner = Array.Find(inProgram.Assembly.GetTypes(), type => type.Name == ownerName);
    }

    public void Declare(string name, string resultType, int changed, string[] types) =>
        callables.Add(new Callable { Name = name, ResultType = resultType, Changed = changed, Types = types });

    public void Run(Stream stdin, Stream stdout, string mark) {
        input = new BinaryReader(new BufferedStream(stdin, 1 << 16));
        text.Append('\n').Append(mark).Append('[');
        for (int left = input.ReadInt32(); left > 0; left--) {
            Callable called = callables[input.ReadInt32()];
            Write(Call(called), called.ResultType, 0);
            text.Append(left > 1 ? "," : "]\n");
        }
        stdout.Write(Encoding.UTF8.GetBytes(text.ToString()));
    }

    /// <summary>Reads one call's arguments, makes the call, and returns the value to judge.</summary>
    object Call(Callable called) {
        called.Method ??= Find(called.Name, called.Types);
        called.Parameters ??= called.Method.GetParameters();
        var arguments = new object[called.Parameters.Length];
        for (int i = 0; i < arguments.Length; i++) {
            arguments[i] = i < called.Types.Length ? Read(called.Types[i], TypeOf(called.Parameters[i])) : Type.Missing;
        }
        if (called.Method is ConstructorInfo constructor) {
            instance = constructor.Invoke(Members, null, arguments, null);
            return null;
        }
        if (instance == null && !called.Method.IsStatic) Call(new Callable { Types = Array.Empty<string>() });
        object returned = called.Method.Invoke(instance, Members, null, arguments, null);
        return called.Changed >= 0 ? arguments[called.Changed] : called.ResultType == "void" ? null : returned;
    }

    /// <summary>Finds the method or constructor that takes these types, with the fewest optional parameters.</summary>
    MethodBase Find(string name, string[] types) {
        MethodBase[] offered = name == null ? owner?.GetConstructors(Members & ~BindingFlags.Static) : owner?.GetMethods(Members);
        MethodBase best = null;
        int bestRank = int.MaxValue;
        foreach (MethodBase method in offered ?? Array.Empty<MethodBase>()) {
            if (name != null && !Plain(method.Name).Equals(Plain(name), StringComparison.OrdinalIgnoreCase)) continue;
            ParameterInfo[] parameters = method.GetParameters();
            bool fits = parameters.Length >= types.Length;
            for (int i = 0; fits && i < parameters.Length; i++) {
                fits = i < types.Length ? Fits(types[i], TypeOf(parameters[i])) : parameters[i].IsOptional;
            }
            int rank = (method.IsPublic ? 0 : 1000) + 2 * parameters.Length + (method.Name == name ? 0 : 1);
            if (fits && rank < bestRank) (best, bestRank) = (method, rank);
        }
        if (best != null) return best;
        throw new MissingMethodException($"{name ?? "The constructor"} could not be called. Declare it like this:\n\n{stub}");
    }

    static string Plain(string name) => name.Replace("_", "");

    static Type TypeOf(ParameterInfo parameter) =>
        parameter.ParameterType.IsByRef ? parameter.ParameterType.GetElementType() : parameter.ParameterType;

    static bool Fits(string type, Type wanted) {
        if (wanted.IsArray && wanted.GetArrayRank() == 2) return type.EndsWith("[][]") && Fits(type[..^4], wanted.GetElementType());
        if (type.EndsWith(']')) return ItemType(wanted) is Type item && Fits(type[..^2], item);
        return type switch {
            "int" => wanted == typeof(int) || wanted == typeof(long),
            "long" => wanted == typeof(long),
            "double" => wanted == typeof(double),
            "bool" => wanted == typeof(bool),
            "char" => wanted == typeof(char),
            "string" => wanted == typeof(string),
            _ => Nodes.Of(wanted).Fits(type),
        };
    }

    /// <summary>Returns the type of the items of an array, or of what a List can be given as.</summary>
    static Type ItemType(Type wanted) {
        if (wanted.IsArray) return wanted.GetElementType();
        if (wanted.GenericTypeArguments.Length != 1) return null;
        return wanted.IsAssignableFrom(ListOf(wanted.GenericTypeArguments[0])) ? wanted.GenericTypeArguments[0] : null;
    }

    static Type ListOf(Type item) => typeof(List<>).MakeGenericType(item);

    object Read(string type, Type wanted) => type switch {
        "int" => wanted == typeof(int) ? input.ReadInt32() : (object) (long) input.ReadInt32(),
        "long" => input.ReadInt64(),
        "double" => input.ReadDouble(),
        "bool" => input.ReadBoolean(),
        "char" => (char) input.ReadByte(),
        "string" => Encoding.UTF8.GetString(input.ReadBytes(input.ReadInt32())),
        "ListNode" => Nodes.Of(wanted).List(ReadInts()),
        "TreeNode" => Nodes.Of(wanted).Tree(ReadInts(), ReadInts()),
        _ when wanted.IsArray && wanted.GetArrayRank() == 2 => ReadRectangle(type, wanted.GetElementType()),
        _ when wanted.IsArray => ReadArray(type[..^2], wanted.GetElementType()),
        _ => Activator.CreateInstance(ListOf(ItemType(wanted)), new object[] { ReadArray(type[..^2], ItemType(wanted)) }),
    };

    int[] ReadInts() {
        var items = new int[input.ReadInt32()];
        Buffer.BlockCopy(input.ReadBytes(4 * items.Length), 0, items, 0, 4 * items.Length);
        return items;
    }

    Array ReadArray(string type, Type item) {
        if (item == typeof(int)) return ReadInts();
        if (item == typeof(char)) return Encoding.ASCII.GetChars(input.ReadBytes(input.ReadInt32()));
        Array items = Array.CreateInstance(item, input.ReadInt32());
        for (int i = 0; i < items.Length; i++) items.SetValue(Read(type, item), i);
        return items;
    }

    Array ReadRectangle(string type, Type item) {
        var rows = (Array[]) ReadArray(type[..^2], item.MakeArrayType());
        Array cells = Array.CreateInstance(item, rows.Length, rows.Length == 0 ? 0 : rows[0].Length);
        for (int r = 0; r < rows.Length; r++) {
            if (rows[r].Length != rows[0].Length) throw new ArgumentException("The rows differ in length. Take [][], not [,].");
            for (int c = 0; c < rows[r].Length; c++) cells.SetValue(rows[r].GetValue(c), r, c);
        }
        return cells;
    }

    void Write(object value, string type, int depth) {
        if (type is "ListNode" or "TreeNode" && (value == null || Nodes.Of(value.GetType()).Fits(type))) {
            Nodes.Write(value, type, text);
        } else if (value is null or bool) {
            text.Append(value == null ? "null" : (bool) value ? "true" : "false");
        } else if (value is string or char or StringBuilder) {
            WriteString(value.ToString());
        } else if (value is IFormattable number && (value.GetType().IsPrimitive || value is decimal)) {
            text.Append(number.ToString(null, CultureInfo.InvariantCulture));
        } else if (value is IEnumerable items and not IDictionary && depth < 3) {
            string item = type.EndsWith(']') ? type[..^2] : "", separator = "";
            text.Append('[');
            foreach (object each in items is Array { Rank: 2 } cells ? RowsOf(cells) : items) {
                text.Append(separator);
                Write(each, item, depth + 1);
                separator = ",";
            }
            text.Append(']');
        } else {
            text.Append("{\"other\":");
            WriteString($"a value of type {value.GetType().Name}");
            text.Append('}');
        }
    }

    static IEnumerable RowsOf(Array cells) {
        for (int r = 0; r < cells.GetLength(0); r++) {
            var row = new object[cells.GetLength(1)];
            for (int c = 0; c < row.Length; c++) row[c] = cells.GetValue(r, c);
            yield return row;
        }
    }

    void WriteString(string value) {
        text.Append('"');
        foreach (char c in value) {
            if (c >= ' ' && c != '"' && c != '\\') text.Append(c);
            else text.Append("\\u").Append(((int) c).ToString("x4"));
        }
        text.Append('"');
    }
}
