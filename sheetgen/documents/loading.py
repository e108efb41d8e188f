"""Turn paths or text into documents: pick the reader, and keep to the limits."""

import re
from bisect import bisect
from collections.abc import Iterable, Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple

from sheetgen.core import limits
from sheetgen.core.files.finding import BOOKS, ROSTERS, find_files
from sheetgen.core.files.ledger import imported_among
from sheetgen.core.hints import Hint
from sheetgen.core.problems import Place, Problem, Report, errors_among
from sheetgen.core.words import Names
from sheetgen.documents.document import Document, check_size
from sheetgen.documents.hacks import game_named, is_a_hacks_file
from sheetgen.documents.kind import Kind
from sheetgen.documents.kinds import KINDS
from sheetgen.documents.validating import identify, read_document
from sheetgen.games import GAMES
from sheetgen.reading.fences import unfence
from sheetgen.reading.json_file import read_json
from sheetgen.reading.nodes import Mapping, Nodes, documents_among
from sheetgen.reading.rosters.columns import Formats, RosterFormat
from sheetgen.reading.rosters.read_options import ReadOptions
from sheetgen.reading.rosters.reader import RosterReader
from sheetgen.reading.text import read_bytes, read_text, tidy
from sheetgen.reading.yaml_file import read_yaml

# The output of `sheetgen schema` may well be kept among the characters.
_JSON_SCHEMA = re.compile(r'\s*\{\s*"\$schema":\s*"https?://json-schema')


class Loaded(NamedTuple):
    """A thing in a file that had an error has no document, but keeps its output's name."""

    file: Path
    name: str
    document: Document | None
    kind: Kind | None = None
    tables: Names = ()  # A character's own, or those that anything else is meant for.
    player: str = ""

    @property
    def table(self) -> str:
        return "".join(self.tables[:1])


def roster_formats() -> Formats:
    return {name: game.roster for name, game in GAMES.items()}


def roster_reader(options: ReadOptions | None = None) -> RosterReader:
    return RosterReader(roster_formats(), options or ReadOptions(), format_of_a_hack)


def format_of_a_hack(typed: str, place: Place, report: Report) -> RosterFormat | None:
    game = game_named(typed, place, report) if is_a_hacks_file(typed) else None
    return game.roster if game else None


def read_options(**given: Any) -> ReadOptions:
    return ReadOptions.chosen(roster_formats().values(), given)


def load_paths(
    paths: Iterable[Path], report: Report, options: ReadOptions | None = None
) -> list[Loaded]:
    found = find_files(paths, report)
    report.inputs.update(found)
    imported = imported_among(found)  # These would print everyone a second time.
    rosters = roster_reader(options)
    loaded = _load([file for file in found if file not in imported], None, report, rosters)
    rosters.report_unused_options(report)
    return loaded


def load_text(text: str, file: Path, report: Report) -> list[Loaded]:
    """Load what `file` would hold if `text` were saved in it. Pictures are looked for beside it."""
    return _load([file], text, report, roster_reader())


def errors_in(text: str, file: Path) -> list[Problem]:
    report = Report()
    load_text(text, file, report)
    return errors_among(report.in_order())


def nodes_in(
    file: Path, text: str | None, report: Report, rosters: RosterReader | None = None
) -> Nodes:
    """Return a node for each document of `text`, or with none of the file itself."""
    suffix = file.suffix.lower()
    with report.catching():
        if suffix in ROSTERS:
            tops = (rosters or roster_reader()).characters(read_bytes(file), file, report)
        else:
            text = read_text(file, report) if text is None else tidy(text)
            text = unfence(text, file, report, between="---")
            if _JSON_SCHEMA.match(text):
                return []
            is_json = suffix == ".json" and text.strip()
            tops = read_json(text, file) if is_json else read_yaml(text, file, report)
        if nodes := documents_among(tops):
            return nodes
        report.error(Place(file), "this file is empty of characters", Hint("start a file"))
    return []


def as_loaded(document: Document) -> Loaded:
    file = Path(document.place_of("").file or "-")
    return Loaded(file, document.name, document, document.printed_as, document.tables)


def valid_documents(loaded: Iterable[Loaded]) -> list[Document]:
    return [each.document for each in loaded if each.document]


def _load(
    files: list[Path], text: str | None, report: Report, rosters: RosterReader
) -> list[Loaded]:
    loaded: list[Loaded] = []
    for file in files:
        reading = Report(report.strict)
        nodes = nodes_in(file, text, reading, rosters)
        if len(loaded) + len(nodes) > limits.DOCUMENTS:
            report.error(Place(file), limits.TOO_MANY_DOCUMENTS)
            return []
        loaded += _validate(file, nodes, reading, report)
    if not loaded and not report.errors:
        report.error(Place(), "there are no characters, foes or handouts to print")
    with report.catching():
        check_size(valid_documents(loaded))
        return loaded
    return []


def _is_a_book(file: Path, nodes: Nodes) -> bool:
    """Tell an adventure, whose mistakes as YAML help nobody, from our file of the same ending."""
    keys = (name for node in nodes if isinstance(node, Mapping) for name in node.names())
    return file.suffix.lower() in (*BOOKS, ".pdf") and {"name", *KINDS}.isdisjoint(keys)


def _validate(file: Path, nodes: Nodes, reading: Report, report: Report) -> Iterator[Loaded]:
    """Read each document, and note on each problem which document it belongs to."""
    if _is_a_book(file, nodes):
        nodes, reading = [], Report()
        reading.error(Place(file), "this is not a file that prints", Hint("import it"))
    in_reading = [_with_its_document(problem, nodes) for problem in reading.problems]
    report.extend(in_reading)
    report.inputs |= reading.inputs
    failed = {problem.document for problem in errors_among(in_reading)}
    for index, node in enumerate(nodes):
        has_failed = index in failed or None in failed
        first = len(report.problems)
        loaded = Loaded(file, node.text("name") if isinstance(node, Mapping) else "", None)
        # A row that could not be read is empty, and has had its error.
        is_unread = has_failed and isinstance(node, Mapping) and not node.pairs
        if found := not is_unread and identify(node, report):
            kind, keys = found
            document, tables = read_document(kind, keys, report)
            name = document.name if document else keys.text("name") or keys.text(kind.name)
            valid = None if has_failed else document
            loaded = Loaded(file, name, valid, kind, tables, keys.text("player"))
        report.problems[first:] = [replace(new, document=index) for new in report.problems[first:]]
        yield loaded
    if failed and not nodes:
        yield Loaded(file, "", None)


def _with_its_document(problem: Problem, nodes: Nodes) -> Problem:
    """Find a problem's document by its line. One above the first document concerns them all."""
    started_above = bisect(nodes, problem.line or 0, key=lambda node: node.place.line or 0)
    return replace(problem, document=started_above - 1 if started_above else None)


def names_in(loaded: Loaded) -> list[str]:
    if loaded.kind and loaded.document:
        return loaded.kind.names(loaded.document.content)
    return [loaded.name]
