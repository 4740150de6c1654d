import pytest

from judge.report.styles import used_rules

PAGE = '<table class="a b"><tr><td class=c>class=&#34;d&#34; &lt;p&gt;</table>'


@pytest.mark.parametrize(
    "selector",
    [".a", ".a.b > .c", "td.c", ".d,.c", "tbody td", ".a:not(:is(.d,p))", "td::before", "[hidden]", ":root"],
)
def test_a_rule_that_may_apply_is_kept(selector):
    assert (
        used_rules(f"/* .d {{}} */ {selector} {{ margin: 0 auto }}\n", PAGE) == f"{selector}{{margin:0 auto}}"
    )


@pytest.mark.parametrize("selector", [".d", ".a .d", "p", "p.a", ".a-b", ".d:hover, p"])
def test_a_rule_that_cannot_apply_is_dropped(selector):
    css = f"@media (width < 9px) {{ {selector} {{ top: 0 }} .a {{ top: 1px }} }}"
    assert used_rules(css, PAGE) == "@media (width < 9px){.a{top:1px}}"


def test_a_variable_is_kept_only_if_a_kept_rule_or_the_page_reads_it():
    css = ":root { --a: 1; --ab: 2; --c: 3; --d: 4 } .a { top: var(--a) } .d { top: var(--d) }"
    page = PAGE + '<rect fill="var(--c, red)"/>'
    assert used_rules(css, page) == ":root{--a:1;--c:3}.a{top:var(--a)}"
