"""A function in an ES module, through the driver and Node."""

from judge.judging import judge
from judge.languages.source import Source
from judge.problem.catalog import load_problem

FILES = {
    "solution.mjs": """
import "./effect.js";
import assert, { equal as same } from "node:assert";
import one, * as all from "./numbers.mjs";
import {
    two as second, // a comment
    Box,
} from "./index.js";
export default function twice(n) {
    same(one() + all.two + second + all.three + new Box().size + globalThis.effect, 17);
    assert(import.meta.url.endsWith("solution.mjs"));
    return 2 * n;
}
""",
    "effect.js": "globalThis.effect = 5;",
    "numbers.mjs": "export default () => 1;\nexport const two = 2, other = 0;\nconst last = 3;\nexport { last as three };",
    "index.js": 'export { two } from "./numbers.mjs";\nexport * from "./box.js";',
    "box.js": "export class Box { size = 4; }",
}
SPEC = """
title: Double
function: "twice(n: int) -> int"
samples: [{input: "1", answer: "2"}]
groups: [{name: all, points: 100, tests: [{input: "21", answer: "42"}]}]
"""


def test_every_form_of_import_and_export_works(tmp_path, sandbox, needs):
    needs("javascript")
    (tmp_path / "double.yaml").write_text(SPEC)
    source = Source("javascript", {name: text.encode() for name, text in FILES.items()})
    result = judge(load_problem(str(tmp_path / "double.yaml")), source, sandbox, explain=False)
    assert result.verdict == "AC", result.compiler_messages or result.failure
