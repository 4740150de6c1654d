input_words: [Console.Read, Console.In, OpenStandardInput]
shared_names: true
one_main: true
tool_imports: [Xunit, NUnit, Microsoft.VisualStudio.TestTools]
build_step: csharp.build:plan
project_files: {"*.csproj": "<Using "}
never_built: AssemblyInfo[.]
import_line: '^[ \t]*using[ \t]+([\w.]+)[ \t]*;'
standard_imports: System\b(?![.](Windows|Web|Drawing|Runtime[.](Remoting|InteropServices[.]WindowsRuntime))\b)
