"""The layout of the code and the templates, as docs/architecture.md describes it."""

import ast
import doctest
import importlib
import re
import shutil
import subprocess
import sys

import pytest
from pdfs import Pdf
from samples import HEADER, ROOT, WREN

LAYERS = [
    *(
        "api",
        "desktop",
        "cli",
        "editor",
        "importing",
        "authoring",
        "building",
        "documents",
        "games",
    ),
    *("printing", "records", "reading", "core"),
]
SOURCES = sorted((ROOT / "sheetgen").rglob("*.py"))
TEMPLATES = sorted(p for p in (ROOT / "templates").rglob("*") if p.suffix in (".html", ".css"))


def module_name(path):
    return ".".join(path.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__")


def imports(path):
    for node in ast.walk(ast.parse(path.read_text("utf-8"))):
        if isinstance(node, ast.ImportFrom):
            yield from (f"{node.module}.{alias.name}" for alias in node.names)
        elif isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)


IMPORTS = [(module_name(path), name) for path in SOURCES for name in imports(path)]


def layer(name):
    package, _, inside = name.partition(".")
    top = inside.partition(".")[0]
    return LAYERS.index(top) if package == "sheetgen" and top in LAYERS else None


def test_imports_point_down():
    packages = {path.parent.name for path in (ROOT / "sheetgen").glob("*/__init__.py")}
    assert packages == set(LAYERS) - {"api", "desktop"}
    between = [(a, b) for a, b in IMPORTS if None not in (layer(a), layer(b))]
    assert len(between) > 100
    assert [(a, b) for a, b in between if layer(a) > layer(b)] == []


def test_printing_needs_neither_importing_nor_the_editor(write):
    left_out = shutil.ignore_patterns("importing", "editor")
    shutil.copytree(ROOT / "sheetgen", "sheetgen", ignore=left_out)
    shutil.copytree(ROOT / "templates", "sheetgen/templates")
    files = write(WREN), write(f"{HEADER}\nAsh,6,8,10,12", "club.csv")
    # An editable install would find the missing packages in the checkout.
    code = (
        "import sys; sys.modules['sheetgen.importing'] = sys.modules['sheetgen.editor'] = None\n"
        "import sheetgen.cli; print(sheetgen.__file__); sheetgen.cli.run()"
    )
    said = subprocess.check_output([sys.executable, "-c", code, "build", *files, "-o", "all.pdf"])
    assert str(ROOT / "sheetgen").encode() not in said
    assert Pdf("all.pdf").lacks(["Wren", "Ash"]) == []


@pytest.mark.parametrize(
    ("imported", "only_from"),
    [
        (r"weasyprint|pydyf", r"sheetgen\.printing\.engine"),
        (
            r"weasyprint\.(?!CSS|HTML|urls|text\.fonts)",
            r"sheetgen\.printing\.engine\.(internals|known_styles)",
        ),
        (r"sheetgen\.games\.cairn", r"sheetgen\.(games($|\.cairn)|importing)"),
        (r"sheetgen\.games\.cairn\.parsing\.[a-z]+\.", r"sheetgen\.games\.cairn\.parsing"),
        (
            r"sheetgen\.building\.(binding\.bind|workers|paper\.is_)",
            r".*\.pipeline$",
        ),
        (r"sheetgen\.games\.rollbard", r"sheetgen\.(games($|\.rollbard)|importing)"),
    ],
)
def test_some_imports_have_one_home(imported, only_from):
    importers = {module for module, name in IMPORTS if re.match(imported, name)}
    assert importers
    assert [module for module in importers if not re.match(only_from, module)] == []


@pytest.mark.parametrize(
    "path", [p for p in SOURCES if b" >>> " in p.read_bytes()], ids=module_name
)
def test_the_examples_in_docstrings_are_true(path):
    failed, attempted = doctest.testmod(importlib.import_module(module_name(path)))
    assert (failed, attempted > 0) == (0, True)


def lines_of(paths):
    return [(p.name, line) for p in paths for line in p.read_text("utf-8").splitlines()]


def test_no_line_of_a_template_is_too_long():
    assert [(name, line) for name, line in lines_of(TEMPLATES) if len(line) > 100] == []


def test_type_space_and_lines_come_from_the_scale():
    lines = lines_of(path for path in TEMPLATES if path.suffix == ".css")
    literal = r"(?<![\w-])(font|padding|margin|border)[\w-]*:[^;}]*[0-9](mm|pt|px)"
    assert [(name, line) for name, line in lines if re.search(literal, line)] == []
    styles = "\n".join(line for _, line in lines)
    assert set(re.findall(r"(--[\w-]+):", styles)) == set(re.findall(r"var\((--[\w-]+)", styles))


def test_no_template_counts_letters():
    """Lists may be counted. Text is fitted by laying it out."""
    counting = r"(name|title|text|notes?|tag|player|about|names)\)? \| (length|count|truncate)"
    assert [(name, line) for name, line in lines_of(TEMPLATES) if re.search(counting, line)] == []
