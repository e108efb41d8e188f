"""What `import` makes of an adventure's text."""

import json
import random
import re
import textwrap
from pathlib import Path

import pytest
from samples import EFFORT, EXAMPLES

from sheetgen.core.problems import Report
from sheetgen.importing.drafts import drafts_of_a_book

LINE = "3 HP, 8 STR, 12 DEX, bite (d4)"


def read(text):
    report = Report()
    drafts = drafts_of_a_book(
        Path("book.md"), {Path("book.md"): textwrap.dedent(text)}, None, report
    )
    found = {draft.kind.name: draft.values[draft.kind.name] for draft in drafts}
    return {"foes": [], "items": [], **found, "lines": [each.line for each in report.problems]}


def names(text, kind="foes"):
    return [each["name"] for each in read(text)[kind]]


@pytest.mark.parametrize(
    "block",
    [
        f"### Newt\n\n{LINE}\n\n- Slimy and proud of it",
        f"## **Newt**\n- {LINE}\n- Slimy and proud of it",
        f"#### 4) Newt\n_{LINE}_\nSlimy and proud of it",
        f"**Newt** {LINE} \\\nSlimy and proud of it",
        f"- Newt: {LINE}\n  - Slimy and proud of it\n- The door is locked.",
        f"3. **Newt** - {LINE}\n   Slimy and proud of it\n4. Nothing happens.",
        f"Newt ({LINE})\nSlimy and proud of it\n\nThe door is locked.",
        f"### Newt, {LINE}\n- Slimy and proud of it",
        f"### The Pond\n- *Newt*\n  - {LINE}\n    Slimy and proud of it\n- The door is locked.",
        f"### The Pond\n\nNewt\n\n- {LINE}\n- Slimy and proud of it\n\nThe door is locked.",
        f"Newt\n====\n**Stats:** {LINE}\n\nSlimy and proud of it",
        "Newt\n3 HP, 8\nSTR, 12 DEX, bite\n(d4)\nSlimy and\n17\nproud of it\nOld Well\nDry.",
        "Newt\n3 HP,\n8 STR, 12 DEX,\nbite (d4)\nSlimy and proud of it\n\nThe door is locked.",
        "Newt\n3 HP, 8 STR,\n\n7\n\nFEN\n12 DEX, bite (d4)\nSlimy and\n\n8\nFEN\n\nproud of it",
        f"- **Newt.** {LINE}\n  Slimy and proud of it",
        f"Newt\n• {LINE}\n• Slimy and proud\nof it",
    ],
)
def test_the_ways_to_write_a_foe(block):
    found = read(f"The rain has not stopped.\n\n{block}\n\n# The Cellar\n\nIt is dark.")
    assert found["foes"] == [{"name": "Newt", "statline": LINE, "notes": "Slimy and proud of it"}]
    assert found["items"] == found["lines"] == []


@pytest.mark.parametrize(
    ("block", "notes"),
    [
        (f"### Newt (p. 16)\n{LINE}", "(p. 16)"),
        (f"### Newt\n(As in the bestiary)\n\n{LINE}", "(As in the bestiary)"),
        (f"### Newt\n*Small and slimy*\n{LINE}", "*Small and slimy*"),
        (f"- 2d4 **Newt** - {LINE}", "2d4"),
        (f"| 2 | Newt | {LINE} |\n| 3 | Fog | None |", ""),
        (f"Under the bridge lives a **Newt** ({LINE})", "Under the bridge lives a Newt"),
        (f"### Newt\n{LINE}\n- See [the pond](/pond#top).", "See the pond."),
        (
            f"Newt\n{LINE}\nCritical damage: it swells, d8 to STR",
            "Critical damage: it swells, d8 to STR",
        ),
    ],
)
def test_what_stands_around_a_name_is_kept_as_notes(block, notes):
    (newt,) = read(block)["foes"]
    assert {"notes": ""} | newt == {"name": "Newt", "statline": LINE, "notes": notes}


def test_attacks_may_have_a_line_of_their_own():
    (foe,) = read("Mule\n4hp, STR 9\nAttacks: d4 nip, d8 kick\nFireball: d6")["foes"]
    assert foe["statline"] == "4hp, STR 9, Attacks: d4 nip, d8 kick"
    assert foe["notes"] == "Fireball: d6"


def test_a_line_that_became_no_foe_is_named():
    found = read(f"""\
        ### Newt
        {LINE}
        - It heals 2 HP a round.

        ### The Pond
        Whoever drinks is reduced to 0 HP.
        At night the reeds part and out comes something tall ({LINE}).
        The ferryman is like any other (4HP, 10/10/15).
        """)
    assert len(found["foes"]) == 1
    assert found["lines"] == [7, 8, 6]


def test_half_a_stat_line_and_a_second_one_are_named():
    book = f"Gull\n6 HP, 8 STR,\n\nFEN\n\n15 WIL, beak (d6)\n\n**Dog** ({LINE}) and a cur ({LINE})"
    assert sorted(read(book)["lines"]) == [6, 8]


def test_a_table_may_have_a_column_for_each_score():
    table = "| Name | HP | Armor | STR | Attack |\n|---|---|---|---|---|\n"
    (foe,) = read(table + "| Ghoul | 6 | - | 14 | claws (d6) |")["foes"]
    assert (foe["name"], foe["statline"]) == ("Ghoul", "6 HP | 14 STR | claws (d6)")


def test_foes_of_one_name_are_told_apart():
    book = f"## Yard\n### Rat\n{LINE}\n## Loft\n### Rat\n{LINE}\n### Guards\n- {LINE}\n- {LINE}"
    assert names(book) == ["Rat", "Rat (Loft)", "Guards", "Guards (2)"]


def test_a_running_number_is_no_name_but_a_numbered_guard_is():
    beasts = ("Newt", "Eel", "Toad")
    book = "".join(f"## {name}\n### Monster {n}\n{LINE}\n" for n, name in enumerate(beasts))
    assert names(book + f"## Gate\n### Guard 1\n{LINE}") == [*beasts, "Guard 1"]


@pytest.mark.parametrize(
    ("typed", "written"),
    [
        ("7-12 HP, STR 13–18, claws (d8)", "7 HP (7-12), STR 13 (13–18), claws (d8)"),
        ("3 HP, 10 STR, 11, DEX, 12 WIL", "3 HP, 10 STR, 11 DEX, 12 WIL"),
    ],
)
def test_a_range_or_a_stray_comma_is_mended_aloud(typed, written):
    found = read(f"### Imp\n{typed}")
    assert found["foes"][0]["statline"] == written
    assert found["lines"] == [2]


WHISTLE = {"name": "Eel whistle", "charges": "2", "recharge": "soak it.", "note": "Calls one eel."}


@pytest.mark.parametrize(
    "block",
    [
        "### Eel whistle, 2 charges\n- Calls one eel.\n- **Recharge**: soak it.",
        "### Eel whistle\n- 2 charges. Calls one eel. Recharge: soak it.",
        "- **Eel whistle** (2 charges). Calls one eel. **Recharge:** soak it.\n- A wet boot.",
        "- **Eel whistle:** *2 charges*. Calls one eel.\n  Recharge: soak it.",
        "Eel whistle, 2 charges. Calls\none eel. Recharge: soak\nit.\n\nThe door is locked.",
        "Eel whistle (2 charges). Calls\none eel. Recharge: soak it.",
    ],
)
def test_the_ways_to_write_an_item(block):
    assert read(f"# The Pond\nIt is deep.\n\n{block}\n\n## The Cellar\nDark.")["items"] == [WHISTLE]


def test_under_a_heading_of_treasure_an_item_needs_no_tags():
    book = """\
        # The Lost Treasure
        ## Rumors (d6)
        1. The well is dry.
        ## The Hall
        - **Trap:** Everyone takes d4 damage.
        - Dust: d4 STR damage a round
        ## Magic Items
        - **Moth jar** (glows at dusk)
        - **Tea:** Heals d4 STR.
        ### In the Loft
        - **Black key** opens nothing.
        ### Red Tome
        It is warm.
        - **Sleep:** One target sleeps.
        - **Crown** (petty): The dead obey.
        - **Spellbook: Raise Dead.** A corpse rises.
        ## 5. Treasure Room
        - **Door:** Locked.
        """
    expected = ["Moth jar", "Tea", "Black key", "Red Tome", "Crown", "Raise Dead (spellbook)"]
    assert names(book, "items") == expected


def test_the_example_imports_and_reads_back(cli):
    result = cli("import", EXAMPLES / "the-drowned-mill.md")
    assert result.stdout.split() == [f"the-drowned-mill-{kind}.yaml" for kind in ("foes", "items")]
    assert "3 foes: Meal Rats; The Miller; Race Eel." in result.stderr
    assert "Rooms and story stay in the book" in result.stderr
    checked = json.loads(cli("check", "--json", ".").stdout)
    assert [foe["hp"] for foe in checked["foes"]] == [2, 7, 4]
    assert [a for foe in checked["foes"] for a in foe["attacks"] if "type" in a] == []
    assert [item["name"] for item in checked["items"]] == ["Toll Dish", "Mill Pick"]
    assert "widow" not in str(checked)


class Author:
    """Each of its words is new, so that one that is lost or doubled shows."""

    def __init__(self, seed):
        self.random, self.count = random.Random(seed), 0

    def word(self):
        self.count += 1
        return "q" + "".join("abcdefghij"[int(digit)] for digit in str(self.count)) + "x"

    def sentence(self):
        marks = ["{}", "{}", "{},", "**{}**", "_{}_", "({})", "{}:", "#{}", '"{}"', "{} d6", "2 {}"]
        words = [
            self.random.choice(marks).format(self.word()) for _ in range(self.random.randrange(20))
        ]
        return " ".join([self.word().title(), *words, self.word()]) + "."

    def block(self):
        name = f"{self.word().title()} {self.word().title()}"
        is_a_foe = self.random.random() < 0.6
        tags = f"3 HP, 8 STR, 9 WIL, {self.word()} (d6), {self.word()}" if is_a_foe else "2 charges"
        forms = [f"### {name}, {tags}", f"**{name}**: {tags}"]
        head = self.random.choice(forms + [f"### {name}\n\n{tags}", f"{name}\n{tags}"] * is_a_foe)
        bullet, width = self.random.choice(["- ", "* ", "• "]), self.random.choice([40, 70, 999])
        below = [bullet + self.sentence() for _ in range(self.random.randrange(4))]
        return "\n".join([head, *(textwrap.fill(each, width) for each in below)])


@pytest.mark.parametrize("seed", range(5 * EFFORT))
def test_every_word_of_a_block_is_in_its_file(cli, write, seed):
    author = Author(seed)
    blocks = [author.block() for _ in range(25)]
    rooms = [f"## Room {n}\n\nThe story goes on.\n\n{block}\n" for n, block in enumerate(blocks)]
    assert cli("import", write("\n".join(rooms), "book.md"), "-o", "out").exit_code == 0
    checked = json.loads(cli("check", "--json", "out").stdout)

    def words(text):
        return sorted(re.findall("q[a-j]+x", str(text).replace("\\n", " ").lower()))

    entries = checked["foes"] + checked["items"]
    assert sorted(map(words, entries)) == sorted(map(words, blocks))
    assert "story" not in str(entries)


@pytest.mark.parametrize(
    ("book", "foe"),
    [
        (
            "### Imp\n\n4 HP, 12 STR\n\n- Boat hook (d8)",
            {"statline": "4 HP, 12 STR, Boat hook (d8)"},
        ),
        (
            "### Imp\n- HP 4\n- STR 8 (-1)\n- DEX 12 (+1)",
            {"statline": "HP 4, STR 8 (-1), DEX 12 (+1)"},
        ),
        ("### Imp\n? HP, 16 DEX, smother (d6)", {"statline": "? HP, 16 DEX, smother (d6)"}),
        ("| 1 | Imp | 4 HP |\n| 2 | Fog | Thick |", {"statline": "4 HP"}),
        ("| Name | HP |\n|--|--|\n| Imp | 4 |", {"statline": "4 HP"}),
        (f"| 1 | **Imp** | Sullen. {LINE} |", {"statline": LINE, "notes": "Sullen."}),
        (f"### Imp\n:::statblock\n{LINE}\n:::\n<!-- to\ndo -->", {"statline": LINE}),
        (f"### Imp\n{LINE}\n\n| 1 | Axe (d8) |", {"statline": LINE, "notes": "| 1 | Axe (d8) |"}),
    ],
)
def test_the_plain_rules_for_a_foe(book, foe):
    assert read(book) == {"foes": [{"name": "Imp", **foe}], "items": [], "lines": []}


@pytest.mark.parametrize(
    ("book", "item"),
    [
        (
            "### Axe\n- d8 damage, hates trees.",
            {"name": "Axe", "damage": "d8", "note": "hates trees."},
        ),
        (
            "## Loot\n| d6 | Find | gp |\n|-|-|-|\n| 1-2 | **Axe** | 9 |",
            {"name": "Axe", "note": "9"},
        ),
        (
            "## Shop\n| Bed | 1 |\n| Axe (_bulky_) | 9 |",
            {"name": "Axe", "bulky": "true", "note": "9"},
        ),
        (
            "# Spells\n| **1** | Hush | No sound. |",
            {"name": "Hush (spellbook)", "note": "No sound."},
        ),
        ("## Cellar\n- Spellbook (Hush)", "Hush (spellbook)"),
        ("## Cellar\n- **Scroll (Hush)**", {"name": "Hush (scroll)", "petty": "true"}),
    ],
)
def test_the_plain_rules_for_an_item(book, item):
    assert read(book) == {"foes": [], "items": [item], "lines": []}


def test_nothing_with_a_score_or_tags_goes_unsaid(cli, write):
    lines = [
        "A **Tin Urn** (_bulky_) holds a moth with 2 HP, 4 STR, 9 DEX",
        "The chest has a sword (d8) in it.",
        "The guard has 4 HP.",
    ]
    book = write("\n\n".join([f"### Newt\n{LINE}\n## Room", *lines]), "fen.md")
    said = cli("import", book).stderr
    assert "1 foe: Newt." in said
    assert 'fen.md:5: warning: "A Tin Urn' in said
    assert f'line 7: "{lines[1]}"\n  line 9: "{lines[2]}"' in said


def test_a_folder_is_one_book_and_is_updated_as_one(cli, check, write):
    for file, name in {"newt.md": "Newt", "deep/eel.TXT": "Eel", "old-newt.md": "Newt"}.items():
        write(f"---\nlayout: default\n---\n\n# {name}\n\n{LINE}\n", f"Fen beasts/{file}")
    write("# About\nThe guard has 4 HP.", "Fen beasts/README.md")
    write(f"# Ghost\n{LINE}", "Fen beasts/.trash/ghost.md")
    said = cli("import", "Fen beasts", "-o", "night").stderr
    assert "fen-beasts-foes.yaml: 3 foes: Eel; Newt; Newt (2)." in said
    assert "README.md:2: warning" in said
    assert said.count("there is no attack type") == 1

    write("# Eel\n9 HP, 8 STR, bite (d4)", "Fen beasts/deep/eel.TXT")
    cli("import", "Fen beasts", "-o", "night", "--update")
    assert [foe["hp"] for foe in check(Path("night"))["foes"]] == [9, 3, 3]
