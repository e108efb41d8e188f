"""xlsx and ods to rows of text."""

import datetime
import io
from pathlib import Path

from sheetgen.core.problems import Place, Report, SheetgenError
from sheetgen.reading.tables import Table
from sheetgen.reading.text import read_bytes, tidy


def read_workbook(path: Path, report: Report) -> list[Table]:
    """A table for each sheet that has anything on it."""
    from python_calamine import CalamineWorkbook

    from sheetgen.reading.workbook_size import check_workbook

    place = Place(str(path))
    data = read_bytes(path)
    try:
        check_workbook(data, place, report)
        book = CalamineWorkbook.from_filelike(io.BytesIO(data))
        sheets = {
            name: book.get_sheet_by_name(name).to_python(skip_empty_area=False)
            for name in book.sheet_names
        }
    except (SheetgenError, KeyboardInterrupt):
        raise
    except BaseException:  # A damaged file fails in many ways, and a Rust panic is no Exception.
        raise place.fatal(
            "cannot open this as a workbook; save it again as xlsx, ods or CSV, with no password"
        ) from None
    used = {name: rows for name, rows in sheets.items() if rows}
    tables = []
    for name, rows in used.items():
        texts = [[_as_shown(cell) for cell in row] for row in rows]
        tables.append(Table(str(path), texts, name if len(used) > 1 else ""))
    return tables


def _as_shown(cell: object) -> str:
    if isinstance(cell, bool):
        return str(cell).upper()
    if isinstance(cell, float):
        return f"{cell:.15g}"
    if isinstance(cell, datetime.time) and not cell.second:
        return f"{cell.hour}:{cell.minute:02}"
    return tidy(str(cell))
