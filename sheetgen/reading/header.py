"""A roster's header: finding it, and what each of its cells names."""

import re
from collections.abc import Collection

from sheetgen.core.problems import Report
from sheetgen.core.words import closest
from sheetgen.reading.columns import ColumnName, Heading, RosterFormat, standard_heading
from sheetgen.reading.tables import HEADER_ROWS, Row, Table

# One known word could be a title, or a character called Grace.
_FEWEST_COLUMNS = 2
_MOST_COLUMNS = 1000


def header_score(row: Row, formats: Collection[RosterFormat]) -> int:
    """How many different columns `row` names, in the game that it suits best."""
    headings = _headings(row)
    return max(len(_names(headings, format)) for format in formats)


def find_header(table: Table, formats: Collection[RosterFormat]) -> int | None:
    """The index of the header, which may have titles and empty rows above it."""
    scores = [header_score(row, formats) for row in table.rows[:HEADER_ROWS]]
    best = max(scores, default=0)
    return scores.index(best) if best >= _FEWEST_COLUMNS else None


def read_header(
    table: Table, top: int, formats: Collection[RosterFormat], report: Report
) -> dict[Heading, str]:
    """The headings to read, each with the word to read it as. `trait 1` comes before `trait 2`."""
    headings = _headings(table.rows[top])
    present = [format for format in formats if _names(headings, format) & format.signature]
    likely = present or formats
    missing = {name for format in likely for name in _may_be_misspelled(headings, format)}
    stems = [stem for format in likely for stem in format.numbered]
    kept: dict[ColumnName, tuple[Heading, str]] = {}
    for heading in headings:
        place = table.place(top, heading.position, heading.typed)
        if name := _name_in_any(heading.typed, formats):
            if name in kept:
                first, _ = kept[name]
                message = f"column {first.position + 1} is the same; rename or delete one"
                # A roster may have had both for its own use, before we had the key.
                is_newer = any(_is_newer(name.name, format) for format in formats)
                (report.warn if is_newer else report.error)(place, message)
            kept.setdefault(name, (heading, heading.typed))
        elif meant := _near_miss(standard_heading(heading.typed), missing, stems):
            mend = f'did you mean "{meant}"? If it is your own, give it another name'
            report.error(place, f"unknown column; {mend}")
            # Read as what was meant, so that its cells get checked too.
            kept.setdefault(ColumnName(meant), (heading, meant))
        else:
            report.warn(place, "sheetgen has no use for this column, so it is left out")
    in_order = sorted(kept, key=lambda name: name.number)
    return dict(kept[name] for name in in_order)


def _headings(row: Row) -> list[Heading]:
    cells = enumerate(row[:_MOST_COLUMNS])
    return [Heading(position, cell.strip()) for position, cell in cells if standard_heading(cell)]


def _names(headings: list[Heading], format: RosterFormat) -> set[str]:
    found = (format.name_of(heading.typed) for heading in headings)
    return {column.name for column in found if column}


def _may_be_misspelled(headings: list[Heading], format: RosterFormat) -> set[str]:
    """A newer key is left out: `Slot` was a column of the roster's own before we had `slots`."""
    older = {name for name in format.columns if not _is_newer(name, format)}
    return older - _names(headings, format)


def _is_newer(name: str, format: RosterFormat) -> bool:
    return name in format.columns and bool(format.columns[name].accepts)


def _name_in_any(heading: str, formats: Collection[RosterFormat]) -> ColumnName | None:
    names = (format.name_of(heading) for format in formats)
    return next(filter(None, names), None)


def _near_miss(word: str, missing: set[str], stems: list[str]) -> str | None:
    """The missing column that `word` looks like, or the numbered one: `trat 2` is `trait 2`."""
    if numbered := re.fullmatch(r"(\D+?)_?([0-9]+)", word):
        stem = closest(numbered[1], stems, 0.75)
        return stem and f"{stem} {numbered[2]}"
    # "player email" is another column, not a misspelling of "player".
    as_long = [name for name in sorted(missing) if abs(len(name) - len(word)) < 3]
    return closest(word, as_long, 0.78)
