PYTHON ?= python3
BIN := .venv/bin

.PHONY: run test lint format playthroughs

run: .venv/.run  ## Open the simulated box in a browser
	$(BIN)/starboard sim --open $(ARGS)

test: lint  ## Every check that CI runs
	$(BIN)/pytest -n auto --dist worksteal $(ARGS)

lint: .venv/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

format: .venv/.dev
	$(BIN)/ruff check --fix-only .
	$(BIN)/ruff format .

playthroughs: .venv/.dev  ## Record the games again after a change of rules, then read the diff
	$(BIN)/python -m tests.rules_core.playthrough

$(BIN)/pip:
	$(PYTHON) -m venv .venv

.venv/.run: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --disable-pip-version-check --editable .
	touch $@

.venv/.dev: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --disable-pip-version-check --editable '.[dev]'
	touch $@ .venv/.run
