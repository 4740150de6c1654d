"""A statement loses nothing in the terminal, and can run or fetch nothing in a page."""

import subprocess
import sys

import pytest
from rich.console import Console

from judge.problem.markdown import pictures_under
from judge.report.prose import markdown
from judge.report.terminal.statement import Prose


def shown(text):
    console = Console(width=200, color_system=None)
    with console.capture() as captured:
        console.print(Prose(text))
    return captured.get().strip()


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("10<sup>9</sup> 2<sup>k<sub>1</sub>+j</sup> vector<int> <b>v</b>", "10⁹ 2^(k₁+j) vector<int> v"),
        ("2*3*4, rows*cols*(k+1), 2**31 to 2**63", "2*3*4, rows*cols*(k+1), 2**31 to 2**63"),
        ("the *k*th of **at most N*M** cells, 答案**取模**后", "the kth of at most N*M cells, 答案取模后"),
        ("<div>\nkept\n</div>", "<div> kept </div>"),
        (r"$1 \le N, M \le 2 \cdot 10^{18}$", "1 ≤ N, M ≤ 2 · 10¹⁸"),
        (r"$a_{i+1} * b_i$ and $c * d$", "a_(i+1) * b_i and c * d"),
        (r"$\{x_1, \dots, x_n\}$", "{x₁, …, x_n}"),
        (r"$a \not= \overline{bc} + \vec v$", "a ≠ b\u0305c\u0305+v\u20d7"),
        (r"$$\frac{a+b}{2} \sqrt{n}$$", "((a+b)/2)√(n)"),
        (r"$\mystery{x}$ $x^$", r"\mystery x x^"),
        ("$5 or $10, `$` and `$`", "$5 or $10, `$` and `$`"),
        ("![The maze](img/a.png)", "(picture: The maze, img/a.png)"),
    ],
)
def test_the_terminal_loses_nothing(text, expected):
    assert shown(text) == expected


@pytest.mark.parametrize(
    "text",
    [
        r"$\text{<script>x</script>}$",
        r"$\href{javascript:x}{a} \style{position:fixed}{b}$",
        "<script>x</script> <sup onclick=x>1</sup>",
        '![a](https://example.org/a.png) <img src="https://example.org/a.png" onerror="x">',
    ],
)
def test_a_page_runs_and_fetches_nothing(text):
    assert not any(part in markdown(text) for part in ("<script", "<img", "<sup ", "href=", "style="))


def test_pictures_come_only_from_the_specs_own_folder(tmp_path):
    (folder := tmp_path / "problems").mkdir()
    for name in "problems/그림.png", "problems/answers.txt", "private.png":
        (tmp_path / name).write_bytes(b"PNG")
    (folder / "link.png").symlink_to("../private.png")
    text = "![a](그림.png) ![](answers.txt) ![](../private.png) ![](link.png) ![](gone.png)"
    pictures = pictures_under(folder, text)
    assert pictures == {"그림.png": b"PNG"}
    assert '<img src="data:image/png;base64,UE5H" alt="a">' in markdown(text, pictures)


def test_a_statement_without_maths_loads_no_library_for_it():
    script = (
        "import sys, rich; from judge.report.terminal.statement import Prose; rich.print(Prose('a'));"
        "assert not {'latex2mathml', 'mdit_py_plugins', 'pylatexenc'} & set(sys.modules)"
    )
    subprocess.run([sys.executable, "-c", script], check=True, capture_output=True)
