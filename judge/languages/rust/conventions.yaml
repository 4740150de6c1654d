input_words: [stdin]
one_main: true
package_files: [mod.rs]
project_files: [Cargo.toml, lib.rs]
build_step: rust.build:plan
