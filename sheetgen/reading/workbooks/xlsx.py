"""Read the sheets of an Excel workbook."""

import datetime
import io
import re
import warnings
from decimal import ROUND_HALF_UP, Decimal, localcontext
from typing import Any

import openpyxl
from openpyxl.worksheet.cell_range import CellRange

from sheetgen.core.problems import Report
from sheetgen.reading.workbooks.sheets import Sheets

_PLAIN_NUMBER = re.compile(r"(?:#(,)##)?(0{1,15}(?:\.(0{1,9}))?(%?))")
# openpyxl makes each cell of such a range, however many they are.
_RANGE = re.compile(rb"(?:mergeCell|hyperlink) [^>]*?ref=.(\w+:\w+)")
# openpyxl reads a formula that was never worked out as an empty cell, and does not say so.
_UNSOLVED = re.compile(rb'<c r="(\w+)"(?![^>]*"str")[^>]*><f[^>]*>[^<]*</f>(?:<v ?/>|<v></v>)?</c>')


def read_xlsx(data: bytes, xml: bytes, sheets: Sheets, report: Report) -> None:
    """Read the workbook `data`, all of whose parts are in `xml`."""
    for found in _RANGE.findall(xml):
        size = CellRange(found.decode()).size
        sheets.count_text(0, times=size["rows"] * size["columns"])
    # openpyxl warns of each chart and extension that it passes over.
    with warnings.catch_warnings(action="ignore"):
        book = openpyxl.load_workbook(io.BytesIO(data), data_only=True, keep_links=False)
    failed = [address.decode() for address in _UNSOLVED.findall(xml)]
    for worksheet in book.worksheets:
        failed += _read_sheet(worksheet, sheets)
    for address in failed:
        report.warn(
            sheets.place,
            f"the formula in cell {address} has no value, so it was read as empty; "
            "correct it in your spreadsheet program and save again",
        )


def _read_sheet(worksheet: Any, sheets: Sheets) -> list[str]:
    """Add a sheet, and return the addresses of its formulas that end in an error."""
    sheets.start(worksheet.title, is_hidden=worksheet.sheet_state != "visible")
    failed = []
    # `iter_rows` would make every cell up to the farthest that has a style.
    for (row, column), cell in worksheet._cells.items():
        if cell.data_type == "e":
            failed.append(cell.coordinate)
        elif cell.value not in (None, ""):
            text = _text(cell.value)
            sheets.put(range(row - 1, row), range(column - 1, column), text, _shown(cell, text))
    for merged in worksheet.merged_cells:
        sheets.merged.append((range(merged.min_row - 1, merged.max_row), merged.min_col - 1))
    for row, dimension in worksheet.row_dimensions.items():
        if dimension.hidden:
            sheets.table.hidden_rows.add(row - 1)
    sheets.finish()
    return failed


def _text(value: object) -> str:
    match value:
        case bool():
            return str(value).upper()
        case float():
            return f"{value:.15g}"
        case datetime.time(second=0):
            return f"{value.hour}:{value.minute:02}"
        case datetime.datetime():
            return str(value).removesuffix(" 00:00:00")
    return str(value)


def _shown(cell: Any, text: str) -> str | None:
    """Write a number as `007` or `50%`. A date has None, as each country shows it differently."""
    is_formatted = cell.data_type in "nd" and cell.number_format.lower() not in ("general", "@")
    if not is_formatted or isinstance(cell.value, datetime.time):
        return text
    parts = _PLAIN_NUMBER.fullmatch(cell.number_format)
    if not (parts and re.fullmatch(r"[0-9]{1,15}(\.[0-9]+)?", text)):
        return None
    grouping, zeros, decimals, percent = parts.groups("")
    with localcontext(rounding=ROUND_HALF_UP):
        shown = format(Decimal(text), f"{grouping}.{len(decimals)}{percent or 'f'}")
    return shown.zfill(len(zeros))
