PYTHON ?= python3
BIN := .venv/bin

.PHONY: site serve test test-slow lint benchmarks

site: .venv/installed
	$(BIN)/python scripts/reference_pages.py
	$(BIN)/opmatrix site build

serve: .venv/installed
	$(BIN)/opmatrix site serve

test: .venv/installed-dev
	$(BIN)/pytest -n auto --dist loadfile -m "not slow"

test-slow: .venv/installed-dev
	$(BIN)/pytest -n auto --dist loadfile -m slow

lint: .venv/installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

benchmarks: .venv/installed-dev
	$(BIN)/python -m benchmarks

$(BIN)/python:
	$(PYTHON) -m venv .venv

.venv/installed: pyproject.toml | $(BIN)/python
	$(BIN)/pip install --quiet --editable .
	touch $@

.venv/installed-dev: pyproject.toml | $(BIN)/python
	$(BIN)/pip install --quiet --editable ".[dev]"
	touch $@ .venv/installed
