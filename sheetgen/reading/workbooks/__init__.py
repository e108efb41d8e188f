"""This reads xlsx and ods. calamine reads the values, once a survey has found that safe."""

import datetime
import io
from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING, Any

from sheetgen.core.problems import Place, Report, SheetgenError
from sheetgen.reading.tables import Row, Table
from sheetgen.reading.text import read_bytes, tidy

if TYPE_CHECKING:
    from sheetgen.reading.workbooks.survey import SheetSurvey, Survey


def read_workbook(path: Path, report: Report) -> list[Table]:
    from python_calamine import CalamineWorkbook, SheetVisibleEnum

    from sheetgen.reading.workbooks import ods, xlsx
    from sheetgen.reading.workbooks.survey import Survey

    place = Place(str(path))
    data = read_bytes(path)
    tables = []
    try:
        survey = Survey(data, place, report)
        # Both, since calamine goes by what is inside, and not by the file's name.
        ods.survey_sheets(survey)
        xlsx.survey_sheets(survey)
        book = CalamineWorkbook.from_filelike(io.BytesIO(data))
        for sheet in book.sheets_metadata:
            found = survey.sheets[sheet.name]
            values = book.get_sheet_by_name(sheet.name).to_python(skip_empty_area=False)
            table = Table(str(path), [_as_text(row) for row in values], sheet.name)
            table.is_hidden = sheet.visible != SheetVisibleEnum.Visible
            table.hidden_rows = found.hidden_rows
            table.shown = {at: text for at, text in found.shown.items() if not _is_time(values, at)}
            _fill_merged_cells(table, found, survey)
            tables += [table] if values else []
    except (SheetgenError, KeyboardInterrupt):
        raise
    except BaseException:  # A damaged file fails in many ways, and a Rust panic is no Exception.
        raise place.fatal(
            "cannot open this as a workbook; save it again as xlsx, ods or CSV, with no password"
        ) from None
    if len(tables) == 1 and not tables[0].is_hidden:
        tables[0].sheet = ""
    return tables


def _as_text(values: list[Any]) -> Row:
    if values.count("") == len(values):
        return []
    return ["" if value == "" else _cell_text(value) for value in values]


@lru_cache(maxsize=256, typed=True)
def _cell_text(value: object) -> str:
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, float):
        return f"{value:.15g}"
    if isinstance(value, datetime.time) and not value.second:
        return f"{value.hour}:{value.minute:02}"
    return tidy(str(value))


def _is_time(values: list[list[Any]], at: tuple[int, int]) -> bool:
    """A time of day is already written as it was typed."""
    row, column = at
    cells = values[row][column : column + 1] if row < len(values) else []
    return any(isinstance(cell, datetime.time) for cell in cells)


def _fill_merged_cells(table: Table, sheet: "SheetSurvey", survey: "Survey") -> None:
    """A cell that is merged over several rows has its value in each of them that is in use."""
    for top, bottom, column in sheet.merged:
        if top >= len(table.rows) or column >= len(table.rows[top]):
            continue
        text = table.rows[top][column]
        below = range(top + 1, min(bottom + 1, len(table.rows)))
        survey.count_text(len(text), times=len(below))
        for index in below:
            row = table.rows[index]
            if row and not row[column]:
                row[column] = text
                if (top, column) in table.shown:
                    table.shown[index, column] = table.shown[top, column]
