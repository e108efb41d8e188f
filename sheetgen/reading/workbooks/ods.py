"""Read the sheets of an OpenDocument spreadsheet."""

from xml.etree.ElementTree import Element, fromstring

from sheetgen.reading.workbooks.sheets import Sheets

_TABLE = "{urn:oasis:names:tc:opendocument:xmlns:table:1.0}"
_OFFICE = "{urn:oasis:names:tc:opendocument:xmlns:office:1.0}"
_STYLE = "{urn:oasis:names:tc:opendocument:xmlns:style:1.0}"
_TEXT = "{urn:oasis:names:tc:opendocument:xmlns:text:1.0}"
_SPACING = {f"{_TEXT}s": " ", f"{_TEXT}tab": "\t", f"{_TEXT}line-break": "\n"}


def read_ods(xml: bytes, sheets: Sheets) -> None:
    content = fromstring(xml)
    hiding = content.iterfind(f".//{_STYLE}table-properties[@{_TABLE}display='false']/..")
    hidden_styles = {style.get(f"{_STYLE}name") for style in hiding}
    for table in content.iter(f"{_TABLE}table"):
        is_hidden = table.get(f"{_TABLE}style-name") in hidden_styles
        sheets.start(table.get(f"{_TABLE}name", ""), is_hidden=is_hidden)
        rows = range(0)
        for row in table.iter(f"{_TABLE}table-row"):
            rows = _span(rows.stop, row, "number-rows-repeated")
            _read_row(row, rows, sheets)
        sheets.finish()


def _read_row(row: Element, rows: range, sheets: Sheets) -> None:
    columns = range(0)
    for cell in row:
        columns = _span(columns.stop, cell, "number-columns-repeated")
        shown = "\n".join(_text(each, sheets) for each in cell.findall(f"{_TEXT}p"))
        text = _value(cell) or shown
        if not text:
            continue
        sheets.put(rows, columns, text, shown or text)
        spanned = _span(rows.start, cell, "number-rows-spanned")
        if len(spanned) > 1:
            sheets.merged.append((spanned, columns.start))
        if row.get(f"{_TABLE}visibility") in ("collapse", "filter"):
            sheets.table.hidden_rows.update(rows)


def _span(start: int, element: Element, attribute: str) -> range:
    return range(start, start + int(element.get(f"{_TABLE}{attribute}", 1)))


def _value(cell: Element) -> str | None:
    """Return a number, a truth or a date as it is stored, which is the same in every country."""
    date = cell.get(f"{_OFFICE}date-value", "").replace("T", " ")
    return cell.get(f"{_OFFICE}value") or cell.get(f"{_OFFICE}boolean-value") or date


def _text(element: Element, sheets: Sheets) -> str:
    if element.tag in _SPACING:
        count = abs(int(element.get(f"{_TEXT}c", 1)))
        sheets.count_text(count)
        return _SPACING[element.tag] * count
    inside = (_text(child, sheets) + (child.tail or "") for child in element)
    return (element.text or "") + "".join(inside)
