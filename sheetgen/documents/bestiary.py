"""Fill in an encounter's foes, by name, from the file of foes that is its bestiary."""

from collections import defaultdict
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from sheetgen.core.files.finding import YAML
from sheetgen.core.hints import Hint
from sheetgen.core.problems import Report, SheetgenError
from sheetgen.core.words import closest, fold, quoted, some_of
from sheetgen.documents.hacks import game_named
from sheetgen.games.game import Game
from sheetgen.reading.beside import NotBeside, beside, found_beside
from sheetgen.reading.nodes import Mapping, child_of, documents_among, is_empty
from sheetgen.reading.text import read_text
from sheetgen.reading.yaml_file import read_yaml
from sheetgen.records.lists import Named, entries_in
from sheetgen.records.record import Key
from sheetgen.records.scalars import TEXT
from sheetgen.records.shape import Validated

KEY = Key(TEXT, "a file of foes in this file's folder, so that a foe here needs only its name")


def fill_in_foes(game: Game, encounter: Validated, report: Report) -> None:
    """Give each foe the keys that it lacks, as the encounter's first rule."""
    typed, foes = encounter["bestiary"], encounter["foes"]
    if not typed.value:
        return
    errors_before = report.errors
    with report.catching():
        bestiary = _Bestiary(game, typed.value, _foes_by_name(game, typed, report))
        for foe in foes.parts.values():
            if foe.value:
                bestiary.fill_in(foe, encounter, report)
    if foes.value is not None:
        foes.value = tuple(foes.valid_parts())
    if report.errors > errors_before:
        # The other rules would find fault with foes that only lack their keys.
        encounter.parts.pop("together", None)


def names_in(game: Game, typed: Validated) -> list[str]:
    """Return the foes' names. A bestiary that is not given, or has a mistake, has none."""
    with suppress(SheetgenError):
        foes = _foes_by_name(game, typed, Report()) if typed.value else {}
        return [entries[0].foe.text("name") for entries in foes.values()]
    return []


class _Entry(NamedTuple):
    foe: Mapping
    document: Mapping


@dataclass
class _Bestiary:
    game: Game
    file: str
    foes: dict[str, list[_Entry]]

    def fill_in(self, foe: Validated, encounter: Validated, report: Report) -> None:
        """Read only the foe that is named, so that another's mistake stops no fight."""
        entries = self.foes.get(fold(foe.value.name))
        if not entries:
            self._report_unknown(foe, report)
        elif len(entries) > 1:
            lines = some_of([entry.foe.place.line for entry in entries])
            message = f"{self.file} has this name on lines {lines}; give each foe there its own"
            report.error(foe.place, message)
        elif (theirs := self.game.foe.read(entries[0].foe, "a foe", report)).value:
            own = {key: part for key, part in foe.parts.items() if key != "name"}
            foe.parts = theirs.parts | own
            values = {str(key): part.value for key, part in foe.parts.items()}
            for key, part in own.items():
                if isinstance(part.value, dict):  # One score that is given leaves the others.
                    values[str(key)] = (theirs[key].value or {}) | part.value
            for name, of_all in self.game.foe_list.keys.items():
                # What the bestiary gives all its foes holds, unless the encounter says otherwise.
                if (given := entries[0].document.get(name)) and not is_empty(given):
                    place = entries[0].document.place
                    shared = of_all.shape.read(child_of(place, name, given), name, report).value
                    values[name] = shared | (encounter[name].value or {}) | values.get(name, {})
            foe.value = self.game.foe.build(**values)

    def _report_unknown(self, foe: Validated, report: Report) -> None:
        """Report a foe that is not in the bestiary, unless it has keys of its own."""
        names = {name: quoted(entries[0].foe.text("name")) for name, entries in self.foes.items()}
        message = f"there is no {quoted(foe.value.name)} in {self.file}"
        if foe.parts.keys() <= {"name", "count"}:
            meant = closest(foe.value.name, names)
            has = f"it has {some_of(list(names.values()))}"
            fix = f"did you mean {names[meant]}?" if meant else has
            report.error(foe.place, f"{message}; {fix}")
        elif "attacks" not in foe.parts and (meant := closest(foe.value.name, names, 0.8)):
            message += f", so it has only the keys given here; did you mean {names[meant]}?"
            report.warn(foe.place, message)


def _foes_by_name(game: Game, typed: Validated, report: Report) -> dict[str, list[_Entry]]:
    named = f"bestiary {quoted(typed.value)}"
    report.inputs.add(path := beside(typed.place, typed.value))
    try:
        found_beside(typed.place, typed.value, "file")
    except NotBeside as error:
        raise typed.place.fatal(f"{named} {error}") from None
    if path.suffix.lower() not in (*YAML, ".json"):
        raise typed.place.fatal(f"{named} is not a YAML file of foes", Hint("import it"))
    foes = defaultdict(list)
    for document in _documents(path, report):
        theirs = document.text("game")
        if theirs and game_named(theirs, document.place, report) != game:
            fix = f'give this encounter the same "game: {theirs}"'
            raise typed.place.fatal(f"{named} is not for {game.title}; {fix}")
        listed = child_of(document.place, "foes", document.get("foes") or document)
        for index, entry in enumerate(entries_in(listed)):
            long_form = Named(game.foe, "notes").long_form(entry, Report())
            foe = child_of(listed.place, index, long_form)
            if isinstance(foe, Mapping) and not is_empty(entry):
                foes[fold(foe.text("name"))].append(_Entry(foe, document))
    if not foes:
        raise typed.place.fatal(f'{named} has no foes; name a file that has a list under "foes:"')
    return foes


def _documents(path: Path, report: Report) -> list[Mapping]:
    """Return the file's lists of foes. Its other documents, such as encounters, do not count."""
    nodes = documents_among(read_yaml(read_text(path, report), str(path), report))
    mappings = (node for node in nodes if isinstance(node, Mapping))
    return [each for each in mappings if each.get("foes") and not each.get("encounter")]
