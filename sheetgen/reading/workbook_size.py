"""Refusing a workbook that would fill the memory: calamine makes every cell up to the farthest."""

import io
import zipfile
from xml.etree import ElementTree

from sheetgen.core import limits
from sheetgen.core.problems import Place, Report

_TABLE = "{urn:oasis:names:tc:opendocument:xmlns:table:1.0}"
_OFFICE = "{urn:oasis:names:tc:opendocument:xmlns:office:1.0}"


def check_workbook(data: bytes, place: Place, report: Report) -> None:
    """Refuse a workbook that is too large, and warn of formulas that have no value."""
    archive = zipfile.ZipFile(io.BytesIO(data))
    if sum(member.file_size for member in archive.infolist()) > limits.FILE_BYTES:
        raise place.fatal(
            f"unzipped, this workbook is over the limit of {limits.FILE_MB} MB; save it as CSV"
        )
    for name in archive.namelist():
        if name == "content.xml":
            area = _ods_area(ElementTree.fromstring(archive.read(name)))
        elif "sheet" in name and name.endswith(".xml"):
            area = _xlsx_area(ElementTree.fromstring(archive.read(name)), place, report)
        else:
            continue
        if area > limits.CELLS:
            raise place.fatal(
                f"a sheet spreads over more than {limits.CELLS:,} cells; "
                "delete the stray cells far below or to the right of the roster"
            )


def _xlsx_area(sheet: ElementTree.Element, place: Place, report: Report) -> int:
    height = width = 0
    for cell in sheet.iterfind(".//{*}c[@r]"):
        name = cell.attrib["r"]
        letters = name.rstrip("0123456789")
        if len(cell):
            column = sum((ord(letter) - 64) * 26**n for n, letter in enumerate(letters[::-1]))
            height = max(height, int(name.removeprefix(letters)))
            width = max(width, column)
        is_unsolved = cell.find("{*}f") is not None and not cell.findtext("{*}v")
        if cell.get("t") == "e" or (is_unsolved and cell.get("t") != "str"):
            report.warn(
                place,
                f"the formula in cell {name} has no value, so it was read as empty; "
                "mend it in your spreadsheet program and save again",
            )
    return height * width


def _ods_area(content: ElementTree.Element) -> int:
    largest = 0
    for table in content.iter(f"{_TABLE}table"):
        height = width = 0
        for row in table.iter(f"{_TABLE}table-row"):
            height += int(row.get(f"{_TABLE}number-rows-repeated", 1))
            column = 0
            for cell in row:
                column += int(cell.get(f"{_TABLE}number-columns-repeated", 1))
                if cell.get(f"{_OFFICE}value-type"):
                    width = max(width, column)
                    largest = max(largest, height * width)
    return largest
