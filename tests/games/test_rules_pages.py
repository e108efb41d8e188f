"""Every word of each reference and screen stands in rules_pages/, where it can be proofread.

A file has a line for each paragraph or row. After rewording a page, change that line by hand.
"""

from pathlib import Path

import pytest
from pdfs import Pdf
from samples import PAPERS

TEXTS = Path(__file__).parent / "rules_pages"
ACTIVE = "--variant=active"
OPTIONAL = f"{ACTIVE} --optional-rule=disadvantage --optional-rule=enhanced"
PAGES = {
    "rollbard-reference": "",
    "rollbard-screen": "--gm",
    "cairn-reference": "--game=cairn",
    "cairn-reference-active": f"--game=cairn {ACTIVE}",
    "cairn-reference-optional-rules": f"--game=cairn {OPTIONAL}",
    "cairn-screen": "--game=cairn --gm",
    "cairn-screen-optional-rules": f"--game=cairn --gm {OPTIONAL}",
}


def differences(printed, pinned):
    """Return the pinned lines that the page lacks, and then the words that are in no line."""
    # A line may break after a hyphen, and a masthead's letters are spaced out.
    printed, missing = "".join(printed.split()), []
    for line in sorted(filter(None, pinned.splitlines()), key=len, reverse=True):
        letters = "".join(line.split())
        missing += [] if letters in printed else [line]
        printed = printed.replace(letters, "|", 1)
    return missing + [rest for rest in printed.split("|") if rest]


@pytest.mark.parametrize("paper", PAPERS)
@pytest.mark.parametrize("name", PAGES)
def test_a_page_says_just_what_its_file_does(cli, name, paper):
    cli("reference", *PAGES[name].split(), "--paper", paper, "-o", "page.pdf")
    pdf = Pdf("page.pdf")
    assert differences(pdf.text(), (TEXTS / f"{name}.txt").read_text("utf-8")) == []
    assert len(pdf.pages) == (2 if name.startswith("cairn-screen") else 1)
    if "screen" in name:
        assert pdf.faults() == []


def test_a_changed_word_would_be_found():
    assert differences("At most 14 beats. Rest.", "At most 4 beats.\nRest.") == [
        "At most 4 beats.",
        "Atmost14beats.",
    ]


def test_a_blank_says_how_to_roll_a_character(cli):
    cli("blank", "--game", "cairn")
    text = Pdf("output/cairn-blank.pdf").text(0)
    assert "roll 3d6 each for STR, DEX and WIL, in order; you may swap two." in text
    assert "HP is 1d6, gold 3d6 and age 2d20+10." in text
