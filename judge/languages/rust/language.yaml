name: Rust
order: 6
extensions: [.rs]
lexer: rust
grammar: tree_sitter_rust
install: "Install Rust with rustup, or `apt install rustc`, and gcc for its linker."
locate:
  command: [rustc, --print, sysroot]
  home: '^(/.*)$'
  version: ["{home}/bin/rustc", --version]
compiler_reads: ["{home}/bin", "{home}/lib", "{home}/lib64", /etc/alternatives]
options:
  - [-Ctarget-feature=+crt-static, -Crelocation-model=static, -Cstrip=symbols]
  - []
newer_standard: {--edition=2021: --edition=2024}
# The compiler names the edition for new syntax. The rest is what 2024 changed in lifetimes, slices and the prelude.
newer_standard_when: '2024|E0(373|499|502|505|506|597|700|713|716)|into_iter|Future'
compile:
  ["{home}/bin/rustc", --edition=2021, -O, -Ccodegen-units=1, --crate-name=solution, --color=never,
   -Awarnings, "{options}", "{main}", -o, program]
out_of_memory: '^memory allocation of \d+ bytes failed'
thread_error: "^thread '.* panicked at "
crash_site: '([^\s:]+):(\d+):\d+'
hints:
  can't find crate|undeclared crate|unlinked crate|missing crate: That crate is not offered. Only the standard library is.
self_test: |
  fn main() {
      let line = std::io::stdin().lines().next().unwrap().unwrap();
      println!("{}", line.split(' ').map(|word| word.parse::<i32>().unwrap()).sum::<i32>());
  }
