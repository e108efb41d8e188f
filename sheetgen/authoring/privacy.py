"""Tell the files that hold people's answers. They are never copied, and shown only to import."""

from pathlib import Path

from sheetgen.core.files.finding import ROSTERS
from sheetgen.core.problems import Report, SheetgenError
from sheetgen.documents.loading import roster_reader
from sheetgen.reading.rosters.privacy import is_a_telltale
from sheetgen.reading.rosters.read_options import ReadOptions


def is_private(file: Path, data: bytes) -> bool:
    if file.suffix.lower() not in ROSTERS:
        return False
    try:
        tables = roster_reader(ReadOptions()).tables(data, file, Report())
    except SheetgenError:
        return True  # There is no telling.
    return any(is_a_telltale(cell) for table in tables for row in table.rows for cell in row)
