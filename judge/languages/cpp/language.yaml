name: C++
order: 3
extensions: [.cpp, .cc, .cxx, .c++]
companions: [.h, .hpp, .hh]
lexer: cpp
grammar: tree_sitter_cpp
install: "Install g++: `apt install build-essential` or `dnf install gcc-c++`."
locate:
  command: [g++, -print-search-dirs]
  home: '^install: (.*?)/lib(?:64)?/gcc/'
  version: ["{home}/bin/g++", --version]
reads: ["{home}/lib", "{home}/lib64"]
compiler_reads: ["{home}/bin", "{home}/libexec", "{home}/include", /usr/include]
# g++ takes a precompiled header only in place of the very same first include, so none changes a program.
setup:
  files:
    all.h: "#include <bits/stdc++.h>\n"
    streams.h: "#include <iostream>\n"
    # A second include looks for a real header beside the precompiled one.
    headers/bits/stdc++.h: "#include_next <bits/stdc++.h>\n"
    headers/iostream: "#include_next <iostream>\n"
  commands:
    - ["{home}/bin/g++", -std=gnu++20, -O2, -g1, -pthread, -DONLINE_JUDGE, -c, all.h, -o, headers/bits/stdc++.h.gch]
    - ["{home}/bin/g++", -std=gnu++20, -O2, -g1, -pthread, -DONLINE_JUDGE, -c, streams.h, -o, headers/iostream.gch]
options:
  - [-static, -fuse-ld=gold]
  - [-static]
  - [-no-pie]
# What older standards accept: `cin >> pointer`, a global named `size` or `byte`, and `gets`. The last to match wins.
retry_when:
  'no match for .operator>>.*char\*|reference to .\w+. is ambiguous': [-std=gnu++17]
  'reference to .(size|data|empty|byte|gcd|lcm|sample|apply|any|beta). is ambiguous': [-std=gnu++14]
  '.gets. was not declared': [-std=gnu++11]
  'relocation (overflow|truncated)': [-mcmodel=medium]  # arrays of over 2 GiB
compile:
  ["{home}/bin/g++", -std=gnu++20, -O2, -g1, -pipe, -fmax-errors=20, -DONLINE_JUDGE, -isystem, "{prepared}/headers",
   "{options}", "{sources}", -pthread, -o, program]
included: '^[ \t]*#[ \t]*include[ \t]*"([^"\n]+)"'
out_of_memory: "instance of 'std::bad_alloc'"
crash_site: '([^\s:]+):(\d+)'
line_of_address: [addr2line, -i, -e, program, "{address}"]
hints:
  '(?i)(conio|windows|dos|stdafx|pch)\.h: No such file':
    That header exists only on Windows. Use the standard library alone.
self_test: |
  #include <bits/stdc++.h>
  int main() {
      int a, b;
      std::cin >> a >> b;
      std::thread([&] { std::cout << a + b << '\n'; }).join();
  }
