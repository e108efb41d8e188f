"""This finds a foe's name: before its first score, or else on a line above."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from sheetgen.core import limits
from sheetgen.games.cairn.parsing import without_markup
from sheetgen.importing.adventures.book import Book
from sheetgen.importing.adventures.outline import Line
from sheetgen.importing.adventures.stat_lines import StatLine

_AROUND = " |:,;-–—([\n"
_NUMBER_IN_A_LIST = re.compile(r"^(?:[0-9]{1,3}[.):] |[0-9–-]{1,7} \| )")
# A page, or how many there are: `Newt (p. 16)`, `Orcs (1d2)`, `2d4 Skeletons`.
_ASIDE = re.compile(r"^[0-9]?d[0-9]+(?:\+[0-9])? |\([^()]{0,20}[0-9][^()]{0,20}\)$")
_EMPHASIZED = re.compile(r"([*_]{1,3})([^*_]{1,60})\1")
_COUNTER = re.compile(r"([^\W\d_]+) [0-9]+")
_FEWEST_COUNTERS = 3
_FARTHEST = 30  # A name is at most this many lines above its stat line.
_LONGEST_PLAIN_NAME = 4  # In words. One that is longer, and not in capitals, is a sentence.


class Name(NamedTuple):
    text: str
    row: int  # The index of the line that has it.
    aside: str = ""  # These words stood with it, and go to the notes.


def name_in(words: str, index: int) -> Name:
    bare = _NUMBER_IN_A_LIST.sub("", without_markup(words).strip(_AROUND.replace("(", "")))
    bare = bare.rstrip(_AROUND)
    asides = [each.strip() for each in _ASIDE.findall(bare)]
    return Name(_ASIDE.sub("", bare).strip(_AROUND + "."), index, " ".join(asides))


def name_of(stats: StatLine, book: Book, floor: int) -> Name | None:
    """The lines from `floor` on are not yet another foe's. Return None if nothing names it."""
    line = book.lines[stats.start]
    own = name_in(stats.lead, stats.start)
    if not own.text or book.vocabulary.meaning_of(own.text) == "stats":
        above = _name_above(book.lines, stats.start, floor)
        is_next_to_it = above and above.row == stats.start - 1
        if not above or not (stats.is_sure or is_next_to_it):
            return None
        return above._replace(aside=f"{above.aside} {own.aside}".strip())
    spans = (found[2] for found in _EMPHASIZED.finditer(line.text[: limits.TEXT]))
    emphasized = [span for span in spans if span in stats.lead]
    is_set_off = emphasized or stats.lead.rstrip()[-1] in _AROUND
    alone = Line(0, own.text)
    is_a_name = alone.is_title or (alone.is_short and len(own.text.split()) <= _LONGEST_PLAIN_NAME)
    is_mid_sentence = own.text[0].islower() and not (line.after_gap or line.bullet or emphasized)
    if is_a_name and not is_mid_sentence and (stats.is_sure or is_set_off):
        return own
    if not stats.is_sure:
        return None
    # A sentence leads up to the scores, and is kept whole.
    story = stats.lead.strip(_AROUND)
    if emphasized:
        return Name(name_in(emphasized[-1], stats.start).text, stats.start, story)
    above = _name_above(book.lines, stats.start, floor)
    is_a_description = story.endswith(".") and above and above.row == stats.start - 1
    return above._replace(aside=story) if above and is_a_description else None


def _name_above(lines: Sequence[Line], start: int, floor: int) -> Name | None:
    """A short line that is not in capitals may be only a description, so a heading wins over it."""
    short = None
    for index in reversed(range(max(floor, start - _FARTHEST), start)):
        line = lines[index]
        is_outside_it = line.indent < lines[start].indent
        # Text that is copied from a PDF has lost its indents.
        is_just_above = index == start - 1 and replace(line, bullet="").is_title
        is_its_parent = line.bullet and line.is_short and (is_outside_it or is_just_above)
        is_italic = line.text[0] in "*_" and line.text[:2] not in ("**", "__")
        is_a_title = line.is_title and not is_italic and (line.after_gap or not short)
        if line.level or is_its_parent or is_a_title:
            return name_in(line.text, index)
        if index == start - 1 and line.is_short and not line.bullet:
            short = name_in(line.text, index)
            if not is_italic and (not line.under or len(short.text.split()) < 3):
                break
    return short


def past_counters(names: Sequence[Name], lines: Sequence[Line]) -> list[Name]:
    """A bestiary may put `Monster 1`, `Monster 2` and so on between each name and its scores."""

    def counter(name: Name) -> str:
        found = _COUNTER.fullmatch(name.text)
        above = lines[name.row - 1] if name.row else None
        return found[1] if found and above and (above.level or above.is_title) else ""

    uses = Counter(map(counter, names))
    return [
        name_in(lines[name.row - 1].text, name.row - 1)
        if counter(name) and uses[counter(name)] >= _FEWEST_COUNTERS
        else name
        for name in names
    ]


def told_apart(names: Sequence[Name], lines: Sequence[Line]) -> list[str]:
    """The first keeps its name. A later one gets its section's too, or else a number."""
    taken = {name.text.casefold() for name in names}
    sections: dict[str, set[str]] = {}
    numbers = Counter[str]()
    distinct = []
    for name in names:
        under = lines[name.row].under
        section = name_in(under[-1].text, 0).text if under and under[-1].is_short else ""
        seen = sections.setdefault(name.text.casefold(), set())
        wanted = name.text
        if seen:
            wanted += f" ({section})" if section and section not in seen else ""
            while wanted.casefold() in taken:
                numbers[name.text] += 1
                wanted = f"{name.text} ({numbers[name.text] + 1})"
        seen.add(section)
        taken.add(wanted.casefold())
        distinct.append(wanted)
    return distinct
