using System;
using System.Buffers.Binary;
using System.IO;
using System.Reflection;
using System.Reflection.Metadata;
using System.Reflection.Metadata.Ecma335;
using System.Reflection.PortableExecutable;
using System.Runtime.Loader;

namespace Gridjudge;

/// <summary>
/// Runs one program on many inputs, each with a fresh copy of its assembly and a modelled Console.
/// The protocol is in judge/languages/shared_process.py. Whatever is not a clean run ends the process.
/// </summary>
sealed class SharedRun : AssemblyLoadContext {
    // The parts of .NET that keep nothing from one run for the next.
    const string Namespaces = " System System.Collections System.Collections.Generic System.Collections.ObjectModel"
        + " System.Collections.Immutable System.Linq System.Numerics System.Text System.Text.RegularExpressions"
        + " System.Runtime.CompilerServices Gridjudge ";
    const string Types = " Stream BufferedStream MemoryStream TextReader TextWriter StreamReader StreamWriter StringReader"
        + " StringWriter BinaryReader Stopwatch Debug CultureInfo NumberStyles CollectionsMarshal MemoryMarshal ";
    const string TypesLeftOut = " AppContext AppDomain GC Activator ParallelEnumerable ";
    const string TypesThatOpenFiles = " StreamReader StreamWriter "; // /dev/stdin would hold every input
    const string TypesInPart = " Environment CultureInfo Type ";
    const string TheirMembers = " get_NewLine get_CurrentManagedThreadId GetEnvironmentVariable get_InvariantCulture"
        + " GetTypeFromHandle op_Equality op_Inequality ";

    static readonly Assembly ModelledConsole = new AssemblyLoadContext("console")
        .LoadFromAssemblyPath(Path.Combine(AppContext.BaseDirectory, "modelled", "System.Console.dll"));

    protected override Assembly Load(AssemblyName name) => name.Name == "System.Console" ? ModelledConsole : null;

    public static void RunAll(string path, long stopMs, long stopKib, string[] screening) {
        long deadline = Environment.TickCount64 + stopMs;
        if (!IsModelled(File.ReadAllBytes(path))) return;
        // The program must not catch what a member that is not modelled throws, or go on in a fuller heap.
        AppDomain.CurrentDomain.FirstChanceException += (_, thrown) => {
            if (thrown.Exception is MissingMemberException or TypeLoadException or OutOfMemoryException) Environment.Exit(0);
        };
        AppDomain.CurrentDomain.UnhandledException += (_, _) => Environment.Exit(0);
        var connect = ModelledConsole.GetType("System.Console").GetMethod("Connect").CreateDelegate<Action<byte[], Stream, Stream>>();
        var inputs = new BinaryReader(new BufferedStream(Console.OpenStandardInput()));
        Stream results = Console.OpenStandardOutput();
        int index = 0;
        for (byte[] length; (length = inputs.ReadBytes(4)).Length == 4;) {
            MemoryStream stdout = new(), stderr = new();
            connect(inputs.ReadBytes(BinaryPrimitives.ReadInt32BigEndian(length)), stdout, stderr);
            Assembly program = new SharedRun().LoadFromAssemblyPath(path);
            if (screening.Length > 0) Screen(program, screening[index++]);
            else if (Host.Start(program, Array.Empty<string>()) != 0) return;
            foreach (byte[] output in new[] { stdout.ToArray(), stderr.ToArray() }) {
                BinaryPrimitives.WriteInt32BigEndian(length, output.Length);
                results.Write(length);
                results.Write(output);
            }
            if (Environment.TickCount64 > deadline || GC.GetTotalMemory(false) > stopKib * 1024 / 2) return;
        }
    }

    static void Screen(Assembly program, string argument) {
        try {
            Host.Start(program, new[] { argument });
        } catch (Exception) {
            // Its output so far is its result.
        }
    }

    static bool IsModelled(byte[] program) {
        using var file = new PEReader(new MemoryStream(program));
        MetadataReader metadata = file.GetMetadataReader();
        bool Has(string words, StringHandle word) => words.Contains($" {metadata.GetString(word)} ");
        foreach (TypeReferenceHandle handle in metadata.TypeReferences) {
            TypeReference type = metadata.GetTypeReference(handle);
            string name = metadata.GetString(type.Name);
            bool isHarmless = type.Namespace.IsNil || name.EndsWith("Attribute") || name.EndsWith("Exception")
                || name == "SecurityAction" || Has(Types, type.Name);
            if (!isHarmless && (!Has(Namespaces, type.Namespace) || Has(TypesLeftOut, type.Name))) return false;
        }
        foreach (MemberReferenceHandle handle in metadata.MemberReferences) {
            MemberReference member = metadata.GetMemberReference(handle);
            if (metadata.GetString(member.Name) is "Finalize" or "Intern" or "IsInterned") return false;
            if (member.Parent.Kind != HandleKind.TypeReference) continue;
            StringHandle owner = metadata.GetTypeReference((TypeReferenceHandle) member.Parent).Name;
            if (Has(TypesInPart, owner) && !Has(TheirMembers, member.Name)) return false;
            if (Has(TypesThatOpenFiles, owner) && TakesPath(metadata, member)) return false;
        }
        return metadata.GetTableRowCount(TableIndex.ImplMap) == 0; // it calls no native code
    }

    /// <summary>Whether a member is a constructor whose first parameter is a string.</summary>
    static bool TakesPath(MetadataReader metadata, MemberReference member) {
        if (metadata.GetString(member.Name) != ".ctor") return false;
        BlobReader signature = metadata.GetBlobReader(member.Signature);
        signature.ReadSignatureHeader();
        int parameters = signature.ReadCompressedInteger();
        signature.ReadSignatureTypeCode(); // of the result
        return parameters > 0 && signature.ReadSignatureTypeCode() == SignatureTypeCode.String;
    }
}
