"""This surveys the sheets of an OpenDocument spreadsheet."""

from itertools import product
from xml.etree.ElementTree import Element

from sheetgen.reading.workbooks.survey import SheetSurvey, Survey

_TABLE = "{urn:oasis:names:tc:opendocument:xmlns:table:1.0}"
_OFFICE = "{urn:oasis:names:tc:opendocument:xmlns:office:1.0}"
_TEXT = "{urn:oasis:names:tc:opendocument:xmlns:text:1.0}"
_FORMATTED = ("float", "percentage", "currency", "date")


def survey_sheets(survey: Survey) -> None:
    """It does nothing for an xlsx."""
    for table in survey.xml("content.xml").iter(f"{_TABLE}table"):
        sheet = survey.sheets[table.get(f"{_TABLE}name", "")]
        top = 0
        for row in table.iter(f"{_TABLE}table-row"):
            rows = range(top, top + _count(row, "number-rows-repeated"))
            if _survey_row(row, rows, sheet, survey):
                survey.count_rows(len(rows))
                if row.get(f"{_TABLE}visibility") in ("collapse", "filter"):
                    sheet.hidden_rows.update(rows)
            top = rows.stop


def _survey_row(row: Element, rows: range, sheet: SheetSurvey, survey: Survey) -> bool:
    is_filled = False
    left = 0
    for cell in row:
        columns = range(left, left + _count(cell, "number-columns-repeated"))
        left = columns.stop
        has_value = any(name.startswith(_OFFICE) or "formula" in name for name in cell.attrib)
        if not has_value:
            continue
        is_filled = True
        survey.count_extent(sheet, rows.stop, columns.stop)
        survey.count_text(_length(cell), times=len(rows) * len(columns))
        if (span := _count(cell, "number-rows-spanned")) > 1:
            sheet.merged.append((rows.start, rows.start + span - 1, columns.start))
        paragraph = cell.find(f"{_TEXT}p")
        if cell.get(f"{_OFFICE}value-type") in _FORMATTED and paragraph is not None:
            shown = "".join(paragraph.itertext())
            sheet.shown.update(dict.fromkeys(product(rows, columns), shown))
    return is_filled


def _count(element: Element, attribute: str) -> int:
    return max(int(element.get(f"{_TABLE}{attribute}", 1)), 1)


def _length(cell: Element) -> int:
    """Its text may be in an attribute, and one element may stand for any number of spaces."""
    spaces = sum(abs(int(each.get(f"{_TEXT}c", 1))) for each in cell.iter(f"{_TEXT}s"))
    attributes = (cell.get(f"{_OFFICE}string-value", ""), cell.get(f"{_TABLE}formula", ""))
    paragraphs = sum(1 for _ in cell.iter(f"{_TEXT}p"))
    return spaces + paragraphs + sum(map(len, (*attributes, *cell.itertext())))
