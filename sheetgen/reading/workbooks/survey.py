"""A survey finds what calamine does not tell: how large a workbook is, and how it is shown.

calamine makes every cell up to the farthest one, and a copy of a text for each use of it. So a
file of 1 kB can fill the memory, and has to be measured first.
"""

import io
import zipfile
from collections import defaultdict
from dataclasses import dataclass, field
from xml.etree import ElementTree

from sheetgen.core import limits
from sheetgen.core.problems import Place, Report
from sheetgen.reading.tables import HEADER_ROWS

# About the least that a cell takes in a file, so that repeats of a short one count too.
_CELL_BYTES = 20


@dataclass
class SheetSurvey:
    """Rows and columns count from 0."""

    height: int = 0
    width: int = 0
    hidden_rows: set[int] = field(default_factory=set)
    # The first row, the last row and the column of each cell that is merged over several rows.
    merged: list[tuple[int, int, int]] = field(default_factory=list)
    # How each number with a format of its own is shown. None where we cannot tell.
    shown: dict[tuple[int, int], str | None] = field(default_factory=dict)


class Survey:
    """It refuses a workbook as soon as its sheets together are past a limit."""

    def __init__(self, data: bytes, place: Place, report: Report) -> None:
        self.place = place
        self.report = report
        self.sheets: dict[str, SheetSurvey] = defaultdict(SheetSurvey)
        self._archive = zipfile.ZipFile(io.BytesIO(data))
        self._members = {name.lower().replace("\\", "/"): name for name in self._archive.namelist()}
        self._bytes = self._area = self._rows = 0
        if sum(member.file_size for member in self._archive.infolist()) > limits.FILE_BYTES:
            raise place.fatal(
                f"unzipped, this workbook is over the limit of {limits.FILE_MB} MB; save it as CSV"
            )

    def xml(self, name: str) -> ElementTree.Element:
        """Return one of the files in the workbook, or an empty element if there is no such file."""
        if name.lower() not in self._members:
            return ElementTree.Element("missing")
        content = self._archive.read(self._members[name.lower()])
        if b"<!ENTITY" in content:
            raise ValueError("no spreadsheet program defines entities, and they can be bombs")
        return ElementTree.fromstring(content)

    def count_text(self, length: int, times: int) -> None:
        self._bytes += (length + _CELL_BYTES) * times
        if self._bytes > limits.FILE_BYTES:
            raise self.place.fatal(
                "with its repeated cells written out, this workbook is over the limit of "
                f"{limits.FILE_MB} MB; split it up"
            )

    def count_extent(self, sheet: SheetSurvey, height: int, width: int) -> None:
        """Count a sheet's cells as far as one that is filled."""
        self._area -= sheet.height * sheet.width
        sheet.height = max(sheet.height, height)
        sheet.width = max(sheet.width, width)
        self._area += sheet.height * sheet.width
        if self._area > limits.CELLS:
            raise self.place.fatal(
                f"this workbook spreads over more than {limits.CELLS:,} cells; "
                "delete the stray cells far below or to the right of the roster"
            )

    def count_rows(self, count: int) -> None:
        """Count filled rows. Other sheets may hold lists of their own, so the limit is generous."""
        self._rows += count
        if self._rows > 5 * limits.DOCUMENTS + HEADER_ROWS:
            raise self.place.fatal(limits.TOO_MANY_DOCUMENTS)
