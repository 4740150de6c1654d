a legacy encoding, a module and deep recursion:
  encoding: latin-1
  files:
    main.rs: "// clé\nmod deep;\nfn main() { println!(\"{}\", deep::down(250_000) - 250_000 + 42); }"
    deep.rs: "pub fn down(n: u32) -> u32 { let frame = std::hint::black_box([1u32; 50]); if n == 0 { 0 } else { std::hint::black_box(down(n - 1)) + frame[7] } }"
an allocation that fails: {source: "fn main() { std::hint::black_box(vec![1u8; 1 << 40]); }", verdict: MLE}
a panic: {source: "fn main() {\n    let row: Vec<u8> = vec![];\n    println!(\"{}\", row[3]);\n}", verdict: RE, says: out of bounds, line: 3}
a panic in its only working thread:
  source: "fn main() {\n    let _ = std::thread::spawn(|| Vec::<u8>::new()[3]).join();\n}"
  verdict: RE
  says: out of bounds
  line: 2
Rust 2024: {source: "fn main() { if let Some(n) = Some(42) && n > 0 { println!(\"{n}\"); } }"}
an imported crate that is not offered: {source: "use itertools::Itertools;\nfn main() { (0..1).sorted(); }", verdict: CE, says: That crate is not offered}
