"""Run a story, which is a sheet's free text, through the room that the lists leave in each column.

Where it is cut is read from the lines of a layout, so no search is needed. It tightens only if
that may save the extra page. Failing that, its longest passages go there whole, and leave lines.
"""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from sheetgen.printing.fitting.zones import (
    TIGHTEST,
    UNLIMITED,
    Leftover,
    Measure,
    Measures,
    StoryLine,
    Zone,
)
from sheetgen.printing.text import styled
from sheetgen.printing.text.styled import StyledText

# Each step of tightness in sheet.css holds this much more text.
_GAIN = 1.17
# No column holds more letters than this untightened, so more is never laid out in one.
_MOST_LETTERS = 2000
# A story this short is worth as much as the lists, which tighten to keep it on the page.
_SHORT = 500
# Fewer lines than this are not worth a heading and a mark, so the passage moves on whole.
_FEWEST_LINES = 3
_TYPED_LINES = 2


class Passage(NamedTuple):
    """Holds one key's text. With none, it is a heading over `lines` lines for a pencil."""

    key: str
    heading: str
    text: StyledText
    lines: int = 0
    kept: int = 0  # The text after it may not take this many of those lines.
    is_needed: bool = False  # Those lines count as much as text does.
    is_rest: bool = False  # It began in an earlier column.
    goes_on: bool = False


@dataclass
class StoryPart:
    """Holds what one column shows of a story. It is false if that is nothing."""

    passages: list[Passage]
    tightness: int
    has_the_end: bool

    def __bool__(self) -> bool:
        return bool(self.passages)


class Cut(NamedTuple):
    letters: int
    has_lines_after: bool = True  # The empty passages that come next stay in the column too.


@dataclass
class Story:
    """Runs its passages through `columns`, which are the names of zones in reading order."""

    passages: Sequence[Passage]
    columns: Sequence[str]
    grows: bool = False
    tightness: int = 0
    headed: set[str] = field(default_factory=set)  # These keys have a heading on the page.
    _full: set[str] = field(default_factory=set)  # These columns have room for none of it.
    _cuts: dict[str, Cut] = field(default_factory=dict)
    _shown: dict[str, list[Passage]] = field(default_factory=dict)
    _rest: list[Passage] = field(default_factory=list)
    _moved: set[str] = field(default_factory=set)  # These keys are on the extra page.

    def share_out(self) -> None:
        """Before each layout, work out what each column shows and what none has room for."""
        self._shown = {}
        self.headed = set()
        self._rest = self._on_the_page()
        uncut = Cut(UNLIMITED if self.grows else round(_MOST_LETTERS * _GAIN**self.tightness))
        for column in self.columns:
            # Until the columns before it are cut, there is no telling where this one starts.
            is_waiting = bool(self._shown.keys() - self._cuts.keys())
            cut = Cut(0) if is_waiting else self._cuts.get(column, uncut)
            self._shown[column] = _take(self._rest, cut)

    def part(self, zone: Zone) -> StoryPart:
        """Return a column's part. An empty passage gets as many lines as the zone can spare."""
        passages = []
        for passage in self._shown[zone.name]:
            gives_way = zone.is_cramped or (self.tightness > 1 and not passage.is_needed)
            kept = 0 if gives_way else passage.kept
            wanted = 0 if zone.name in self._full else passage.lines - kept
            lines = kept + zone.spare(passage.key.capitalize(), wanted)
            if passage.text or lines:
                self.headed.add(passage.key)
                passages.append(passage._replace(lines=lines, kept=kept))
        has_begun = bool(passages) or zone.name == self.columns[0]
        return StoryPart(passages, self.tightness, has_begun and not self.goes_past(zone.name))

    def goes_past(self, column: str) -> bool:
        later = [each for name in self._after(column) for each in self._shown[name]]
        return any(each.text or each.is_needed for each in [*later, *self._rest])

    @property
    def leftovers(self) -> list[Leftover]:
        moved = (each for each in self.passages if each.text and each.key in self._moved)
        return [Leftover(each.key, each.heading, each.text, is_whole=True) for each in moved]

    @property
    def is_short(self) -> bool:
        return _letters_of(self._on_the_page()) <= _SHORT

    def start_over(self) -> None:
        """Forget the cuts, which no longer hold once the room has changed."""
        self._cuts = dict.fromkeys(self._full, Cut(0))

    def keep_out_of(self, column: str, measures: Measures) -> None:
        self._full.add(column)
        if measures[column].lines:
            self.cut(column, measures)
        self.start_over()

    def cut(self, column: str, measures: Measures) -> None:
        """End an overflowing column at its last line that fits."""
        letters = _letters_of(self._shown[column])
        fitting = _letters_that_fit(measures[column])
        if fitting >= letters and not self._shown[column][-1].text:
            self._cuts[column] = Cut(letters, has_lines_after=False)
        else:
            # It is always less than before, so that this ends even if a style changes the letters.
            self._cuts[column] = Cut(max(min(fitting, letters - 1), 0))
        for name in self._after(column):
            self._cuts.pop(name, None)
        if column == self.columns[0]:
            guesses = (_guess(measures[name], measures[column]) for name in self._after(column))
            self._move_off(room=fitting + sum(guesses))

    def tighten(self) -> bool:
        """Go to the first step that may hold it all. Return False once it has settled."""
        has_text = any(each.text for each in self._on_the_page())
        if not has_text or not self.goes_past(self.columns[-1]):
            return False
        room = sum(map(_letters_of, self._shown.values()))
        step = self._step_that_holds(room)
        if self.tightness < TIGHTEST and (step is not None or self.is_short) and not self._moved:
            self.tightness = max(step or 0, self.tightness + 1)
            self.start_over()
        else:
            self._move_longest()
        return True

    def _move_off(self, room: int) -> None:
        """Where no step would hold it all, go straight to what fits at full size."""
        if self._step_that_holds(room) is None and not self.is_short:
            room = int(room / _GAIN**self.tightness)
            while _letters_of(self._on_the_page()) > room:
                self._move_longest()

    def _move_longest(self) -> None:
        longest = max(self._on_the_page(), key=lambda each: styled.length(each.text))
        self._moved.add(longest.key)
        self.tightness = 0
        self.start_over()

    def _on_the_page(self) -> list[Passage]:
        """Return the passages as the first page shows them.

        A passage that has moved leaves its heading, with a mark, over lines for a pencil.
        """
        found: list[Passage] = []
        for each in self.passages:
            if each.key not in self._moved:
                found.append(each)
                continue
            if not each.text:  # These are the lines below it, which will do.
                found.pop()
            found.append(each._replace(text=(), lines=max(each.lines, 1), goes_on=True))
        return found

    def _after(self, column: str) -> Sequence[str]:
        return self.columns[self.columns.index(column) + 1 :]

    def _step_that_holds(self, room_now: int) -> int | None:
        """Return the first step of tightness that may hold it all.

        A cut wastes some room, which an uncut story can use, so one more gain is allowed.
        """
        whole = _letters_of(self._on_the_page())
        for step in range(self.tightness, TIGHTEST + 1):
            if room_now * _GAIN ** (step - self.tightness + 1) >= whole:
                return step
        # In a small room that waste is far more, so a short rest is always worth a try.
        return TIGHTEST if whole - room_now <= _SHORT else None


def with_room_to_type(passages: Iterable[Passage], keys: Collection[str]) -> list[Passage]:
    """Give the passages of these `keys` lines to type on, also below their text."""
    found: list[Passage] = []
    for each in passages:
        if found and found[-1].key == each.key and found[-1].is_needed:
            continue
        if each.text or each.key not in keys:
            found.append(each)
        if each.key in keys:
            found.append(
                each._replace(text=(), lines=_TYPED_LINES, kept=_TYPED_LINES, is_needed=True)
            )
    return found


def _take(rest: list[Passage], cut: Cut) -> list[Passage]:
    """Take from the start of `rest` as much as goes before the cut."""
    room = cut.letters
    taken = []
    while rest and (room or cut.has_lines_after):
        passage = rest.pop(0)
        shown, left = styled.split(passage.text, room)
        room -= styled.length(shown)
        if shown or not left:
            taken.append(passage._replace(text=shown, goes_on=bool(left) or passage.goes_on))
        if left:
            rest.insert(0, passage._replace(text=left, is_rest=passage.is_rest or bool(shown)))
            break
    return taken


def _letters_of(passages: Iterable[Passage]) -> int:
    return sum(styled.length(passage.text) for passage in passages)


def _letters_that_fit(measure: Measure) -> int:
    lines = measure.lines
    # The mark "continued" needs a line below the last.
    count = sum(1 for line in lines if line.bottom + line.height < measure.limit)
    while 0 < count < len(lines) and _is_a_poor_cut(lines, count):
        count -= 1
    return sum(line.letters for line in lines[:count])


def _is_a_poor_cut(lines: Sequence[StoryLine], count: int) -> bool:
    """Judge a cut after `count` lines.

    A poor cut leaves too little of a passage, or a paragraph's first or last line alone.
    """
    before, after = lines[count - 1], lines[count]
    of_the_passage = sum(1 for line in lines[:count] if line.passage == after.passage)
    is_last = count + 1 == len(lines) or lines[count + 1].starts_a_paragraph
    is_stranded = not after.starts_a_paragraph and (before.starts_a_paragraph or is_last)
    return is_stranded or 0 < of_the_passage < _FEWEST_LINES


def _guess(column: Measure, sample: Measure) -> int:
    """Guess how many letters the free room of a column holds, from one that has the same text."""
    letters_a_line = sum(line.letters for line in sample.lines) / len(sample.lines)
    # The leading counts the gaps between paragraphs too.
    first, last = sample.lines[0], sample.lines[-1]
    leading = (last.bottom - first.bottom + first.height) / len(sample.lines)
    free = -column.overflow / max(leading, 1)
    # A heading and the mark "continued" take some lines, and a narrow column is more ragged.
    lines = free - _FEWEST_LINES - 1
    letters = lines * letters_a_line * column.width / max(sample.width, 1)
    return int(letters) if lines >= _FEWEST_LINES else 0
