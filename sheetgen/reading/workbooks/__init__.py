"""Read the sheets of an xlsx or an ods as tables of text."""

import io
import zipfile

from sheetgen.core import limits
from sheetgen.core.problems import Place, Report, SheetgenError
from sheetgen.reading.tables import Table
from sheetgen.reading.workbooks.sheets import Sheets


def read_workbook(data: bytes, place: Place, report: Report) -> list[Table]:
    # openpyxl is slow to load, and most runs have no workbook.
    from sheetgen.reading.workbooks import ods, xlsx

    sheets = Sheets(place)
    try:
        parts = _unzipped(data, place)
        if "content.xml" in parts:
            ods.read_ods(parts["content.xml"], sheets)
        else:
            xlsx.read_xlsx(data, b"".join(parts.values()), sheets, report)
    except SheetgenError:
        raise
    except Exception:  # A damaged file fails in many ways.
        raise place.fatal(
            "cannot open this as a workbook; save it again as xlsx, ods or CSV, with no password"
        ) from None
    tables = sheets.tables
    if len(tables) == 1 and not tables[0].is_hidden:
        tables[0].sheet = ""
    return tables


def _unzipped(data: bytes, place: Place) -> dict[str, bytes]:
    archive = zipfile.ZipFile(io.BytesIO(data))
    if sum(member.file_size for member in archive.infolist()) > limits.FILE_BYTES:
        raise place.fatal(
            f"unzipped, this workbook is over the limit of {limits.FILE_MB} MB; save it as CSV"
        )
    parts = {name: archive.read(name) for name in archive.namelist()}
    if any(b"<!ENTITY" in part for part in parts.values()):
        raise ValueError("no spreadsheet program defines entities, and they can be bombs")
    return parts
