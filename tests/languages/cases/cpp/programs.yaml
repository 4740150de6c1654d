deep recursion, threads and a huge array:
  source: |
    #include <bits/stdc++.h>
    using namespace std;
    int grid[20000][20000];
    int down(int n) { volatile char frame[400]; frame[0] = 1; return n ? down(n - 1) + frame[0] : 0; }
    int main() {
        cin >> grid[0][0] >> grid[9][9];
        vector<thread> threads;
        for (int i = 0; i < 16; i++) threads.emplace_back(down, 1000);
        for (auto &each : threads) each.join();
        cout << down(250000) - 250000 + grid[0][0] + grid[9][9] << endl;
    }
names that only other headers would take:
  source: "#include <iostream>\nusing namespace std;\nint y1 = 40, queue = 2;\nint main() { cout << y1 + queue; }"
a new that fails: {source: "char *volatile p;\nint main() { p = new char[1L << 40]; }", verdict: MLE}
an exception: {source: "#include <bits/stdc++.h>\nint main() { return std::vector<int>().at(1); }", verdict: RE, says: out_of_range, never_says: denied}
precompiled headers included again:
  source: "#include <iostream>\n#include <bits/stdc++.h>\n#include <iostream>\nint main() { std::cout << 42; }"
rare parts of the library, by the one header:
  source: |
    #include <bits/stdc++.h>
    using namespace std;
    int main() { cout << async([] { return 40; }).get() + 2 * legendre(1, 1.0); }
a rare part of the library that no error names:
  source: |
    #include <bits/stdc++.h>
    using namespace std::filesystem;
    int main() { std::cout << path("a/42").filename().string(); }
a rare part of the library, by its own header:
  source: "#include <bits/stdc++.h>\n#include <future>\nint main() { std::cout << std::async([] { return 42; }).get(); }"
a macro ahead of the precompiled header:
  source: "#define NDEBUG\n#include <iostream>\n#include <cassert>\nint main() { assert(0); std::cout << 42; }"
the C++ of other years:
  source: |
    #include <iostream>
    using namespace std;
    int size;
    char row[9];
    int main() { cin >> size >> (row + 1); cout << size + row[1] - '0'; }
void main: {source: "#include <cstdio>\nvoid main() { std::puts(\"42\"); return; }"}
a hundred threads, and a signed char:
  source: |
    #include <cstdio>
    #include <pthread.h>
    pthread_t threads[100];
    int main() {
        for (auto &each : threads) if (pthread_create(&each, 0, [](void *) -> void * { return 0; }, 0)) return 1;
        std::printf("%d", 43 + (char)255);
    }
C++23: {exhaustive: true, source: "#include <cstdio>\n#include <string>\nint main() { printf(\"%d\", 41 + std::string(\"ab\").contains('b')); }"}
a library that is not offered: {source: "#include <atcoder/all>", verdict: CE, says: That header is not offered}
