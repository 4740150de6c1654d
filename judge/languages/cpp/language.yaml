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
compiler_reads: ["{home}/bin", "{home}/libexec", "{home}/include", /usr/include, "{tool}",
                 "{home}/*-linux-gnu"]  # the last is conda's sysroot
# g++ takes a precompiled header only in place of the very same first include, so none changes a program.
setup:
  files:
    # Turns `void main(...)` into a function of another name, which a real `main` calls.
    void-main.h: &void-main |
      inline void gridjudge_call(void (*run)(), int, char **) { run(); }
      template <class Words> void gridjudge_call(void (*run)(int, Words), int count, char **words) {
          run(count, (Words)words);
      }
      #define main(...) gridjudge_main(__VA_ARGS__); \
          int (main)(int count, char **words) { gridjudge_call(gridjudge_main, count, words); } \
          void gridjudge_main(__VA_ARGS__)
    # Every compile would instantiate the templates that these rare headers use, so their include guards keep them out.
    # A program that needs one is compiled with the first macro, for which g++ reads the real <bits/stdc++.h>.
    all.h: |
      #ifndef GRIDJUDGE_WHOLE_LIBRARY
      #define _GLIBCXX_BITS_SPECFUN_H
      #define _GLIBCXX_FILESYSTEM
      #define _GLIBCXX_FUTURE
      #endif
      #include <bits/stdc++.h>
      #undef _GLIBCXX_FILESYSTEM
      #undef _GLIBCXX_FUTURE
      #include "instantiate.h"
    streams.h: "#include <iostream>\n#include \"instantiate.h\"\n"
    # The headers use strings of five kinds, and g++ leaves instantiating their members to each program's compile.
    # Evaluating the members here puts them in the precompiled header. This declares nothing, and cannot fail.
    instantiate.h: |
      #if __cpp_lib_constexpr_string >= 201907L && __cpp_char8_t
      static_assert(0 <= __builtin_constant_p([](auto... letters) {
          return ([](auto letter) {
              std::basic_string<decltype(letter)> a, b(40, letter), c(b.data(), 20), d(b.c_str()), e(b.begin(), b.end());
              std::basic_string<decltype(letter)> f(b), g(std::move(f));
              a.resize(50), a.append(b).append(b.c_str()).append(b.data(), 30).append(2, letter).push_back(letter);
              a.assign(b), a.insert(0, b), a.reserve(500), a += letter, a += c, c = a.substr(1, 2), a.swap(d), e.clear();
              return a.front() == a.back() && !a.empty();
          }(letters) && ...);
      }('a', L'a', u8'a', u'a', U'a')));
      #endif
    # A second include looks for a real header beside the precompiled one.
    headers/bits/stdc++.h: "#include_next <bits/stdc++.h>\n"
    headers/iostream: "#include_next <iostream>\n"
  commands:
    - ["{tool}", -std=gnu++20, -O2, -g1, -fsigned-char, -pthread, -DONLINE_JUDGE, -c, all.h, -o, headers/bits/stdc++.h.gch]
    - ["{tool}", -std=gnu++20, -O2, -g1, -fsigned-char, -pthread, -DONLINE_JUDGE, -c, streams.h, -o, headers/iostream.gch]
options:
  - [-static, -fuse-ld=gold, -fno-use-linker-plugin, "-Wl,--build-id=none,--no-mmap-output-file"]
  - [-static]
  - [-no-pie]
options_when:  # <chrono> declares this namespace too, so an error need not name it
  '\bfilesystem\s*(::|;)': [-DGRIDJUDGE_WHOLE_LIBRARY]
# First, the other names that all.h leaves out.
# Then what older standards accept: `cin >> pointer`, a global named `size` or `byte`, and `gets`. The last to match wins.
retry_when:
  ? >-
    (?x) error:\ .*(\b((shared_)?future(_status|_errc|_error|_category)?|promise|async|packaged_task|launch|beta[fl]?)\b
    |laguerre|legendre|ellint|bessel|neumann|expint|hermite|riemann_zeta|hyperg|airy_)
  : [-DGRIDJUDGE_WHOLE_LIBRARY]
  &own-int 'gridjudge_driver\S* error:[\s\S]*vector<': [-DGRIDJUDGE_OWN_INT]  # see driver.jinja
  'main. must return .int': [-include, "{prepared}/void-main.h"]
  'no match for .operator>>.*char\*|reference to .\w+. is ambiguous': [-std=gnu++17]
  'reference to .(size|data|empty|byte|gcd|lcm|sample|apply|any|beta). is ambiguous': [-std=gnu++14]
  '.gets. was not declared': [-std=gnu++11]
  'relocation (overflow|truncated)': [-mcmodel=medium]  # arrays of over 2 GiB
newer_standard: {-std=gnu++20: -std=gnu++2b}  # C++23, by the name that older compilers know too
# That try has no precompiled header. It is left out if all errors are slips of syntax or names that C++23 lacks too.
newer_standard_when: >-
  (?x) error:\ (?!expected\ |stray\ |missing\ terminating|\S+\ was\ not\ declared|use\ of\ undeclared\ identifier)
  |[Cc]\+\+2[3b] |\b(print|println|vprint_\w+|unexpect\w*|generator|flat_\w+|mdspan|\w*extents|\w*spanstream|stacktrace
  |to_underlying|unreachable|byteswap|move_only_function|invoke_r|forward_like|bind_back|from_range|\w*out_ptr
  |b?float[0-9]+_t|is_scoped_enum\w*|\w*const_iterator|fold_\w+|find_last\w*|contains\w*|(starts|ends)_with|iota
  |zip\w*|enumerate|adjacent\w*|pairwise\w*|chunk\w*|slide|stride|repeat|cartesian_product|join_with|as_const|as_rvalue
  |consteval)\b |\b(expected|to)\s*< |\bauto\s*[({] |\(\s*this\s+\w
compile:
  ["{tool}", -std=gnu++20, -O2, -g1, -fsigned-char, -pipe, -fmax-errors=20, -DONLINE_JUDGE, -isystem, "{prepared}/headers",
   "{options}", "{sources}", -pthread, -o, program]
out_of_memory: "instance of 'std::bad_alloc'"
crash_site: '([^\s:]+):(\d+)'
line_of_address: [addr2line, -i, -e, program, "{address}"]
hints:
  '(?i)(conio|windows|dos|stdafx|pch)\.h(: No such file|. file not found)':
    That header exists only on Windows. Use the standard library alone.
  '(?i)fatal error: (?!.?(conio|windows|dos|stdafx|pch)\.h).*(No such file|file not found)':
    That header is not offered. Only the standard library is, and your own files.
self_test: |
  #include <bits/stdc++.h>
  int main() {
      int a, b;
      std::cin >> a >> b;
      std::thread([&] { std::cout << a + b << '\n'; }).join();
  }
fallbacks:
  - &clang
    locate:
      command: [clang++, -print-resource-dir]
      home: '^(.*)/lib(?:64)?/clang/'
      version: ["{on_path}", --version]
    setup:
      files:
        void-main.h: *void-main
        # For libc++, which has no such header.
        headers/bits/stdc++.h: |
          #include <algorithm>
          #include <array>
          #include <bitset>
          #include <cassert>
          #include <cctype>
          #include <cfloat>
          #include <chrono>
          #include <climits>
          #include <cmath>
          #include <complex>
          #include <cstdint>
          #include <cstdio>
          #include <cstdlib>
          #include <cstring>
          #include <ctime>
          #include <deque>
          #include <forward_list>
          #include <fstream>
          #include <functional>
          #include <iomanip>
          #include <iostream>
          #include <iterator>
          #include <limits>
          #include <list>
          #include <map>
          #include <memory>
          #include <numeric>
          #include <optional>
          #include <queue>
          #include <random>
          #include <regex>
          #include <set>
          #include <sstream>
          #include <stack>
          #include <stdexcept>
          #include <string>
          #include <thread>
          #include <tuple>
          #include <unordered_map>
          #include <unordered_set>
          #include <utility>
          #include <vector>
    compile:
      ["{tool}", -std=gnu++20, -O2, -gline-tables-only, -gdwarf-4, -fsigned-char, -pipe, -Qunused-arguments,
       -Wno-c++11-narrowing, -DONLINE_JUDGE, -idirafter, "{prepared}/headers", "{options}", "{sources}", -pthread,
       -o, program]
    retry_when:
      *own-int : [-DGRIDJUDGE_OWN_INT]
      'main. must return .int': [-include, "{prepared}/void-main.h"]
      'invalid operands .*istream.*char \*|reference to .\w+. is ambiguous': [-std=gnu++17]
      'reference to .(size|data|empty|byte|gcd|lcm|sample|apply|any|beta). is ambiguous': [-std=gnu++14]
      'undeclared identifier .gets': [-std=gnu++11]
      'relocation .*(overflow|truncated|out of range)': [-mcmodel=medium]
  - <<: *clang  # installed under the name g++, as on macOS
    locate:
      command: [g++, -print-resource-dir]
      home: '^(.*)/lib(?:64)?/clang/'
      version: ["{on_path}", --version]
