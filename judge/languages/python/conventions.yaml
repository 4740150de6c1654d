script: true
input_words: [input(), stdin, open(0)]
entry_files: [__main__.py]
package_files: [__init__.py]
tool_imports: [unittest, pytest, hypothesis, parameterized, nose, setuptools, distutils, nox]
build_step: python.build:plan
notebook_step: python.notebook:without_magics
encoding_line: '(?:[ \t\f]*(?:#.*)?\r?\n)??[ \t\f]*#.*?coding[:=][ \t]*([-\w.]+)'  # PEP 263
import_line: '^[ \t]*(?:import|from) ++([\w., ]+?)(?: import\b|[;#]|$)'
standard_imports: sortedcontainers\b
stand_in: pass
tool_stand_in: >-  # an object that accepts whatever a test does with it
  ; {name} = (lambda same: type("", (), dict.fromkeys(map("__{}__".format,
  "call getattr getitem enter exit eq or".split()), same))())(lambda self, *_, **__: self)
