"""Statements keep their text on the way in from LaTeX and on the way out."""

# ruff: noqa: RUF001

import pytest

from judge.problem.icpc.from_latex import markdown_of
from judge.problem.icpc.package import load_package
from judge.problem.icpc.to_latex import statement_files
from judge.report.prose import markdown


def latex_of(text):
    return statement_files("T", text, {})["problem.en.tex"].decode()


def page_of(latex):
    return str(markdown(markdown_of(latex, str)))


@pytest.mark.parametrize(
    ("latex", "html"),
    [
        (r"$a_i * b_i$ and $c * d$", "<msub><mi>b</mi><mi>i</mi></msub>"),
        (r"$ 10^{18} $2", "<msup><mn>10</mn><mrow><mn>18</mn></mrow></msup>"),
        (r"\[ x \] \begin{align*} a &= 1 \\ b &= 2 \end{align*}", "<mtable"),
        (r"\$5, 50\% of R\&D\_1 *not bold* % gone", "$5, 50% of R&amp;D_1 *not bold*</p>"),
        (r"\textbf{a \emph{b {c {d}}}}", "<strong>a <em>b c d</em></strong>"),
        (r"\texttt{a\_b\#} \verb|%$x$|", "<code>a_b#</code> <code>%$x$</code>"),
        (r"G\"oteborg ``so'' 1--2", "Göteborg “so” 1–2"),
        (
            r"\begin{enumerate}\item a \begin{itemize}\item b\end{itemize}\item c\end{enumerate}",
            "<ul>\n<li>b</li>",
        ),
        (
            r"\begin{tabular}{|l|l|}\hline a & b \\ \hline 1 & $|x|$ \\ \hline\end{tabular}",
            "<td>1</td>\n<td><math",
        ),
        ("\\begin{verbatim}\n 50% `#` $\n\\end{verbatim}", "<code> 50% `#` $\n</code>"),
        (r"\illustration{0.3}{cat.jpg}{Photo by us}", "Photo by us"),
        (r"\newcommand{\maxn}{200} at most $\maxn$", "<mn>200</mn>"),
        (r"\mystery{kept}\footnote{also}", r"\mysterykept (also)"),
        ("so\n- 1 is\n2. next", "so\n- 1 is\n2. next"),
        ("{" * 5000 + "deep", "deep"),
    ],
    ids=lambda text: text[:20],
)
def test_latex_loses_nothing_in_a_page(latex, html):
    assert html in page_of(latex)


def test_text_stays_text_in_latex():
    latex = latex_of("## In\n\n- `#` \\input{x} 1 ≤ n_1 -- *a* $5\n\n```\n\\end{verbatim}\n```")
    assert r"\item \texttt{\#} \textbackslash{}input\{x\} 1 \(\le\) n\_1 -\mbox{}- \emph{a} \$5" in latex
    assert latex.count(r"\end{verbatim}") == 1


@pytest.mark.parametrize(
    "text",
    [
        r"$a_i * b_i \le 10^9$ costs $5, 50% more",
        "10<sup>9</sup> x<sub>i</sub> vector<int>",
        "$$\\sum_i x$$",
        "**a** `b_c`",
        """print "YES", `"it's"` or <u>a -- b << c</u>""",
        "| a | b |\n|---|---|\n| * | 2 |",
    ],
)
def test_a_statement_reads_the_same_after_export_and_import(text):
    assert page_of(latex_of(text)) == markdown(text)


@pytest.mark.parametrize(
    ("text", "latex"),
    [
        ("2³¹ − 1, aᵢ, √n", r"2\textsuperscript{31} \(-\) 1, a\textsubscript{i}, \(\surd\)n"),
        ("α and Ελλάδα", r"\(\alpha\) and Ελλάδα"),
        (r"$x \lt 2³ ≤ \R \Rightarrow$", r"$x < 2^{3} \ensuremath{\le} \mathbb{R} \Rightarrow$"),
        (r"$\frac{1$", r"\texttt{\textbackslash{}frac\{1}"),
        (r"$$a \\ b$$", r"\begin{gather*} a \\ b \end{gather*}"),
        (
            "See:\n<pre>\n*.*\n\n &lt;#\n</pre>\nNext",
            "\\begin{verbatim}\n*.*\n\n <#\n\\end{verbatim}\n\nNext",
        ),
        ("<pre>never closed", r"\textless{}pre\textgreater{}never closed"),
        ("`a  b`", r"\texttt{a \ b}"),
        ("    " + "x" * 80, "x\nxxxx\n"),
        (f"| a | b | c |\n|:-:|---|--:|\n| 1 | {'long ' * 30} | 3 |", r"{tabular}{cp{0.81\textwidth}r}"),
        ("- a\n  - b\n    - c\n      - d\n        - e", "\\item d\n\n-- e"),
    ],
    ids=lambda text: text[:12],
)
def test_what_latex_would_drop_or_refuse_is_rewritten(text, latex):
    assert latex in latex_of(text)


def test_links_and_list_numbers_are_exported():
    latex = latex_of("3. [rules](https://example.org/a)")
    assert r"\item[3.] rules (\texttt{https://example.org/a})" in latex


def test_a_packages_pictures_and_included_files_come_with_it_and_are_exported(package):
    latex = r"\problemname{P}\input{story}\includegraphics[width=3cm]{img/a b}\input{../data/secret/a.ans}"
    files = {"problem.en.tex": latex, "story.tex": "Once upon", "img/a b.png": "PNG"}
    info = load_package(package({f"problem_statement/{name}": text for name, text in files.items()})).info
    assert info.statement.startswith("Once upon") and "4" not in info.statement
    assert info.pictures == {"img/a b.png": b"PNG"}
    exported = statement_files(info.title, info.statement, info.pictures)
    assert exported["picture1.png"] == b"PNG" and b"{picture1.png}" in exported["problem.en.tex"]
