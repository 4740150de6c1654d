using System.IO;

namespace System;

/// <summary>Takes the place of .NET's Console in a shared run. A member that it lacks ends that run.</summary>
public static class Console {
    static Stream input, output, errors;

    public static TextReader In { get; private set; }
    public static TextWriter Out { get; private set; }
    public static TextWriter Error { get; private set; }

    public static void Connect(byte[] stdin, Stream stdout, Stream stderr) {
        (input, output, errors) = (new MemoryStream(stdin), stdout, stderr);
        In = new StreamReader(OpenStandardInput(), Text.Encoding.Default, false, 4096);
        Out = new StreamWriter(OpenStandardOutput()) { AutoFlush = true };
        Error = new StreamWriter(OpenStandardError()) { AutoFlush = true };
    }

    public static Stream OpenStandardInput() => new Handle(input);
    public static Stream OpenStandardOutput() => new Handle(output);
    public static Stream OpenStandardError() => new Handle(errors);
    public static Stream OpenStandardInput(int size) => OpenStandardInput();
    public static Stream OpenStandardOutput(int size) => OpenStandardOutput();
    public static void SetIn(TextReader reader) => In = reader;
    public static void SetOut(TextWriter writer) => Out = writer;
    public static int Read() => In.Read();
    public static string ReadLine() => In.ReadLine();

    public static void Write(bool value) => Out.Write(value);
    public static void Write(char value) => Out.Write(value);
    public static void Write(char[] value) => Out.Write(value);
    public static void Write(int value) => Out.Write(value);
    public static void Write(uint value) => Out.Write(value);
    public static void Write(long value) => Out.Write(value);
    public static void Write(ulong value) => Out.Write(value);
    public static void Write(float value) => Out.Write(value);
    public static void Write(double value) => Out.Write(value);
    public static void Write(decimal value) => Out.Write(value);
    public static void Write(string value) => Out.Write(value);
    public static void Write(object value) => Out.Write(value);
    public static void Write(string format, object a) => Out.Write(format, a);
    public static void Write(string format, object a, object b) => Out.Write(format, a, b);
    public static void Write(string format, object a, object b, object c) => Out.Write(format, a, b, c);

    public static void WriteLine(bool value) => Out.WriteLine(value);
    public static void WriteLine(char value) => Out.WriteLine(value);
    public static void WriteLine(char[] value) => Out.WriteLine(value);
    public static void WriteLine(int value) => Out.WriteLine(value);
    public static void WriteLine(uint value) => Out.WriteLine(value);
    public static void WriteLine(long value) => Out.WriteLine(value);
    public static void WriteLine(ulong value) => Out.WriteLine(value);
    public static void WriteLine(float value) => Out.WriteLine(value);
    public static void WriteLine(double value) => Out.WriteLine(value);
    public static void WriteLine(decimal value) => Out.WriteLine(value);
    public static void WriteLine(string value) => Out.WriteLine(value);
    public static void WriteLine(object value) => Out.WriteLine(value);
    public static void WriteLine(string format, object a) => Out.WriteLine(format, a);
    public static void WriteLine(string format, object a, object b) => Out.WriteLine(format, a, b);
    public static void WriteLine(string format, object a, object b, object c) => Out.WriteLine(format, a, b, c);
    public static void WriteLine() => Out.WriteLine();

    /// <summary>Like a real standard stream, it cannot seek, and closing it leaves the others open.</summary>
    sealed class Handle : Stream {
        Stream inner;

        public Handle(Stream inner) => this.inner = inner;

        Stream Open => inner ?? throw new ObjectDisposedException(null);
        public override bool CanRead => inner == input;
        public override bool CanWrite => inner != null && inner != input;
        public override bool CanSeek => false;
        public override long Length => throw new NotSupportedException();
        public override long Position { get => Length; set => SetLength(value); }
        public override long Seek(long offset, SeekOrigin origin) => Length;
        public override void SetLength(long value) => throw new NotSupportedException();
        public override int Read(byte[] buffer, int offset, int count) => Open.Read(buffer, offset, count);
        public override void Write(byte[] buffer, int offset, int count) => Open.Write(buffer, offset, count);
        public override void Flush() { }
        protected override void Dispose(bool disposing) => inner = null;
    }
}
