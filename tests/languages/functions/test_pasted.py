"""A short spec and code as an interview site takes it, through `judge run`."""

import json
from pathlib import Path

import pytest
import yaml

from judge.languages.catalog import language_of

CASES = [
    pytest.param(shape["spec"], verdict, file, code, id=f"{name}: {verdict} {file}")
    for name, shape in yaml.safe_load(Path(__file__).with_name("pasted.yaml").read_bytes()).items()
    for verdict in ("AC", "WA")
    for file, code in shape.get(verdict, {}).items()
]


@pytest.mark.exhaustive
@pytest.mark.parametrize(("spec", "verdict", "file", "code"), CASES)
def test_pasted_code_is_judged(judge, tmp_path, needs, spec, verdict, file, code):
    needs(language_of(file).id)
    assert len(spec.splitlines()) <= 15
    (tmp_path / "shape.yaml").write_text(spec)
    (tmp_path / file).write_text(code)
    done = judge("run", "shape.yaml", file, "--json")
    assert done.returncode == (verdict != "AC"), done.stdout + done.stderr
    result = json.loads(done.stdout)
    assert (result["verdict"], result["style"]) == (verdict, "function")
    assert (result["counterexample"] is None) == (verdict == "AC")
