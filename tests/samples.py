import os
import re
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
EXAMPLES = ROOT / "characters"
COMMAND = [sys.executable, "-m", "sheetgen"]
PAPERS = ("a4", "letter")
# `make test-long` multiplies the cases of each property test by this.
EFFORT = int(os.environ.get("SHEETGEN_TEST_EFFORT", 1))

STATS = "stats: {might: d6, spirit: d10, grace: d12, intellect: d8}\n"
WREN = "name: Wren\n" + STATS
OSRIC = "game: cairn\nname: Osric\nstats: {str: 14, dex: 9, wil: 11}\nhp: 4\n"
DICE = {"might": "d6", "spirit": "d10", "grace": "d12", "intellect": "d8"}
HEADER = "name,might,spirit,grace,intellect"


def rollbard(name="Wren", **more):
    return {"name": name, "stats": DICE, **more}


def cairn(name="Osric", **more):
    return {
        "game": "cairn",
        "name": name,
        "stats": {"str": 14, "dex": 9, "wil": 11},
        "hp": 4,
        **more,
    }


def words(count, stem="word"):
    """All different, so that a lost one shows."""
    return " ".join(f"{stem}{number}x" for number in range(count))


def texts(value):
    """Every text of the user's in a document's long form, without Markdown's marks."""
    if isinstance(value, dict):
        skip = ("game", "portrait", "image", "type", "difficulty", "defend_with", "style")
        skip += ("handout",) if value.get("show_title") is False else ()
        return texts([inner for key, inner in value.items() if key not in skip])
    if isinstance(value, list):
        return [text for inner in value for text in texts(inner)]
    return [re.sub(r"(?m)\*|^- |^## |\|[-:| ]*", " ", value)] if isinstance(value, str) else []


def files_in(folder):
    """Leave out History and the record of imports."""
    own = (".sheetgen-history", ".sheetgen-imports.json")
    return sorted(path.name for path in Path(folder).iterdir() if path.name not in own)


def edit(path, *pairs):
    """Replace some texts in a file, as its user would. Return its text."""
    text = Path(path).read_text("utf-8")
    for old, new in zip(pairs[::2], pairs[1::2], strict=True):
        assert old in text
        text = text.replace(old, new)
    Path(path).write_text(text, "utf-8")
    return text


def link(name, target):
    """Windows lets only an administrator make one."""
    try:
        Path(name).symlink_to(target)
    except OSError:
        pytest.skip("needs symbolic links")
