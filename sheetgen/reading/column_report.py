"""This tells the user how a table's columns are read, and which of them are in doubt."""

from collections.abc import Iterable, Iterator

from sheetgen.core.hints import Hint
from sheetgen.core.problems import Place, Problem, Report, SheetgenError
from sheetgen.core.words import listed, quoted
from sheetgen.reading.column_map import ColumnMap, Doubt
from sheetgen.reading.header import Certainty, Heading
from sheetgen.reading.read_options import bare_words
from sheetgen.reading.tables import Table

_MOST_LINES = 60


def report_columns(table: Table, columns: ColumnMap, needed: Iterable[str], report: Report) -> None:
    """Raise SheetgenError if the rows, with characters of the `needed` games, cannot be read."""
    header = columns.header
    doubts = {
        doubt.second.heading: doubt for game in columns.games for doubt in columns.doubts[game]
    }
    problems = [_doubt(table, columns, doubt) for doubt in doubts.values()]
    problems += _missing(table, columns, needed)
    for heading, meant in columns.misspelled.items():
        fix = f'did you mean "{meant}"? If it is your own, give it another name'
        report.error(_place(table, columns, heading), f"unknown column; {fix}")
    if any(problem.severity == "error" for problem in problems):
        raise SheetgenError(problems)
    for problem in problems:
        report.warn(table.place(header.top), problem.message, problem.hint)
    claims = [claim for game in columns.games for claim in columns.columns[game]]
    well_spelled = (each for each in claims if each.heading not in columns.misspelled)
    if header.is_a_form or any(each.certainty < Certainty.KEY for each in well_spelled):
        report.warn(table.place(header.top), _as_a_table(columns), Hint("change the reading"))
    else:
        _warn_of_unread(table, columns, doubts.keys(), report)
    for claim in filter(columns.is_personal, claims):
        report.warn(
            _place(table, columns, claim.heading),
            "this will be printed on the sheets, though it may be about the player",
            Hint("leave out", headers=(claim.heading.typed,)),
        )


def _place(table: Table, columns: ColumnMap, heading: Heading) -> Place:
    return table.place(columns.header.top, heading.position, heading.typed)


def _doubt(table: Table, columns: ColumnMap, doubt: Doubt) -> Problem:
    first, second = doubt
    formats = columns.header.formats.values()
    is_newer = any(
        each.columns[first.name].is_newer for each in formats if first.name in each.columns
    )
    # An earlier release passed over these, so the file has to go on opening.
    was_unread = columns.header.keys_suffice and (is_newer or first.certainty < Certainty.KEY)
    headers = (first.heading.typed, second.heading.typed)
    numbers = listed(claim.heading.position + 1 for claim in doubt)
    could_be = f"columns {numbers} could each be {first.name}"
    place = table.place(columns.header.top)
    is_alike = len(set(map(bare_words, headers))) == 1 or first.certainty == Certainty.CHOSEN
    hint = None if is_alike else Hint("choose a column", (first.name,), headers)
    fix = "; rename or delete one" if is_alike else ""
    if was_unread:
        return place.problem("warning", f"{could_be}, and the first is read{fix}", hint)
    return place.problem("error", could_be + fix, hint)


def _missing(table: Table, columns: ColumnMap, needed: Iterable[str]) -> Iterator[Problem]:
    header = columns.header
    lacking = {header.formats[game].title: columns.lacks(game) for game in needed}
    lacking = {"players'" if x == ["player"] else title: x for title, x in lacking.items()}
    if not lacking and columns.is_cautious and ["player"] not in columns.read.values():
        lacking = {"players'": ["player"]}
    headers = tuple(heading.typed for heading in header.headings)
    for title, keys in lacking.items():
        if keys and header.is_a_form:
            message = f"no question plainly asks for {listed(keys)}"
            hint = Hint("missing questions", tuple(keys), headers)
            yield table.place(header.top).problem("error", message, hint)
        elif keys:
            message = f"a {title} roster needs a column for {listed(keys)}; add it here"
            hint = Hint("missing columns", tuple(keys), headers)
            yield table.place(header.top).problem("error", message, hint)


def _as_a_table(columns: ColumnMap) -> str:
    keys = [
        (quoted(heading.typed), listed(columns.read.get(heading, ["(left out)"]), "or"))
        for heading in columns.header.headings
    ]
    shown = [("Column", "Key"), *keys[:_MOST_LINES]]
    shown += [each for each in keys[_MOST_LINES:] if each[1] != "(left out)"]
    if hidden := len(keys) + 1 - len(shown):
        shown.append((f"{hidden:,} more", "(left out)"))
    width = max(len(column) for column, _ in shown)
    lines = [f"  {column:{width}}  {key}" for column, key in shown]
    return "\n".join(["the columns are read like this:", *lines])


def _warn_of_unread(
    table: Table, columns: ColumnMap, in_doubt: Iterable[Heading], report: Report
) -> None:
    """A column that another game could use is warned of by the first row that fills it."""
    header = columns.header
    spoken_of = {claim.heading for claims in columns.columns.values() for claim in claims}
    spoken_of |= {*in_doubt, *columns.misspelled}
    claimed = {claim.heading: claim.name for claims in header.claims.values() for claim in claims}
    for heading in (each for each in header.unchosen if each not in spoken_of):
        why = "sheetgen has no use for this column"
        if heading in claimed:
            why = f"another column is read as {claimed[heading]}"
        report.warn(_place(table, columns, heading), f"{why}, so this one is left out")
