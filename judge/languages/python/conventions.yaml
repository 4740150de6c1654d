script: true
input_words: [input(), stdin, open(0)]
entry_files: [__main__.py]
package_files: [__init__.py]
tool_imports: [unittest, pytest, hypothesis, setuptools, distutils, nox]
build_step: python.build:plan
notebook_step: python.notebook:without_magics
loader_words: [import_module, __import__, run_module]
encoding_line: '(?:[ \t\f]*(?:#.*)?\r?\n)??[ \t\f]*#.*?coding[:=][ \t]*([-\w.]+)'  # PEP 263
