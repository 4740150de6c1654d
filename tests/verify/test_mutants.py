from judge.languages.source import Source
from judge.verify.mutants import chosen_mutants


def changed_lines(language, text):
    return {mutant.after for mutant in chosen_mutants(Source(language, {"model": text.encode()}))}


def test_python_loses_guards_bounds_and_statements():
    text = 'print("é < 1")  # a < 1\nif "é" and a <= b < c:\n    go()\nmoves = [(a, b), (c, d)]\n'
    assert changed_lines("python", text) >= {
        "# a < 1",
        "pass",
        'if "é" or a <= b < c:',
        "if a <= b < c:",
        'if "é":',
        'if "é" and a < b < c:',
        'if "é" and a <= b <= c:',
        'if "é" and a <= b:',
        'if "é" and b < c:',
        "moves = [(a, b)]",
        "moves = [(c, d)]",
    }


def test_comments_strings_and_includes_are_left_alone():
    text = '#include <vector>\nbool f(P *p) { return p->a <= 7 && g("1 < 2"); } // 1 < 2\n'
    lines = changed_lines("cpp", text)
    assert {line.partition("p->a ")[2].partition(" g(")[0] for line in lines} >= {
        "< 7 &&",
        "<= 6 &&",
        "<= 7 ||",
    }
    assert all(line.endswith("// 1 < 2") and ('"1 < 2"' in line or "g(" not in line) for line in lines)


def test_a_docstring_is_not_removed():
    mutants = chosen_mutants(Source("python", {"model": b'"""Goes on."""\ngo()\n'}))
    assert [mutant.before for mutant in mutants] == ["go()"]
