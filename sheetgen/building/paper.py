"""Decide whether a file prints on both sides, and say how much paper it takes."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from sheetgen.building.booklets import Booklet
from sheetgen.building.run_options import RunOptions
from sheetgen.core.words import counted


class OutputFile(NamedTuple):
    """Records what went into one file. Only a PDF has its pages counted."""

    booklets: Sequence[Booklet]
    pages: int = 0
    is_duplex: bool = False


def is_duplex(booklets: Sequence[Booklet], options: RunOptions, *, is_merged: bool) -> bool:
    """Say whether a file prints on both sides. The user's choice wins.

    By default only the rules behind a sheet call for two sides. A merged file is always made safe
    for that, whatever happens to be in it.
    """
    if options.duplex is not None:
        return options.duplex
    may_have_sheets = is_merged or any(each.two_sided for each in booklets)
    return options.reference == "each" and may_have_sheets


def paper_advice(files: Collection[OutputFile]) -> str:
    """Say how much paper some PDFs take, and how to print them."""
    pages = counted(sum(file.pages for file in files), "page")
    sheets = ((file.pages + 1) // 2 if file.is_duplex else file.pages for file in files)
    paper = counted(sum(sheets), "sheet")
    sides = {file.is_duplex for file in files}
    if len(sides) > 1:
        how = "character sheets two-sided, and the rest single-sided"
    elif True in sides:
        how = "two-sided, flipping on the long edge"
    else:
        how = "single-sided"
    return f"{pages} on {paper} of paper. Print {how}."
