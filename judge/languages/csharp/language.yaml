name: C#
order: 9
aliases: ["c#", dotnet]
extensions: [.cs]
lexer: csharp
grammar: tree_sitter_c_sharp
time_factor: 2
runtime_mib: 96
install: "Install the .NET SDK, 8 or later: from dot.net, `apt install dotnet-sdk-8.0` or `dnf install dotnet-sdk-8.0`."
locate:
  command: [dotnet, --list-sdks]
  home: '\[(.*)/sdk\]$'
  version: ["{home}/dotnet", --version]
  places:
    csc: "{home}/sdk/*/Roslyn/bincore"
    references: "{home}/packs/Microsoft.NETCore.App.Ref/*/ref/*"
kind: script
# The runtime finds its stack through the map.
reads: ["{home}/dotnet", "{home}/host", "{home}/shared", /proc/self/maps]
compiler_reads: ["{csc}", "{references}"]
# The runtime would otherwise want shared memory, a socket, ICU, and 256 GiB of addresses.
environment:
  ONLINE_JUDGE: "1"
  DOTNET_EnableWriteXorExecute: "0"
  DOTNET_EnableDiagnostics: "0"
  DOTNET_SYSTEM_GLOBALIZATION_INVARIANT: "1"
  DOTNET_SYSTEM_GLOBALIZATION_PREDEFINED_CULTURES_ONLY: "0"
  DOTNET_GCHeapHardLimit: "60000000"
  DOTNET_gcServer: "0"
  DOTNET_gcConcurrent: "0"
  DOTNET_TieredPGO: "0"
  DOTNET_TC_BackgroundWorkerTimeoutMs: "0"
  DOTNET_TC_CallCountThreshold: "FFFF"  # the compiler ends before a second compile of its code would pay
  DOTNET_GCgen0size: "4000000"
run_environment:  # the numbers are hexadecimal
  DOTNET_GCHeapHardLimit: "{heap_mib:x}00000"
  DOTNET_TC_CallCountThreshold: "1E"
  DOTNET_GCgen0size: "1000000"
# Every program is started by one host, which also holds the driver of functions.
setup:
  copies: [Host.cs, Driver.cs, Nodes.cs, SharedRun.cs, ModelledConsole.cs]
  files:
    host.runtimeconfig.json: |
      {"runtimeOptions": {"rollForward": "LatestMajor", "framework": {"name": "Microsoft.NETCore.App", "version": "6.0.0"}}}
    modelled/: ""
    usings.cs: |
      #if !NO_IMPLICIT_USINGS
      global using System;
      global using System.Collections;
      global using System.Collections.Generic;
      global using System.IO;
      global using System.Linq;
      global using System.Numerics;
      global using System.Text;
      global using System.Text.RegularExpressions;
      global using System.Threading;
      global using System.Threading.Tasks;
      #endif
  commands:
    - ["{tool}", "{csc}/csc.dll", -nologo, -noconfig, -optimize, "-lib:{references}", -r:System.Runtime.dll,
       -r:System.Collections.dll, -r:System.Collections.Immutable.dll, -r:System.Console.dll, -r:System.Memory.dll,
       -r:System.Reflection.Metadata.dll, -r:System.Runtime.Loader.dll, -r:System.Text.Encoding.Extensions.dll,
       -out:host.dll, Host.cs, Driver.cs, Nodes.cs, SharedRun.cs]
    - ["{tool}", "{csc}/csc.dll", -nologo, -noconfig, -optimize, "-r:{references}/System.Runtime.dll", -target:library,
       -out:modelled/System.Console.dll, ModelledConsole.cs]
retry_when:
  'error CS0104': [-define:NO_IMPLICIT_USINGS]  # a name is in one of those namespaces, and in the program's own
compile:
  ["{tool}", "{csc}/csc.dll", -nologo, -noconfig, -optimize, -debug:embedded, -unsafe, -warn:0, -parallel-,
   -define:ONLINE_JUDGE, '-r:"{prepared}/host.dll"', "{options}", -out:program.dll, "{prepared}/usings.cs", "{sources}"]
run: ["{tool}", "{prepared}/host.dll", "{folder}/program.dll"]
shared_run: ["{tool}", "{prepared}/host.dll", --shared, "{folder}/program.dll", "{stop_ms}", "{stop_kib}"]
out_of_memory: '^(OutOfMemoryException: |Out of memory\.)'
crash_site: ' in (.+):line (\d+)'
hints:
  '\(\d+,7\): error CS0246|error CS0234':  # column 7 follows `using `
    That package is not offered. Only .NET's own libraries are.
self_test: |
  class Sum {
      static void Main() => Console.WriteLine(Console.ReadLine().Split().Select(int.Parse).Sum());
  }
