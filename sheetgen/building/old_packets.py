"""Warn of packets that are left from an earlier run, and could be handed out by mistake."""

from collections.abc import Sequence
from contextlib import closing, suppress
from itertools import islice
from pathlib import Path

from sheetgen.building.packets import file_names
from sheetgen.building.tables import Seating
from sheetgen.core.files.naming import slug
from sheetgen.core.problems import Place, Report
from sheetgen.core.seating import table_number
from sheetgen.documents.loading import Loaded


def warn_of_old_packets(loaded: Sequence[Loaded], folder: Path, report: Report) -> None:
    """Only warn, since they may be the user's by now."""
    current = file_names(Seating(loaded)).values()
    for path in sorted(folder.glob("*.pdf")):
        if path.stem not in current and _is_a_packet(path):
            message = "this packet is for a table that is gone; delete it before you print"
            report.warn(Place(str(path)), message)


def _is_a_packet(path: Path) -> bool:
    """Tell by its first bookmark, which has others below it and is the file's own table."""
    import pypdfium2

    with suppress(OSError, pypdfium2.PdfiumError), closing(pypdfium2.PdfDocument(path)) as pdf:
        about = pdf.get_metadata_dict()
        is_nested = [bookmark.level for bookmark in islice(pdf.get_toc(), 2)] == [0, 1]
        title = about["Title"]
        own = f"table {table_number(title)}" if table_number(title) else title
        is_named_so = path.stem == slug(own) or path.stem.startswith("no-table")
        return about["Creator"] == "sheetgen" and is_nested and is_named_so
    return False
