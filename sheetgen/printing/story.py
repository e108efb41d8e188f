"""A sheet's free text. It takes the room that the lists leave, in one column and then the next.

Where it is cut is read from the lines of a layout, so no search is needed. It tightens only if
that may save the extra page: a text that continues anyway stays easy to read.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from sheetgen.printing.measures import TIGHTEST, UNLIMITED, Leftover, Line, Measure
from sheetgen.printing.text import styled
from sheetgen.printing.text.styled import StyledText

# How much more text a room holds at each step of tightness, from the sizes in sheet.css.
_HOLDS = (1.0, 1.18, 1.36, 1.51)
# A cut wastes some room, which an uncut story can use. So a step is tried with this much to spare.
_SLACK = 1.25
# A passage's heading takes about the room of this many letters, and tightens with them.
_HEADING = 90
# No column holds more letters than this untightened, so more is never laid out in one.
_MOST_LETTERS = 2000
# A story this short is worth as much as the lists, which tighten to keep it on the page.
_SHORT = 500
# Fewer lines than this are not worth a heading and a mark, so the passage moves on whole.
_FEWEST_LINES = 3
# A heading and the mark "continued" take about this many lines,
_LINES_AROUND = 3.5
# and words fill about this much of a narrow column.
_RAGGED = 0.88


class Passage(NamedTuple):
    """One key's text. With none, it is a heading over `lines` lines for a pencil."""

    key: str
    heading: str
    text: StyledText
    lines: int = 0
    kept: int = 0  # How many of those lines the text after it may not take.
    is_rest: bool = False  # It began in an earlier column.
    goes_on: bool = False


class Cut(NamedTuple):
    """Where a column ends."""

    letters: int
    has_lines_after: bool = True  # Whether the empty passages that come next stay in it too.


@dataclass
class Story:
    """Each layout calls `begin`, and then `take` for each column in reading order."""

    loose: bool = False
    tightness: int = 0
    _whole: list[Passage] = field(default_factory=list)
    _rest: list[Passage] = field(default_factory=list)
    _shown: dict[str, list[Passage]] = field(default_factory=dict)
    _cuts: dict[str, Cut] = field(default_factory=dict)
    _continues_anyway: bool = False

    def begin(self, passages: Iterable[tuple[str, str, StyledText, int, int]]) -> None:
        """Each has the first five fields of a Passage."""
        self._whole = [Passage(*passage) for passage in passages]
        self._rest = list(self._whole)
        self._shown = {}

    def take(self, column: str) -> list[Passage]:
        """As much of what is left as this column has room for."""
        room, has_lines_after = self._cut_of(column)
        taken = self._shown[column] = []
        while self._rest and (room or has_lines_after):
            passage = self._rest[0]
            shown, rest = styled.split(passage.text, room)
            room -= styled.length(shown)
            if shown or not rest:
                taken.append(passage._replace(text=shown, goes_on=bool(rest)))
            if rest:
                self._rest[0] = passage._replace(text=rest, is_rest=passage.is_rest or bool(shown))
                break
            del self._rest[0]
        return taken

    @property
    def leftovers(self) -> list[Leftover]:
        """What no column took."""
        return [Leftover(each.key, each.heading, each.text) for each in self._rest if each.text]

    @property
    def columns(self) -> list[str]:
        """The zones that it runs through."""
        return list(self._shown)

    @property
    def is_short(self) -> bool:
        """Whether the lists should make room for it."""
        return _letters_of(self._whole) <= _SHORT

    def start_over(self) -> None:
        """The room has changed, so the cuts no longer hold."""
        self._cuts.clear()

    def cut(self, column: str, measures: dict[str, Measure]) -> None:
        """End an overflowing column at its last line that fits."""
        shown, lines = self._shown[column], measures[column].lines
        fitting = _letters_that_fit(measures[column])
        if fitting >= _letters_of(shown) and not shown[-1].text:
            self._cuts[column] = Cut(_letters_of(shown), has_lines_after=False)
        else:
            # Always less than before, so that this ends even if a style changes the letters.
            self._cuts[column] = Cut(max(min(fitting, _letters_of(shown) - 1), 0))
        later = self.columns[self.columns.index(column) + 1 :]
        guesses = {name: _guess(measures[name], lines) for name in later}
        for name in later:
            self._cuts.pop(name, None)
        room = fitting + sum(guesses.values()) + _HEADING * len(shown)
        if self._step_that_holds(room) is None and not self.is_short:
            # It continues whatever we do, so a line more or less is not worth another layout.
            self._cuts |= {name: Cut(n) for name, n in guesses.items() if not self._shown[name]}

    def tighten(self) -> bool:
        """Once it is cut: go to the first step that may hold it all. False if it has settled."""
        if not self.leftovers or self._continues_anyway:
            return False
        step = self._step_that_holds(_bulk(each for run in self._shown.values() for each in run))
        if self.tightness == TIGHTEST and not self.is_short:
            self._continues_anyway = True
            self.tightness = 0
        elif self.tightness < TIGHTEST and (step is not None or self.is_short or self.tightness):
            self.tightness = max(step or 0, self.tightness + 1)
        else:
            return False
        self.start_over()
        return True

    def _cut_of(self, column: str) -> Cut:
        if self.loose:
            return Cut(UNLIMITED)
        # Until the columns before it are cut, there is no telling where this one starts.
        if self._shown.keys() - self._cuts.keys():
            return Cut(0)
        return self._cuts.get(column, Cut(round(_MOST_LETTERS * _HOLDS[self.tightness])))

    def _step_that_holds(self, room_now: int) -> int | None:
        for step in range(self.tightness, TIGHTEST + 1):
            if room_now * _SLACK * _HOLDS[step] / _HOLDS[self.tightness] >= _bulk(self._whole):
                return step
        return None


def _bulk(passages: Iterable[Passage]) -> int:
    """The room that they take, in letters. Empty lines give way, and count for nothing."""
    return sum(styled.length(each.text) + _HEADING for each in passages if each.text)


def _letters_of(passages: Iterable[Passage]) -> int:
    return sum(styled.length(passage.text) for passage in passages)


def _letters_that_fit(measure: Measure) -> int:
    lines = measure.lines
    # The mark "continued" needs a line below the last.
    count = sum(line.bottom + line.height < measure.limit for line in lines)
    while 0 < count < len(lines) and _is_a_poor_cut(lines, count):
        count -= 1
    return sum(line.letters for line in lines[:count])


def _is_a_poor_cut(lines: Sequence[Line], count: int) -> bool:
    """Whether it leaves too little of a passage, or a paragraph's first or last line alone."""
    before, after = lines[count - 1], lines[count]
    of_the_passage = sum(line.passage == after.passage for line in lines[:count])
    is_last = count + 1 == len(lines) or lines[count + 1].is_first
    is_stranded = not after.is_first and (before.is_first or is_last)
    return is_stranded or 0 < of_the_passage < _FEWEST_LINES


def _guess(column: Measure, sample: Sequence[Line]) -> int:
    """How many letters the free room of a column holds, judged by some lines of the same text."""
    letters_a_pixel = sum(line.letters for line in sample) / max(sum(s.width for s in sample), 1)
    lines = -column.overflow / max(min(line.height for line in sample), 1) - _LINES_AROUND
    return int(lines * column.width * _RAGGED * letters_a_pixel) if lines >= _FEWEST_LINES else 0
