# `make play` and `make test` set up all that they need, in .venv.

NEW_ENOUGH = import sys; sys.exit(sys.version_info < (3, 11))
PYTHON ?= $(shell for p in python3 python3.14 python3.13 python3.12 python3.11 python; do \
	$$p -c '$(NEW_ENOUGH)' 2>/dev/null && echo $$p && break; done)
BIN = .venv/bin

.PHONY: play test lint

play: .venv/for-play
	@$(BIN)/lonehand

test: .venv/for-test
	$(BIN)/pytest -q -n auto --dist worksteal

lint: .venv/for-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

$(BIN)/pip:
	@test -n "$(PYTHON)" || { echo "Lonehand needs Python 3.11 or later."; exit 1; }
	$(PYTHON) -m venv .venv

.venv/for-play: pyproject.toml | $(BIN)/pip
	@echo "Setting up. This happens once."
	$(BIN)/pip install --quiet --editable .
	@touch $@

.venv/for-test .venv/for-dev: .venv/for-%: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --editable ".[$*]"
	@touch $@ .venv/for-play
