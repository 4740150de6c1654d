input_words: [stdin]
one_main: true
package_files: [mod.rs]
project_files: {lib.rs: "", Cargo.toml: ""}
build_step: rust.build:plan
import_line: '^(?:pub )?(?:use|extern crate) +(\w+)'
standard_imports: (std|core|alloc)\b
