# Every target sets up what it needs in .venv.
PYTHON ?= python3
BIN := .venv/bin
COMPILED := setup.py $(wildcard chessling/computer/*.py chessling/computer/*.pxd)

.PHONY: run test test-slow test-js lint bench

run: .venv/.demo
	$(BIN)/chessling

# The tests start a hundred processes, and many of them mostly wait.
test: .venv/.dev
	PYTHONDONTWRITEBYTECODE= $(BIN)/pytest -n 3 --dist worksteal -m 'not slow'

test-slow: .venv/.dev
	PYTHONDONTWRITEBYTECODE= $(BIN)/pytest -n 3 --dist worksteal -m slow

test-js:
	node --test tests/js/*.test.js

lint: .venv/.dev node_modules/.installed
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy --strict
	$(BIN)/lint-imports
	node_modules/.bin/biome ci --error-on-warnings
	node_modules/.bin/tsc --checkJs --strict

bench: .venv/.bench
	$(BIN)/python -m benchmarks

node_modules/.installed: package.json
	npm install --no-package-lock --no-audit --no-fund --silent
	touch $@

$(BIN)/python:
	$(PYTHON) -m venv .venv

# The stamp .venv/.NAME stands for the project installed with the extra NAME.
.venv/.demo .venv/.dev .venv/.bench: .venv/.%: pyproject.toml $(COMPILED) | $(BIN)/python
	$(BIN)/python -m pip install --quiet --disable-pip-version-check --editable '.[$*]'
	@$(BIN)/chessling --version >/dev/null  # It warns if pip could not compile the computer.
	touch $@
