"""Spreadsheets to read back."""

import io

import openpyxl
from odf import opendocument, table, text


def xlsx_bytes(book):
    book.save(out := io.BytesIO())
    return out.getvalue()


def xlsx_book(*sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for number, rows in enumerate(sheets, 1):
        sheet = book.create_sheet(f"Club {number}")
        for row in rows:
            sheet.append(row)
    return book


def as_xlsx(*sheets):
    return xlsx_bytes(xlsx_book(*sheets))


def ods_cell(value, /, **attributes):
    kind = {"valuetype": "string"} if value else {}
    kind = {"valuetype": "float", "value": value} if isinstance(value, int) else kind
    cell = table.TableCell(**kind | attributes)
    for paragraph in str(value).splitlines():
        cell.addElement(text.P(text=paragraph))
    return cell


def ods_row(values, **attributes):
    row = table.TableRow(**attributes)
    for value in values or [""]:
        row.addElement(ods_cell(value) if isinstance(value, str | int) else value)
    return row


def as_ods(rows):
    """A row or a cell may be given as its element."""
    book, sheet = opendocument.OpenDocumentSpreadsheet(), table.Table(name="Club")
    for row in rows:
        sheet.addElement(ods_row(row) if isinstance(row, list) else row)
    book.spreadsheet.addElement(sheet)
    book.save(out := io.BytesIO())
    return out.getvalue()
