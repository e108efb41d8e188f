PYTHON ?= python3
BIN := .venv/$(if $(filter Windows_NT,$(OS)),Scripts,bin)
READY := .venv/.ready

.PHONY: sheets test test-long lint bench pictures

sheets: $(READY)  ## Print characters/ into output/
	$(BIN)/sheetgen build characters -o output

test: $(READY)  ## Run the tests
	$(BIN)/python -m pytest -q -n auto

test-long: $(READY)  ## Run the property tests on many more cases
	SHEETGEN_TEST_EFFORT=$(or $(EFFORT),40) $(BIN)/python -m pytest -q -n auto tests/properties

lint: $(READY)  ## Check style and types
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy

bench: $(READY)  ## Measure speed and memory
	$(BIN)/python tools/bench.py

pictures: $(READY)  ## Redraw the pictures in the README
	$(BIN)/python tools/pictures.py

$(READY): pyproject.toml
	$(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --quiet --disable-pip-version-check --editable ".[dev]"
	touch $@
