"""A foe that is written in random spellings reads back the same, and damage loses no word."""

import re

from hypothesis import given, settings
from hypothesis import strategies as st
from samples import EFFORT

from sheetgen.core.problems import Place, Report
from sheetgen.documents.validating import identify, read_document
from sheetgen.reading.nodes import node_from

LABELS = {
    "hp": ["HP"],
    "armor": ["Armor", "armour"],
    "str": ["STR"],
    "dex": ["DEX"],
    "wil": ["WIL", "WILL"],
}
NAMES = ["bite", "tooth and claw", "peck or scratch", "two-handed oar", "strength drain", "ordeal"]
DAMAGE = {
    "d8": ["d8", "1d8", "D8"],
    "d6+d6": ["d6+d6", "d6 + d6"],
    "2d6": ["2d6"],
    "d6+1": ["d6+1"],
}


@st.composite
def written_foes(draw):
    def pick(*options):
        return draw(st.sampled_from(options))

    def marked(text):
        return pick("{}", "{}", "**{}**", "_{}_").format(text)

    scores, parts, attacks = {}, [], []
    for key in draw(st.permutations(list(LABELS)))[: draw(st.integers(1, 5))]:
        scores[key] = draw(st.integers(0, 3 if key == "armor" else 40))
        label = pick(str, str.lower, str.upper, str.title)(pick(*LABELS[key]))
        form = pick("{0} {1}", "{0}{1}", "{1} {0}", "{1}: {0}", "{0}\xa0{1}")
        parts.append(marked(form.format(scores[key], label)) + pick(", ", " ", "; ", ","))
    for _ in range(draw(st.integers(0, 3))):
        name, damage = pick(*NAMES), pick(*DAMAGE)
        kind, blast = pick(None, "weak", "fast", "strong", "sweeping"), draw(st.booleans())
        attacks.append(
            {"name": name, "damage": damage, "blast": blast} | ({"type": kind} if kind else {})
        )
        tags = [pick(*DAMAGE[damage]), *map(marked, filter(None, [kind, blast and "blast"]))]
        parts.append(
            f"{name} ({pick(', ', ' ').join(draw(st.permutations(tags)))}){pick(', ', ' or ', ' ')}"
        )
    detachment = draw(st.booleans())
    line = re.sub(r"( or |[,; ]+)$", "", "".join(parts) + marked("detachment") * detachment)
    return line + pick("", "\\", " "), {
        "name": "Thing",
        "count": 1,
        "armor": 0,
        **{key: scores[key] for key in ("hp", "armor") if key in scores},
        "stats": {key: scores.get(key, 10) for key in ("str", "dex", "wil")},
        "attacks": attacks,
        "detachment": detachment,
    }


def read(line):
    file, report = {"game": "cairn", "foes": [{"name": "Thing", "statline": line}]}, Report()
    document, _ = read_document(*identify(node_from(file, Place("a.yaml", 1, 1)), report), report)
    return document and document.to_dict()["foes"][0], report


@settings(max_examples=300 * EFFORT)
@given(written_foes())
def test_a_foe_reads_back(written):
    line, foe = written
    assert read(line)[0] == foe


@settings(max_examples=300 * EFFORT)
@given(written_foes(), st.data())
def test_a_damaged_line_is_refused_or_keeps_what_was_put_into_it(written, data):
    line = written[0]
    for splinter in (data.draw(st.text("(),;:d+-/0189 HPor", max_size=4)), " zebra "):
        at = data.draw(st.integers(0, len(line)))
        line = line[:at] + splinter + line[at + data.draw(st.integers(0, 3)) :]
    foe, report = read(line)
    assert "zebra" in str(foe) if foe else report.errors, line
