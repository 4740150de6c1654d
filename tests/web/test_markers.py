"""The editor's markers, from what real compilers and runtimes print."""

import pytest

from judge.judging import judge
from judge.languages.catalog import languages
from judge.languages.source import Source
from judge.problem.catalog import load_problem
from judge.web.markers import markers_of


def slow(*values):
    return pytest.param(*values, marks=pytest.mark.exhaustive)


# Each fault is on line 3.
@pytest.mark.parametrize(
    ("language", "code", "words"),
    [
        ("python", "def twice(n):\n    n += n\n    return n +\n", "SyntaxError"),
        ("python", "import json\ndef read(n):\n    return json.loads('')\ndef twice(n):\n    return read(n)\n", "JSONDecodeError"),
        ("c", "int twice(int n) {\n  n += n;\n  return nope;\n}\n", "nope"),
        slow("c", "int main() {\n  volatile int *p = 0;\n  *p = 1;\n}\n", "Crashes"),
        slow("cpp", "#include <vector>\nint twice(int n) {\n  std::vector<int> v; v.push_back(\"x\");\n  return n;\n}\n", "push_back"),
        slow("java", "class Solution {\n  int twice(int n) {\n    return nope;\n  }\n}\n", "cannot find symbol"),
        slow("java", "public class Doubler {\n  public static void main(String[] a) {\n    Integer.parseInt(\"x\");\n  }\n}\n", "NumberFormat"),
        slow("javascript", "function twice(n) {\n  n += n;\n  return n +;\n}\n", "SyntaxError"),
        slow("javascript", "function twice(n) {\n  n = null;\n  return n.x;\n}\n", "TypeError"),
        slow("rust", "fn main() {\n  let n = 1;\n  let s: String = n;\n}\n", "mismatched types"),
        slow("rust", "fn main() {\n  let v: Vec<i32> = vec![];\n  println!(\"{}\", v[0]);\n}\n", "out of bounds"),
        slow("swift", "let n = 1\n\nprint(nope)\n", "nope"),
    ],
)  # fmt: skip
def test_an_error_is_marked_on_its_line(spec, sandbox, language, code, words):
    problem = load_problem(str(spec(function="twice(n: int) -> int")), sandbox=sandbox)
    source = Source(language, {f"solution{languages()[language].extensions[0]}": code.encode()})
    result = judge(problem, source, sandbox, samples_only=True)
    errors = [marker for marker in markers_of(result) if marker.severity == "error"]
    assert {marker.line for marker in errors} == {3}, result
    assert words in errors[0].message
