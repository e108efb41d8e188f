"""Hold an adventure's lines, with what has been made of them so far."""

from dataclasses import dataclass, field
from functools import cached_property

from sheetgen.core.problems import Place, Report
from sheetgen.games.cairn.parsing import ItemTags, Vocabulary
from sheetgen.importing.adventures.outline import BookLine, unwrapped, wrap_width


@dataclass
class Book:
    lines: list[BookLine]
    vocabulary: Vocabulary
    file: str
    report: Report
    # These are indexes of lines: those that an entry has taken, and among them the stat lines.
    taken: set[int] = field(default_factory=set)
    stat_lines: set[int] = field(default_factory=set)

    def passage(self, start: int, end: int) -> list[BookLine]:
        return unwrapped(self.lines[start:end], self._width)

    def warn(self, line: BookLine, message: str) -> None:
        self.report.warn(Place(self.file, line.number), message)

    @cached_property
    def item_tags(self) -> ItemTags:
        return ItemTags(self.vocabulary)

    @cached_property
    def _width(self) -> float:
        return wrap_width(self.lines)
