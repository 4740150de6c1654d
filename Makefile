PYTHON ?= python3
BIN := .venv/bin
CORE_PROBLEMS := maze-shortest-path grid-markers rat-in-a-maze

.PHONY: demo test test-exhaustive lint

demo: .venv/.runs
	$(BIN)/judge grade submissions --out results --seed 0 $(addprefix --problem=,$(CORE_PROBLEMS))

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
