PYTHON ?= python3
BIN := .venv/bin
# The tests start hundreds of commands, and each would compile the package again.
unexport PYTHONDONTWRITEBYTECODE
CORE_PROBLEMS := maze-shortest-path grid-markers rat-in-a-maze
DEMO := .venv/demo/submissions

.PHONY: demo test test-exhaustive lint

demo: .venv/.runs
	@rm -rf $(DEMO) && mkdir -p $(DEMO) && cp -R $(addprefix submissions/,$(CORE_PROBLEMS)) $(DEMO)
	@rm -f $(DEMO)/*/*.cs $(DEMO)/*/*.go $(DEMO)/*/*.ts  # few machines have these compilers
	$(BIN)/judge grade $(DEMO) --out results --seed 0

test: .venv/.develops
	$(BIN)/pytest -n auto -m "not exhaustive"

test-exhaustive: .venv/.develops
	$(BIN)/pytest -n auto -m exhaustive

lint: .venv/.develops
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy

$(BIN)/pip:
	$(PYTHON) -m venv .venv

.venv/.runs: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --editable .
	@touch $@

.venv/.develops: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --editable '.[dev]'
	@touch $@
