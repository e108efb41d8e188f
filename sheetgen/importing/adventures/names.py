"""Find a foe's name: before its first score, or else on a line above."""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from sheetgen.core.files.naming import FreeNames
from sheetgen.core.words import Entries, Values, mask_brackets
from sheetgen.games.cairn.parsing import without_markup
from sheetgen.importing.adventures.book import Book
from sheetgen.importing.adventures.outline import BookLine, Lines
from sheetgen.importing.adventures.stat_lines import FoundStatLine

_AROUND = " |:,;-–—([\n"
_NUMBER_IN_A_LIST = re.compile(r"^[0-9]{1,3}[.):] ")
# A page, or how many there are: `Newt (p. 16)`, `Orcs (1d2)`, `2d4 Skeletons`.
_ASIDE = re.compile(r"^[0-9]?d[0-9]+(?:\+[0-9])? |\([^()]{0,20}[0-9][^()]{0,20}\)$")
_EMPHASIZED = re.compile(r"([*_]{1,3})([^*_]{1,60})\1")
_COUNTER = re.compile(r"([^\W\d_]+) [0-9]+")
NUMBERED = "{} ({})"
_FEWEST_COUNTERS = 3
_BESIDE = 20  # A name in a sentence is at most this many letters before its scores.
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


def name_for(stats: FoundStatLine, book: Book, floor: int) -> Name | None:
    """Find a stat line's name, or return None. The lines from `floor` on are no other foe's."""
    line = book.lines[stats.start]
    first, *cells = replace(line, text=stats.lead).cells or [stats.lead]
    own = name_in(first, stats.start)
    own = own._replace(aside=" ".join([own.aside, *cells]).strip())
    above = _name_above(book.lines, stats.start, floor)
    is_next_to_it = above is not None and above.row == stats.start - 1
    if not own.text or book.vocabulary.meaning_of(own.text) == "stats":
        if not above or not (stats.is_sure or is_next_to_it):
            return None
        return above._replace(aside=f"{above.aside} {own.aside}".strip())
    spans = (found[2] for found in _EMPHASIZED.finditer(mask_brackets(line.text)))
    emphasized = [span for span in spans if span in stats.lead]
    is_set_off = emphasized or stats.lead.rstrip()[-1] in _AROUND
    alone = BookLine(0, own.text)
    is_a_name = alone.is_title or (alone.is_short and len(own.text.split()) <= _LONGEST_PLAIN_NAME)
    is_mid_sentence = own.text[0].islower() and not (line.after_gap or line.bullet or emphasized)
    if is_a_name and not is_mid_sentence and (stats.is_sure or is_set_off):
        return own
    if not stats.is_sure:
        return None
    # A sentence leads up to the scores, and is kept whole.
    story = stats.lead.strip(_AROUND)
    if emphasized and emphasized[-1] in story[-len(emphasized[-1]) - _BESIDE :]:
        return Name(name_in(emphasized[-1], stats.start).text, stats.start, story)
    is_a_description = is_next_to_it and story.endswith(".")
    return above._replace(aside=story) if above and is_a_description else None


def _name_above(lines: Lines, start: int, floor: int) -> Name | None:
    """Find a name on the lines above.

    A short line that is not in capitals may be only a description, so a heading wins over it.
    """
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


def past_counters(names: Sequence[Name], lines: Lines) -> list[Name]:
    """Look past `Monster 1`, `Monster 2` and so on, which may stand between names and scores."""
    counters = [_counter_of(name, lines) for name in names]
    uses = Counter(filter(None, counters))
    return [
        name_in(lines[name.row - 1].text, name.row - 1)
        if uses[counter] >= _FEWEST_COUNTERS
        else name
        for name, counter in zip(names, counters, strict=True)
    ]


def _counter_of(name: Name, lines: Lines) -> str:
    """Return the word of a name such as `Monster 2`, if that stands right below a heading."""
    found = _COUNTER.fullmatch(name.text)
    above = lines[name.row - 1]
    return found[1] if found and name.row > 0 and (above.level or above.is_title) else ""


def told_apart(foes: Sequence[tuple[Values, str]]) -> Entries:
    """Make the names differ. A later foe of one name gets its section's too, or else a number."""
    free = FreeNames((foe["name"] for foe, _ in foes), NUMBERED)
    sections: dict[str, set[str]] = defaultdict(lambda: {""})
    for foe, section in foes:
        name = foe["name"]
        if name.casefold() in sections:
            is_telling = section not in sections[name.casefold()]
            foe["name"] = free.take(f"{name} ({section})" if is_telling else name)
        sections[name.casefold()].add(section)
    return [foe for foe, _ in foes]
