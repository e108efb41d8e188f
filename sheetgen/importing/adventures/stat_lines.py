"""Find an adventure's stat lines, each of which may run over several lines of the page."""

import re
from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from sheetgen.core.words import mask_brackets
from sheetgen.games.cairn.damage import DICE
from sheetgen.games.cairn.parsing import Vocabulary, labels_in, read_statline, without_markup
from sheetgen.importing.adventures.outline import BookLine, Lines, joined

# Every score on a line of its own, and a few attacks.
_MOST_LINES = 10
_UP_TO_ITS_END = re.compile(r"(?:[^()\]]|\(_*\))*+(?=[)\]])")
_RANGE = r"(?P<range>(?P<least>[0-9]+) ?[-–] ?[0-9]+)"
MODIFIER = re.compile(r" \([-+−]?[0-9]\)")  # As in `STR 8 (-1)`.
_LABEL = r"(?P<label>[^\W\d_]+)"
_SLIPS = {
    rf"\b{_RANGE} ?{_LABEL}": r"\g<least> \g<label> (\g<range>)",
    rf"\b{_LABEL}:? {_RANGE}": r"\g<label> \g<least> (\g<range>)",
    rf"(?<=, )(?P<number>[0-9]+), {_LABEL}(?=,|$)": r"\g<number> \g<label>",
}


class FoundStatLine(NamedTuple):
    start: int  # These two are indexes of lines.
    end: int
    lead: str  # What stands before the first score, which may be a name.
    text: str
    is_sure: bool  # A sentence could not say as much: it has three scores, or HP and an attack.


def stat_lines_in(lines: Lines, vocabulary: Vocabulary) -> Iterator[FoundStatLine]:
    index = 0
    while index < len(lines):
        if found := _stat_line_at(lines, index, vocabulary):
            yield found
        index = found.end if found else index + 1


def looks_like_one(text: str, vocabulary: Vocabulary) -> bool:
    """Tell whether it looks like a stat line: `4HP, 10/10/15` does, and `heals 2 HP` does not."""
    labels = labels_in(text, vocabulary)
    is_a_list = re.search(r"[0-9](?: ?[^\W\d_]{2,5})?, [^,.]{0,20}[0-9]", text)
    if len(labels) > 2 or ("hp" in labels and is_a_list):
        return True
    if not (labels and is_a_list):
        return False
    # It may be the end of one that something has cut in two: `15 WIL, talons (d6)`.
    read = read_statline(text, vocabulary)
    return bool(read.scores and read.attacks and not read.start)


def with_labelled_cells(lines: Lines, vocabulary: Vocabulary) -> Iterator[BookLine]:
    """Write each row of a table that has columns of scores as a stat line."""
    labels: list[str] = []
    for line in lines:
        cells = [cell.strip() for cell in line.plain.strip("|").split("|")]
        if line.bullet != "|":
            labels = []
        elif any(labels[1:]) and len(cells) == len(labels):
            # A dash or an empty cell gives no score.
            given = (pair for pair in zip(cells, labels, strict=True) if pair[0].strip("-–—:"))
            line = replace(line, text=" | ".join(" ".join(pair).strip() for pair in given) or "|")
        else:
            labels = [x if vocabulary.meaning_of(x) in vocabulary.scores else "" for x in cells]
        yield line


def without_slips(text: str, vocabulary: Vocabulary) -> str:
    """Mend the scores that would be errors.

    A range is played at its least and printed beside it. A stray comma goes: `11, DEX`.
    """

    def mend(found: re.Match[str]) -> str:
        is_a_score = vocabulary.for_text(text).meaning_of(found["label"]) in vocabulary.scores
        return found.expand(_SLIPS[found.re.pattern]) if is_a_score else found[0]

    if not read_statline(text, vocabulary).errors:
        return text
    mended = text
    for slip in _SLIPS:
        mended = re.sub(slip, mend, mended)
    return text if read_statline(mended, vocabulary).errors else mended


def _stat_line_at(lines: Lines, start: int, vocabulary: Vocabulary) -> FoundStatLine | None:
    if not labels_in(lines[start].text, vocabulary):
        return None
    text = without_markup(lines[start].text).strip()
    end = start + 1
    while end < min(len(lines), start + _MOST_LINES):
        longer = _with_next(text, lines[end - 1], lines[end], vocabulary)
        if not longer:
            break
        text = longer
        end += 1
    labels, hp = labels_in(text, vocabulary), re.escape(vocabulary.terms.hp.word)
    read = read_statline(text, vocabulary)
    # A score may have no number, as in `? HP`.
    unknown = re.search(rf"(?:[?∞X–—-]+ ?{hp}|{hp}:? ?[?∞X–—-]+)\W*\Z", text[: read.start])
    first = unknown.start() if unknown else read.start
    lead = text[:first]
    rest = _out_of_its_brackets(lead, text[first:]).strip(" |")
    alone = read_statline(rest, vocabulary)
    scores = len(read.scores) + len(read.errors)
    has_hp = "hp" in labels or bool(unknown or re.match(DICE, rest))  # It may be a die: `d6 HP`.
    is_sure = (len(labels) > 2 and scores > 1) or (has_hp and scores > 0 and bool(read.attacks))
    # With less, it needs two of these three, and later a name right beside it.
    signs = (scores > 1, not lead or lead.endswith("| "), not alone.notes)
    if not (is_sure or ("hp" in read.scores and signs.count(True) > 1)):
        return None
    if alone.attacks != read.attacks or labels_in(lead, vocabulary):  # It is more than a name.
        lead, rest = "", text
    return FoundStatLine(start, end, lead, rest, is_sure)


def _with_next(text: str, last: BookLine, line: BookLine, vocabulary: Vocabulary) -> str:
    """Return the stat line with `line` added, if that is more of it."""
    more = without_markup(line.text).strip()
    if not more or line.level or line.bullet == "|":
        return ""
    if last.may_run_on_to(line) and _is_cut(text, more, vocabulary):
        return joined([text, more])
    alone = read_statline(MODIFIER.sub("", more), vocabulary)
    is_new = not alone.scores.keys() & labels_in(text, vocabulary)
    # Some books give each score, or the attacks, a line of their own.
    is_only_more = (alone.scores or alone.attacks) and not (alone.notes or alone.errors)
    is_labelled = alone.scores or vocabulary.meaning_of(more.partition(":")[0]) == "attacks"
    # Any other label is an ability's.
    if is_only_more and is_new and (is_labelled or ":" not in more):
        return f"{text.rstrip(',')}, {more}"
    return ""


def _is_cut(text: str, more: str, vocabulary: Vocabulary) -> bool:
    """Tell whether the line ends in the middle of a score, an attack or a sentence."""
    known = vocabulary.for_text(text)
    last = known.tokenize(text[-60:])[-1]
    first = known.tokenize(more[:60])[0]
    if text.count("(") > text.count(")") or first.is_conjunction:
        return True
    if last.kind == "stop" or last.text == ")":
        return False
    is_among_scores = last.is_label or last.is_amount or last.is_joiner or last.text == ","
    has_a_score_next = first.is_label or re.match(r"[0-9]+(?:,|$| ?[^\W\d_])", more)
    has_an_attack_next = re.match(rf"[^.:,]{{0,30}}\({DICE}|{DICE}\b", more)
    starts_small = (more[0].islower() and not last.is_label) or more[0] == "("
    return bool(starts_small or has_an_attack_next or (is_among_scores and has_a_score_next))


def _out_of_its_brackets(lead: str, rest: str) -> str:
    """Drop the bracket that closes a stat line.

    In `Newt (3 HP, bite (d4)) lurks`, the lead has taken the bracket that opens.
    """
    inside = _UP_TO_ITS_END.match(mask_brackets(rest))
    if not (inside and lead.rstrip().endswith(("(", "["))):
        return rest
    return rest[: inside.end()] + re.sub(r"\A +(?=\w)", "; ", rest[inside.end() + 1 :])
