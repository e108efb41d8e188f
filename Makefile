WINDOWS := $(filter Windows_NT,$(OS))
PYTHON ?= $(if $(WINDOWS),python,python3)
BIN := .venv/$(if $(WINDOWS),Scripts,bin)
READY := venv pango
FOLDER := characters
# The tests read their own files as UTF-8, which is not Windows' default.
ifdef WINDOWS
export PYTHONUTF8 := 1
endif

.PHONY: sheets edit test test-long lint lint-js bench pictures gallery catalogues app try-app
.PHONY: chromium firefox $(READY)

sheets: $(READY)  ## Print characters/ into output/, each example with its own party
	$(BIN)/sheetgen build characters/rollbard-night -o output
	$(BIN)/sheetgen build characters/cairn-night -o output
	$(BIN)/sheetgen build characters/lamplighters -o output
	$(BIN)/sheetgen build characters/thaw-con --packets -o output

edit: venv  ## Open characters/ in the editor, or with FOLDER=... another, which may be new
	@$(BIN)/python tools/bootstrap.py pango optional
	@$(BIN)/python -c "import os, sys; os.makedirs(sys.argv[1], exist_ok=True)" "$(FOLDER)"
	$(BIN)/sheetgen edit "$(FOLDER)"

test: $(READY) chromium firefox  ## Run the tests
	$(BIN)/python -m pytest -q -n auto --dist worksteal

test-long: $(READY)  ## Run the property tests on many more cases, and every language on both papers
	SHEETGEN_TEST_EFFORT=$(or $(EFFORT),40) $(BIN)/python -m pytest -q -n auto tests/properties tests/importing tests/authoring tests/editor/test_history.py tests/printing/test_markdown.py tests/test_languages.py

lint: venv  ## Check style and types
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy

lint-js:  ## Check the editor's JavaScript. Only this needs Node
	npx --yes @biomejs/biome@2.4.8 ci --error-on-warnings

bench: $(READY) chromium  ## Measure speed and memory
	$(BIN)/python tools/bench.py

pictures: $(READY) chromium  ## Redraw the pictures in the README
	$(BIN)/python tools/pictures.py

gallery: $(READY)  ## Draw contact sheets of every kind of page into build/gallery/
	$(BIN)/python tools/gallery.py $(ONLY)

catalogues: venv  ## Update the translations' .po files, or with NEW=nl start one
	$(BIN)/python tools/catalogues.py $(NEW)

app: $(READY)  ## Build dist/sheetgen/ and its archive, which need nothing installed
	$(BIN)/python tools/app/build.py

try-app: $(READY)  ## Have that archive print the examples and serve the editor
	$(BIN)/python tools/app/trial.py $(if $(BARE),--bare $(BARE))

# These run every time, since a Python or Pango can be removed after .venv is made.
venv:
	@$(PYTHON) tools/bootstrap.py venv $(MAKECMDGOALS)

pango: venv
	@$(BIN)/python tools/bootstrap.py pango

chromium: pango
	@$(BIN)/python tools/bootstrap.py chromium

firefox: chromium
	@$(BIN)/python tools/bootstrap.py firefox
