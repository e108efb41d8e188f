"""Hold an adventure's lines, with what has been made of them so far."""

from dataclasses import dataclass, field
from pathlib import Path

from sheetgen.core.problems import Place, Report
from sheetgen.games.cairn.parsing import ItemTags, Vocabulary
from sheetgen.importing.adventures.outline import BookLine, unwrapped, wrap_width


@dataclass
class Book:
    lines: list[BookLine]
    vocabulary: Vocabulary
    file: Path
    report: Report
    # These are indexes of lines: those that an entry has taken, and among them the stat lines.
    taken: set[int] = field(default_factory=set)
    stat_lines: set[int] = field(default_factory=set)

    def __post_init__(self) -> None:
        self.item_tags = ItemTags(self.vocabulary)
        self._width = wrap_width(self.lines)

    def passage(self, start: int, end: int) -> list[BookLine]:
        return unwrapped(self.lines[start:end], self._width)

    def warn(self, line: BookLine, message: str) -> None:
        self.report.warn(Place(self.file, line.number), message)
