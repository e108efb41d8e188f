"""xlsx and ods to rows of text."""

import datetime
import io
import re
import zipfile
from pathlib import Path

from sheetgen import limits
from sheetgen.problems import Place, Report, SheetgenError
from sheetgen.reading.tables import Table
from sheetgen.reading.text import read_bytes, tidy

_XLSX_CELL = re.compile(rb"""<(?:\w+:)?c\s[^<>]*?\br=["']([A-Z]+)(\d+)["'][^<>]*(?<!/)>""")
_NO_VALUE = re.compile(
    rb'<c r="([A-Z]+\d+)"(?:[^<>]* t="e"|[^<>]*><f[^<>]*>[^<]*</f>(?:<v ?/>)?</c>)'
)
_ODS_TAG = re.compile(rb"<table:(table|table-row|table-cell|covered-table-cell)(\s[^<>]*)?>")


def read_workbook(path: Path, report: Report) -> list[Table]:
    from python_calamine import CalamineWorkbook

    place, data = Place(str(path)), read_bytes(path)
    try:
        _inspect(zipfile.ZipFile(io.BytesIO(data)), place, report)
        book = CalamineWorkbook.from_filelike(io.BytesIO(data))
        sheets = {
            name: book.get_sheet_by_name(name).to_python(skip_empty_area=False)
            for name in book.sheet_names
        }
    except (SheetgenError, KeyboardInterrupt):
        raise
    except BaseException:  # A damaged file fails in many ways, and a Rust panic is no Exception.
        raise place.refusal(
            "cannot open this as a workbook; save it again as xlsx, ods or CSV, with no password"
        ) from None
    used = {name: rows for name, rows in sheets.items() if rows}
    return [
        Table([[_as_shown(cell) for cell in row] for row in rows], name if len(used) > 1 else "")
        for name, rows in used.items()
    ]


def _inspect(archive: zipfile.ZipFile, place: Place, report: Report) -> None:
    """Refuse what would fill the memory: the reader makes every cell up to the farthest one."""
    if sum(member.file_size for member in archive.infolist()) > limits.FILE_BYTES:
        raise place.refusal(
            f"unzipped, this workbook is over the limit of {limits.FILE_MB} MB; save it as CSV"
        )
    for name in archive.namelist():
        xml = archive.read(name) if name.endswith(".xml") else b""
        if (_ods_cells(xml) if name == "content.xml" else _xlsx_cells(xml)) > limits.CELLS:
            raise place.refusal(
                f"a sheet spreads over more than {limits.CELLS:,} cells; "
                "delete the stray cells far below or to the right of the roster"
            )
        for cell in _NO_VALUE.findall(xml):
            report.warn(
                place,
                f"the formula in cell {cell.decode()} has no value, so it was read as empty; "
                "mend it in your spreadsheet program and save again",
            )


def _xlsx_cells(xml: bytes) -> int:
    cells = _XLSX_CELL.findall(xml)
    widest = max((letters for letters, _ in cells), key=lambda at: (len(at), at), default=b"")
    columns = sum((letter - 64) * 26**n for n, letter in enumerate(widest[:9][::-1]))
    return int(columns * max((int(row) for _, row in cells), default=0))


def _ods_cells(xml: bytes) -> int:
    row = column = width = most = 0
    for tag, attributes in _ODS_TAG.findall(xml):
        repeated = re.search(rb'-repeated="(\d+)"', attributes)
        times = int(repeated[1]) if repeated else 1
        if tag == b"table":
            row = width = 0
        elif tag == b"table-row":
            row, column = row + times, 0
        else:
            column += times
            if b"value-type" in attributes:
                width = max(width, column)
                most = max(most, row * width)
    return most


def _as_shown(cell: object) -> str:
    if isinstance(cell, bool):
        return str(cell).upper()
    if isinstance(cell, float):
        return f"{cell:.15g}"
    if isinstance(cell, datetime.time) and not cell.second:
        return f"{cell.hour}:{cell.minute:02}"
    return tidy(str(cell))
