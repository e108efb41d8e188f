"""Offer the printing options to the browser, from their declarations."""

from functools import cache
from typing import Any

from sheetgen.building.run_options import RunOptions, choose_options
from sheetgen.core.options import options_of
from sheetgen.editor.paths import Refused
from sheetgen.games import GAMES

# A path from the browser could lead anywhere, and a template is a program.
_OFFERED_TYPES = ("choice", "choices", "flag", "switch", "text")
_VARIANTS_NEEDED = {
    rule: variant for game in GAMES.values() for rule, variant in game.optional_rules.items()
}


@cache
def offered_options() -> list[dict[str, Any]]:
    usual = choose_options()
    # What each group is for: every page, a game that has variants, and a run with characters.
    groups = {"pages": usual.pages, "rules": usual.rules, "run": usual}
    return [
        {
            "name": name,
            "label": name.replace("_", " ").capitalize(),
            "type": option.type,
            "about": option.help,
            "choices": list(option.choices()),
            "names": option.names(),
            "default": getattr(defaults, name),
            "group": group,
            "needs": _VARIANTS_NEEDED if name == "optional_rule" else None,
        }
        for group, defaults in groups.items()
        for name, (option, _) in options_of(type(defaults)).items()
        if option.type in _OFFERED_TYPES and name != "strict"
    ]


def chosen_options(given: dict[str, Any]) -> RunOptions:
    names = {"table", *(option["name"] for option in offered_options())}
    try:
        return choose_options(**{name: value for name, value in given.items() if name in names})
    except ValueError as error:
        raise Refused(str(error)) from None
