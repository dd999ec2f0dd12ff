PYTHON ?= python3
VENV := .venv
BIN := $(VENV)/bin
# An older wheel is better than compiling, and compiling OpenCV takes hours.
INSTALL := $(BIN)/pip install --quiet --prefer-binary --only-binary opencv-python-headless --editable

# The tests start many processes, which should not each compile the game afresh.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: play test lint check bench pictures clean

play: $(VENV)/.play
	@$(BIN)/kenken-tui

test: $(VENV)/.dev
	$(BIN)/pytest -q -n auto --maxprocesses 4 --dist worksteal

lint: $(VENV)/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	for platform in linux win32 darwin; do \
		$(BIN)/mypy --strict --platform $$platform --cache-dir .mypy_cache/$$platform || exit; \
	done
	$(BIN)/lint-imports

check: lint test

# One benchmark alone: make bench ONLY=solver
bench: $(VENV)/.dev $(VENV)/.bench
	$(BIN)/python -m benchmarks $(ONLY)

pictures: $(VENV)/.dev $(VENV)/.pictures
	$(BIN)/python -m docs.pictures

clean:
	rm -rf $(VENV) .mypy_cache .ruff_cache .pytest_cache .hypothesis .import_linter_cache

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Python 3.11 or later is needed. Name one with: make PYTHON=python3.11")'
	$(PYTHON) -m venv $(VENV)

# Where the picture reader has no wheels, as on Alpine Linux, the rest of the game still plays.
$(VENV)/.play: pyproject.toml | $(BIN)/pip
	$(INSTALL) '.[scan]' || { echo 'Installing the game without its picture reader.'; $(INSTALL) .; }
	@touch $@

$(VENV)/.dev $(VENV)/.bench $(VENV)/.pictures: $(VENV)/.%: pyproject.toml | $(BIN)/pip
	$(INSTALL) '.[$*]'
	@touch $@
