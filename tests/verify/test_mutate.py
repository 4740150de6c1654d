from judge.languages.source import Source
from judge.verify.mutate import mutants_of


def changed_lines(language, text):
    return {mutant.after for mutant in mutants_of(Source(language, {"model": text.encode()}))}


def test_python_loses_guards_bounds_and_statements():
    text = 'print("é < 1")  # a < 1\nif "é" and a <= b < c:\n    pass\nmoves = [(a, b), (c, d)]\n'
    assert changed_lines("python", text) == {
        "pass  # a < 1",
        "if True:",
        "if False:",
        'if "é" or a <= b < c:',
        "if True and a <= b < c:",
        'if "é" and True:',
        'if "é" and a < b < c:',
        'if "é" and a <= b <= c:',
        'if "é" and a <= b:',
        'if "é" and b < c:',
        "moves = [(a, b)]",
        "moves = [(c, d)]",
    }


def test_other_languages_have_operators_and_numbers_changed():
    text = "#include <vector>\nbool f(P *p) { return p->a << x <= 7 && 0.5; } // 1 < 2\n"
    assert {line.partition("<< x ")[2].partition(";")[0] for line in changed_lines("cpp", text)} == {
        "< 7 && 0.5",
        "<= 6 && 0.5",
        "<= 8 && 0.5",
        "<= 7 || 0.5",
    }
