"""Offer the printing options to the browser, from their declarations, and keep the settings."""

import json
from contextlib import suppress
from functools import cache
from pathlib import Path

from sheetgen.building.run_options import RunOptions, choose_options
from sheetgen.core.files.writing import NewFiles
from sheetgen.core.options import options_of
from sheetgen.core.words import Entries, Values
from sheetgen.editor.paths import Refused
from sheetgen.games import GAMES
from sheetgen.records.scalars import Integer, InvalidValue

# A path from the browser could lead anywhere, and a template is a program.
_OFFERED_TYPES = ("choice", "choices", "flag", "switch", "text")
_SETTINGS_FILE = Path(".sheetgen-settings.json")
_SETTINGS = ("paper", "language", "variant", "optional_rule")
_VARIANTS_NEEDED = {
    rule: variant for game in GAMES.values() for rule, variant in game.optional_rules.items()
}


@cache
def offered_options() -> Entries:
    usual = choose_options()
    return [
        {
            "name": name,
            "label": name.replace("_", " ").capitalize(),
            "type": option.type,
            "about": option.help,
            "choices": list(option.choices()),
            "names": option.names(),
            "default": getattr(defaults, name),
            "isASetting": name in _SETTINGS,
            "needs": _VARIANTS_NEEDED if name == "optional_rule" else None,
        }
        for defaults in (usual.pages, usual.rules, usual)
        for name, (option, _) in options_of(type(defaults)).items()
        if option.type in _OFFERED_TYPES and name != "strict"
    ]


def chosen_options(given: Values) -> RunOptions:
    names = ["only", *(option["name"] for option in offered_options())]
    try:
        return choose_options(**{name: value for name, value in given.items() if name in names})
    except ValueError as error:
        raise Refused(str(error)) from None


def settings() -> Values:
    """Return the options that the folder has chosen. A file that is damaged counts as none."""
    with suppress(OSError, ValueError, TypeError, AttributeError, Refused):
        stored: Values = json.loads(_SETTINGS_FILE.read_bytes())
        chosen_options(stored)
        return stored
    return {}


def settings_as_a_file(given: Values) -> NewFiles:
    chosen = {name: given[name] for name in _SETTINGS if name in given}
    chosen_options(chosen)
    return {_SETTINGS_FILE: json.dumps(chosen, indent=1).encode()}


def how_many(typed: object, most: int) -> int:
    with suppress(InvalidValue):
        return Integer(1, most).parse(str(typed), "")
    raise Refused(f"give a whole number from 1 to {most:,}")
