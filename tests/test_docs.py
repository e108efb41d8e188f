"""The manual's examples are run as they are written."""

import re
import shlex
import shutil
from pathlib import Path

import pytest
from PIL import Image
from samples import EXAMPLES, ROOT

from sheetgen.cli.commands import main
from sheetgen.core import limits

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
FENCED = re.compile(r"^```(console|yaml|csv|css|python)\n(.*?)^```", re.DOTALL | re.MULTILINE)


def manual(name):
    return (ROOT / "docs" / f"{name}.md").read_text("utf-8")


@pytest.mark.parametrize(
    "page", [page for page in PAGES if FENCED.search(page.read_text("utf-8"))], ids=lambda p: p.name
)
def test_the_examples_run(page, cli, write, shared_renders):
    shutil.copytree(EXAMPLES, "characters")
    shutil.copytree(ROOT / "docs", "docs")
    Path("art").mkdir()
    for name in ("wren", "osric", "map"):
        Image.new("L", (30, 40)).save(f"art/{name}.png")
    for language, example in FENCED.findall(page.read_text("utf-8")):
        commands = []
        if language == "console":
            commands = [shlex.split(line)[2:] for line in example.splitlines()]
        elif language == "css":
            write(example, "midnight.css")
        elif language == "python":
            exec(example, {})
            assert Path("night.pdf").read_bytes().startswith(b"%PDF")
        else:
            stem = "night-shift" if example.startswith("hack:") else "example"
            stem = "mill/wheel-pit" if "bestiary:" in example else stem
            stem = "fen-folk" if "pregens:" in example else stem
            verb = "check" if stem == "fen-folk" else "build"
            commands = [[verb, write(example, f"{stem}.{language}")]]
        for command in commands:
            result = cli(*command)
            assert result.exit_code == 0, result.stderr
            # No book gives an attack's type, and the manual says how to add it.
            expected = re.findall("no attack type|read like this|later answer", result.stderr)
            assert result.stderr.count("warning") == len(expected)


def test_the_sample_message_is_a_real_one(cli):
    cli("new", "Wren Ashdown")
    file = Path("wren-ashdown.yaml")
    file.write_text(file.read_text().replace("grace: d10", "grace: d12"))
    assert cli("check", file).stderr in manual("players")


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    links = re.findall(r"\]\((?!https:)([^)#]+)", page.read_text("utf-8"))
    assert [link for link in links if not (page.parent / link).exists()] == []
    for file, anchor in re.findall(r"\]\((?!https:)([^)#]*)#([^)]+)", page.read_text("utf-8")):
        headings = re.findall(r"(?m)^#+ (.*)", (page.parent / (file or page)).read_text("utf-8"))
        assert anchor in [re.sub(r"[^\w -]", "", x).lower().replace(" ", "-") for x in headings]


def test_every_option_variable_and_limit_is_documented():
    options = {o for c in main.commands.values() for p in c.params for o in p.opts if o[0] == "-"}
    assert [option for option in options if f"`{option}`" not in manual("commands")] == []
    styles = (ROOT / "templates/styles/family.css").read_text("utf-8")
    variables = set(re.findall(r"--[a-z-]+(?=: [#\"])", styles))
    assert variables == set(re.findall(r"^\| `(--[a-z-]+)`", manual("styling"), re.MULTILINE))
    names = ("FILE_MB", "NESTING", "NAME", "TEXT", "ENTRIES", "DOCUMENTS", "CELLS", "MEGAPIXELS")
    stated = re.findall(r"\| ([\d,]+)", manual("formats").partition("## Limits")[2])
    assert stated == [f"{getattr(limits, name):,}" for name in names]
