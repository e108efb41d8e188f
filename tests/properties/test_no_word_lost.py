"""Every word of a stat line or of gear is understood, or is kept as typed and in order."""

import random
import re

import pytest
from samples import EFFORT, cairn

from sheetgen.core.problems import Place, Report
from sheetgen.documents.validating import identify, read_document
from sheetgen.reading.nodes import node_from

CASES_A_SEED = 400
# Each piece that may be understood, and how to tell from the result that it was.
STATLINE_PIECES = {
    "7 HP": lambda foe: foe.get("hp") == 7,
    "2 Armor": lambda foe: foe["armor"] == 2,
    "STR 14": lambda foe: foe["stats"]["str"] == 14,
    "5 DEX": lambda foe: foe["stats"]["dex"] == 5,
    "d8": lambda foe: any(attack.get("damage") == "d8" for attack in foe["attacks"]),
    "blast": lambda foe: any(attack["blast"] for attack in foe["attacks"]),
    "detachment": lambda foe: foe["detachment"],
}
GEAR_PIECES = {
    "d8": lambda item: item.get("damage") == "d8",
    "2 Armor": lambda item: item.get("armor") == 2,
    "3 uses": lambda item: item.get("uses") == 3,
    "4 charges": lambda item: item.get("charges") == 4,
    "bulky": lambda item: item["bulky"],
}
GLUE = [" "] * 5 + [", "] * 4 + ["; ", ". ", ": ", " - ", " or ", " and ", ", and "]


def jumble(rng, pieces):
    """Phrases of numbered words, and some of the pieces, in any order and in any brackets."""
    phrases = [
        f"w{letter}a{rng.choice([' ', ', ', ' and ', ' or ', ', or '])}w{letter}b"
        if rng.random() < 0.5
        else f"w{letter}a"
        for letter in "bcdfg"[: rng.randint(0, 5)]
    ]
    chosen = rng.sample(list(pieces), rng.randint(0, len(pieces)))
    parts = list(phrases)
    for piece in chosen:
        parts.insert(rng.randint(0, len(parts)), rng.choice(["{}", "{}", "_{}_"]).format(piece))
    text = "waa"
    while parts:
        count = rng.randint(1, 2)
        run = rng.choice(GLUE).join(parts[:count])
        text += f" ({run})" if rng.random() < 0.3 else rng.choice(GLUE) + run
        del parts[:count]
    return text, chosen


def read(data):
    report = Report()
    document, _ = read_document(*identify(node_from(data, Place("a.yaml", 1, 1)), report), report)
    warned = [p for p in report.problems if not re.search("attack type|one entry", p.message)]
    return document and document.to_dict(), warned


def check_invariant(typed, chosen, pieces, result, printed, warned):
    own_words = re.findall(r"\bw[a-z][ab]\b", typed)
    kept = [re.findall(r"\bw[a-z][ab]\b", text) for text in printed]
    assert sorted(word for words in kept for word in words) == own_words, (typed, result)
    assert [words for words in kept if words != sorted(words)] == [], (typed, result)
    for piece in chosen:
        if not pieces[piece](result):
            assert any(piece in text for text in printed) and warned, (piece, typed, result)


@pytest.mark.parametrize("seed", range(2 * EFFORT))
def test_a_stat_line(seed):
    rng, refused = random.Random(seed), 0
    for _ in range(CASES_A_SEED):
        typed, chosen = jumble(rng, STATLINE_PIECES)
        document, warned = read({"game": "cairn", "foes": [{"name": "A", "statline": typed}]})
        if not document:
            refused += 1
            continue
        (foe,) = document["foes"]
        attacks = [f"{attack['name']} {attack.get('note', '')}" for attack in foe["attacks"]]
        printed = [foe.get("notes", ""), *attacks]
        check_invariant(typed, chosen, STATLINE_PIECES, foe, printed, warned)
        # Between two words of one note or name, every comma, "and" and "or" is as it was.
        for between in re.findall(
            r"(?=(\bw[a-z][ab](?:,| and| or)* w[a-z][ab]\b))", " | ".join(printed[:1])
        ):
            assert between in typed, (typed, foe)
    assert refused < CASES_A_SEED / 10


@pytest.mark.parametrize("seed", range(2 * EFFORT))
def test_gear(seed):
    rng, refused = random.Random(seed), 0
    for _ in range(CASES_A_SEED):
        typed, chosen = jumble(rng, GEAR_PIECES)
        document, warned = read(cairn(inventory=[typed]))
        if not document:
            refused += 1
            continue
        (item,) = document["inventory"]
        printed = [item["name"], item.get("note", "")]
        check_invariant(typed, chosen, GEAR_PIECES, item, printed, warned)
    assert refused < CASES_A_SEED / 3
