"""Fill in an encounter's foes, by name, from the file of foes that is its bestiary."""

from collections import defaultdict
from contextlib import suppress
from typing import NamedTuple

from sheetgen.core.files.finding import YAML
from sheetgen.core.hints import Hint
from sheetgen.core.problems import Report, SheetgenError
from sheetgen.core.words import Values, did_you_mean, fold, quoted, some_of, some_quoted
from sheetgen.documents.hacks import game_named
from sheetgen.games.game import Game
from sheetgen.reading.beside import beside, check_beside
from sheetgen.reading.nodes import Mapping, child_of, documents_among, is_empty
from sheetgen.reading.text import read_text
from sheetgen.reading.yaml_file import read_yaml
from sheetgen.records.lists import Named, entries_in
from sheetgen.records.record import Key
from sheetgen.records.scalars import TEXT
from sheetgen.records.shape import Validated

KEY = Key(TEXT, "a file of foes in this file's folder, so that a foe here needs only its name")


class _Entry(NamedTuple):
    foe: Mapping
    document: Mapping


_Bestiary = dict[str, list[_Entry]]  # By their folded names.


def fill_in_foes(game: Game, encounter: Validated, report: Report) -> None:
    """Give each foe the keys that it lacks, as the encounter's first rule."""
    typed, foes = encounter["bestiary"], encounter["foes"]
    if not typed.value:
        return
    errors_before = report.errors
    with report.catching():
        bestiary = _foes_by_name(game, typed, report)
        for foe in foes.parts.values():
            if not foe.value:
                continue
            entries = bestiary.get(fold(foe.value.name))
            if not entries:
                _report_unknown(foe, bestiary, typed.value, report)
            elif len(entries) > 1:
                lines = some_of([entry.foe.place.line for entry in entries])
                report.error(
                    foe.place,
                    f"{typed.value} has this name on lines {lines}; give each foe there its own",
                )
            else:
                _fill_in(game, foe, entries[0], encounter, report)
    if foes.value is not None:
        foes.value = tuple(foes.valid_parts())
    if report.errors > errors_before:
        # The other rules would find fault with foes that only lack their keys.
        encounter.parts.pop("together", None)


def names_in(game: Game, typed: Validated) -> list[str]:
    """Return the foes' names. A bestiary that is not given, or has a mistake, has none."""
    with suppress(SheetgenError):
        return _names(_foes_by_name(game, typed, Report())) if typed.value else []
    return []


def _fill_in(
    game: Game, foe: Validated, entry: _Entry, encounter: Validated, report: Report
) -> None:
    """Read only the foe that is named, so that another's mistake stops no fight."""
    theirs = game.foe.read(entry.foe, "a foe", report)
    if not theirs.value:
        return
    foe.parts = theirs.parts | foe.parts | {"name": theirs["name"]}
    values: Values = {}
    for key, part in foe.parts.items():
        # One score that is given leaves the others.
        has_scores = isinstance(part.value, dict)
        values[str(key)] = (theirs[key].value or {}) | part.value if has_scores else part.value
    for name, of_all in game.foe_list.keys.items():
        # What the bestiary gives all its foes holds, unless the encounter says otherwise.
        if (given := entry.document.get(name)) and not is_empty(given):
            shared = of_all.shape.read(child_of(entry.document.place, name, given), name, report)
            values[name] = shared.value | (encounter[name].value or {}) | values.get(name, {})
    foe.value = game.foe.build(**values)


def _report_unknown(foe: Validated, bestiary: _Bestiary, file: str, report: Report) -> None:
    """Report a foe that is not in the bestiary, unless it has keys of its own."""
    name, names = foe.value.name, _names(bestiary)
    message = f"there is no {quoted(name)} in {file}"
    if foe.parts.keys() <= {"name", "count"}:
        fix = did_you_mean(name, names) or f"it has {some_quoted(names)}"
        report.error(foe.place, f"{message}; {fix}")
    elif "attacks" not in foe.parts and (fix := did_you_mean(name, names, 0.8)):
        report.warn(foe.place, f"{message}, so it has only the keys given here; {fix}")


def _names(bestiary: _Bestiary) -> list[str]:
    return [entries[0].foe.text("name") for entries in bestiary.values()]


def _foes_by_name(game: Game, typed: Validated, report: Report) -> _Bestiary:
    named = f"bestiary {quoted(typed.value)}"
    report.inputs.add(path := beside(typed.place, typed.value))
    check_beside(typed.place, typed.value, "bestiary", "file")
    if path.suffix.lower() not in (*YAML, ".json"):
        raise typed.place.fatal(f"{named} is not a YAML file of foes", Hint("import it"))
    foes = defaultdict(list)
    for document in documents_among(read_yaml(read_text(path, report), path, report)):
        # The file's other documents, such as encounters, do not count.
        if not isinstance(document, Mapping) or document.get("encounter"):
            continue
        if not (written := document.get("foes")):
            continue
        theirs = document.text("game")
        if theirs and game_named(theirs, document.place, report) != game:
            fix = f'give this encounter the same "game: {theirs}"'
            raise typed.place.fatal(f"{named} is not for {game.title}; {fix}")
        listed = child_of(document.place, "foes", written)
        for index, entry in enumerate(entries_in(listed)):
            long_form = Named(game.foe, "notes").long_form(entry, Report())
            foe = child_of(listed.place, index, long_form)
            if isinstance(foe, Mapping) and not is_empty(entry):
                foes[fold(foe.text("name"))].append(_Entry(foe, document))
    if not foes:
        raise typed.place.fatal(f'{named} has no foes; name a file that has a list under "foes:"')
    return foes
