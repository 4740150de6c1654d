input_words: [Console.Read, Console.In, OpenStandardInput]
shared_names: true
one_main: true
tool_imports: [Xunit, NUnit, Microsoft.VisualStudio.TestTools]
build_step: csharp.build:plan
