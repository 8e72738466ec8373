PYTHON ?= python3
BIN := .venv/bin
READY := .venv/.ready

.PHONY: run test test-slow test-kills test-packaged lint executable setup

run: setup
	$(BIN)/charrec

test: setup
	$(BIN)/python -m pytest -m 'not slow and not packaged'

test-slow: setup
	$(BIN)/python -m pytest -m slow

test-kills: setup
	KILLS=200 $(BIN)/python -m pytest tests/faults/test_kills.py

# Builds the executable, a wheel and a git install, and uses each from another folder.
test-packaged: executable
	$(BIN)/python -m pytest -m packaged

lint: setup
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

executable: setup
	$(BIN)/pyinstaller --noconfirm --log-level WARN build.spec

setup: $(READY)
	@sh scripts/system-libraries.sh

$(READY): pyproject.toml constraints.txt
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "charrec needs Python 3.11 or newer: try make PYTHON=python3.11")'
	sh scripts/system-libraries.sh $(PYTHON)
	$(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --constraint constraints.txt --editable '.[dev]'
	touch $@
