PYTHON ?= python3
BIN := .venv/$(if $(filter Windows_NT,$(OS)),Scripts,bin)
INSTALLED := .venv/installed

.PHONY: demo test test-browser lint bench

demo: $(INSTALLED)
	cd example_site && ../$(BIN)/pelican content --fatal warnings
	@echo "Open example_site/output/index.html"

test: $(INSTALLED)
	$(BIN)/pytest -n 2 --dist loadfile

test-browser: $(INSTALLED)
	$(BIN)/pytest tests/browser/test_*.py

lint: $(INSTALLED)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

bench: $(INSTALLED)
	$(BIN)/python -m pip install --quiet --editable ".[bench]"
	$(BIN)/python -m benchmark $(if $(SITE),--site "$(SITE)") $(if $(POSTS),--posts $(POSTS))

$(INSTALLED): pyproject.toml
	$(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --quiet --editable ".[dev,java,kiwi]"
	touch $@
