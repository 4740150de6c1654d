input_words: [cin >>, cin>>, (cin, "::cin", scanf, getchar, stdin]
imports_are_paths: true
shared_names: true
one_main: true
tool_imports: [gtest, gmock, catch2, catch.hpp, doctest, boost/test, CppUnitTest.h]
build_step: cpp.build:plan
import_line: '^[ \t]*#[ \t]*include[ \t]*([<"][^>"\n]+)'
standard_imports: >-
  (?xi) <(?!(conio|windows|dos|tchar|direct|io|process|intrin|crtdbg|sdkddkver|unity|check|cmocka)[.]h
  |gtest|gmock|catch|doctest|boost/test|criterion|CUnit) | "(bits/|std(io|lib|bool|int)|string[.]h|math[.]h|iostream)
also_links: [.c]
project_files: {"[Mm]akefile": -D, CMakeLists.txt: definitions(}
