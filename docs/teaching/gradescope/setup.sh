#!/usr/bin/env bash
# Installs Gridjudge into a Gradescope image, and builds the assignment's tests.
set -euo pipefail
root=${AUTOGRADER:-/autograder}
export XDG_CACHE_HOME=$root/cache XDG_DATA_HOME=$root/data

# Add the packages of the assignment's other languages, such as g++ or default-jdk-headless.
packages=()
# The default image has Python 3.10, and Gridjudge needs 3.11 or later.
/usr/bin/python3.11 -c "import ensurepip" 2>/dev/null || packages+=(python3.11 python3.11-venv)
command -v bwrap >/dev/null || packages+=(bubblewrap)
if ((${#packages[@]})); then
    apt-get update
    DEBIAN_FRONTEND=noninteractive apt-get install -y "${packages[@]}"
fi

/usr/bin/python3.11 -m venv "$root/venv"
"$root/venv/bin/pip" install --quiet "$root"/source/gridjudge-*.whl

# Every run starts from this image. So all students get the same tests, and no run has to build them.
cd "$root/source"
"$root/venv/bin/python" - <<'PYTHON'
from pathlib import Path

from judge.batch.intake.assignment import read_assignment
from judge.batch.seed import users_seed
from judge.problem.catalog import load_problem
from judge.sandbox.sandbox import Sandbox

assignment = read_assignment(Path("assignment.yaml"))
seed = users_seed() if assignment.seed is None else assignment.seed
for reference in assignment.problems:
    load_problem(reference, seed=seed, sandbox=Sandbox.unguarded()).groups()  # runs only your own programs
PYTHON
