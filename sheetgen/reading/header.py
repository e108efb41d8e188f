"""This finds a roster's header, and what each of its cells names."""

import re
from collections.abc import Collection

from sheetgen.core.problems import Report
from sheetgen.core.words import closest
from sheetgen.reading.columns import ColumnName, Header, Heading, RosterFormat, standard_heading
from sheetgen.reading.read_options import ReadOptions
from sheetgen.reading.tables import HEADER_ROWS, Row, Table

# One known word could be a title, or a character called Grace.
_FEWEST_COLUMNS = 2
_MOST_COLUMNS = 1000


def headings_in(row: Row) -> list[Heading]:
    cells = enumerate(row[:_MOST_COLUMNS])
    return [Heading(position, cell.strip()) for position, cell in cells if standard_heading(cell)]


def headers_of(row: Row) -> tuple[str, ...]:
    return tuple(heading.typed for heading in headings_in(row))


def chosen_names(
    headings: list[Heading], format: RosterFormat, options: ReadOptions
) -> dict[Heading, ColumnName]:
    """Find the columns that --column names. Several may be one list, and are then read in turn."""
    found = {}
    for heading in headings:
        if name := format.name_of(options.key_for(heading.typed) or ""):
            is_shared = name.number < 0 and name.name in map(format.aliases.get, format.numbered)
            found[heading] = name._replace(number=heading.position) if is_shared else name
    return found


def names_in(row: Row, format: RosterFormat, options: ReadOptions) -> set[str]:
    found = (format.name_of(_word(heading, options)) for heading in headings_in(row))
    return {column.name for column in found if column}


def header_score(row: Row, formats: Collection[RosterFormat], options: ReadOptions) -> int:
    """Count the different columns that `row` names, in the game that it suits best. Too few are 0.

    Newer keys do not count, so that a sheet of tables and their GMs is still no roster.
    """

    def score(format: RosterFormat) -> int:
        names = [name for name in names_in(row, format, options) if not format.is_newer(name)]
        return len(names) if len(names) >= _FEWEST_COLUMNS or not format.lacks(names) else 0

    return max(map(score, formats))


def find_header(
    table: Table, formats: Collection[RosterFormat], options: ReadOptions
) -> int | None:
    """Return the index of the header, which may have titles and empty rows above it."""
    scores = [header_score(row, formats, options) for row in table.rows[:HEADER_ROWS]]
    return scores.index(max(scores)) if any(scores) else None


def read_header(
    table: Table, top: int, formats: dict[str, RosterFormat], options: ReadOptions, report: Report
) -> Header:
    """The columns come in the order to read them: `trait 1` comes before `trait 2`."""
    kept = _words_by_column(table, top, formats.values(), options, report)
    words = dict(kept[name] for name in sorted(kept, key=lambda name: name.number))

    def names(format: RosterFormat) -> dict[Heading, str]:
        found = {heading: format.name_of(word) for heading, word in words.items()}
        return {heading: column.name for heading, column in found.items() if column}

    return Header(top, {game: names(format) for game, format in formats.items()})


def _words_by_column(
    table: Table, top: int, formats: Collection[RosterFormat], options: ReadOptions, report: Report
) -> dict[ColumnName, tuple[Heading, str]]:
    row = table.rows[top]
    headings = [each for each in headings_in(row) if options.key_for(each.typed) != ""]
    chosen = {
        heading: name
        for format in formats
        for heading, name in chosen_names(headings, format, options).items()
    }
    present = [each for each in formats if names_in(row, each, options) & each.signature]
    likely = present or formats
    missing = {name for format in likely for name in _may_be_misspelled(row, format, options)}
    stems = [stem for format in likely for stem in format.numbered]
    kept: dict[ColumnName, tuple[Heading, str]] = {}
    for heading in headings:
        place = table.place(top, heading.position, heading.typed)
        name = chosen.get(heading) or _name_in_any(heading.typed, formats)
        if name and heading not in chosen and name in chosen.values():
            report.warn(place, f"another column was chosen as {name.name}, so this one is left out")
        elif name:
            if name in kept:
                first, _ = kept[name]
                message = f"column {first.position + 1} is the same; rename or delete one"
                # A roster may have had both for its own use, before we had the key.
                is_newer = any(format.is_newer(name.name) for format in formats)
                (report.warn if is_newer else report.error)(place, message)
            kept.setdefault(name, (heading, _word(heading, options)))
        elif meant := _near_miss(standard_heading(heading.typed), missing, stems):
            fix = f'did you mean "{meant}"? If it is your own, give it another name'
            report.error(place, f"unknown column; {fix}")
            # Read as what was meant, so that its cells get checked too.
            kept.setdefault(ColumnName(meant), (heading, meant))
        else:
            report.warn(place, "sheetgen has no use for this column, so it is left out")
    return kept


def _word(heading: Heading, options: ReadOptions) -> str:
    key = options.key_for(heading.typed)
    return heading.typed if key is None else key


def _may_be_misspelled(row: Row, format: RosterFormat, options: ReadOptions) -> set[str]:
    """A newer key is left out: `Slot` was a column of the roster's own before we had `slots`."""
    older = {name for name in format.columns if not format.is_newer(name)}
    return older - names_in(row, format, options)


def _name_in_any(heading: str, formats: Collection[RosterFormat]) -> ColumnName | None:
    names = (format.name_of(heading) for format in formats)
    return next(filter(None, names), None)


def _near_miss(word: str, missing: set[str], stems: list[str]) -> str | None:
    """Find the missing or numbered column that `word` looks like: `trat 2` is `trait 2`."""
    if numbered := re.fullmatch(r"(\D+?)_?([0-9]+)", word):
        stem = closest(numbered[1], stems, 0.75)
        return stem and f"{stem} {numbered[2]}"
    # "player email" is another column, not a misspelling of "player".
    as_long = [name for name in sorted(missing) if abs(len(name) - len(word)) < 3]
    return closest(word, as_long, 0.78)
