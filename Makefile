PYTHON ?= python3
BIN := .venv/$(if $(filter Windows_NT,$(OS)),Scripts,bin)
READY := venv pango

.PHONY: sheets edit test test-long lint bench pictures gallery catalogues chromium $(READY)

sheets: $(READY)  ## Print characters/ into output/, each example with its own party
	$(BIN)/sheetgen build characters/rollbard-night -o output
	$(BIN)/sheetgen build characters/cairn-night -o output
	$(BIN)/sheetgen build characters/lamplighters -o output
	$(BIN)/sheetgen build characters/thaw-con --packets -o output

edit: venv  ## Open characters/ in the editor, or with FOLDER=... another folder
	@$(BIN)/python tools/bootstrap.py pango optional
	$(BIN)/sheetgen edit "$(or $(FOLDER),characters)"

test: $(READY) chromium  ## Run the tests
	$(BIN)/python -m pytest -q -n auto --dist worksteal

test-long: $(READY)  ## Run the property tests on many more cases, and every language on both papers
	SHEETGEN_TEST_EFFORT=$(or $(EFFORT),40) $(BIN)/python -m pytest -q -n auto tests/properties tests/importing tests/authoring tests/printing/test_markdown.py tests/test_languages.py

lint: venv  ## Check style and types
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy

bench: $(READY) chromium  ## Measure speed and memory
	$(BIN)/python tools/bench.py

pictures: $(READY) chromium  ## Redraw the pictures in the README
	$(BIN)/python tools/pictures.py

gallery: $(READY)  ## Draw contact sheets of every kind of page into build/gallery/
	$(BIN)/python tools/gallery.py $(ONLY)

catalogues: venv  ## Update the translations' .po files, or with NEW=nl start one
	$(BIN)/python tools/catalogues.py $(NEW)

# These run every time, since a Python or Pango can be removed after .venv is made.
venv:
	@$(PYTHON) tools/bootstrap.py venv $(MAKECMDGOALS)

pango: venv
	@$(BIN)/python tools/bootstrap.py pango

chromium: pango
	@$(BIN)/python tools/bootstrap.py chromium
