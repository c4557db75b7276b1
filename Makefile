PYTHON ?= python3
BIN := .venv/bin
LIBRARY_TESTS := $(addprefix tests/firmware_py/,cli daemon devices screens store web) \
	tests/hardware/test_flash.py tests/rules_core/engine tests/rules_core/test_tray.py tests/test_samples.py

.PHONY: run test lint format playthroughs bench soak pictures wiring pi-wheels lowest virtual-pi

run: .venv/.run  ## Open the simulated box in a browser, with the table view beside it
	$(BIN)/starboard sim --open --phones $(ARGS)

test: lint  ## Every check that CI runs
	$(BIN)/python -m compileall -q rules_core firmware_py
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

bench: .venv/.bench  ## Each figure beside its baseline; ARGS names some of tests/benchmarks
	$(BIN)/python -m tests.benchmarks $(ARGS)

soak: .venv/.dev  ## The fault tests, and some others, at full length
	STARBOARD_SOAK=1 $(BIN)/pytest -n auto --dist worksteal -m soak $(ARGS)

pictures: .venv/.dev  ## Take the screenshots in docs/pictures again
	$(BIN)/python -m tests.pictures

wiring: .venv/.run  ## Write hardware/profiles again from the profiles
	$(BIN)/python hardware/wiring.py

pi-wheels: .venv/.dev  ## Check that a 64-bit Pi can install everything without a compiler
	for python in 3.11 3.13; do \
		$(BIN)/pip install --quiet --disable-pip-version-check --dry-run --ignore-installed \
			--target .venv/unused --only-binary :all: --python-version $$python \
			--platform manylinux_2_28_aarch64 --platform manylinux2014_aarch64 '.[print]' || exit; \
	done

lowest: .venv/.lowest  ## The tests that lean on libraries, on the oldest versions that are allowed
	.venv/lowest/bin/pytest -n auto --dist worksteal $(or $(ARGS),$(LIBRARY_TESTS))

virtual-pi: .venv/.dev  ## The installed box on 64-bit Arm, in QEMU; ARGS names some chapters
	PATH="$$PATH:$$(.ci/micropython)" $(BIN)/python -m tests.virtual_pi $(ARGS)

$(BIN)/pip:
	$(PYTHON) -m venv .venv

.venv/.run: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --disable-pip-version-check --editable .
	touch $@

.venv/.dev: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --disable-pip-version-check --editable '.[dev]'
	touch $@ .venv/.run

.venv/.bench: .venv/.dev
	$(BIN)/pip install --quiet --disable-pip-version-check --editable '.[bench]'
	touch $@

.venv/.lowest: pyproject.toml .venv/.dev
	$(PYTHON) -m venv .venv/lowest
	$(BIN)/python -m tests.lowest >.venv/lowest/pins.txt
	.venv/lowest/bin/pip install --quiet --disable-pip-version-check --editable '.[test]' \
		--requirement .venv/lowest/pins.txt
	touch $@
