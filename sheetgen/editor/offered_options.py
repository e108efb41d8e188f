"""The editor offers these printing options, from their declarations."""

from functools import cache
from typing import Any

from sheetgen.building.run_options import RunOptions, choose_options
from sheetgen.core.options import options_of
from sheetgen.editor.paths import Refused
from sheetgen.games import GAMES
from sheetgen.games.rule_options import RuleOptions
from sheetgen.printing.page_options import PageOptions

# A path from the browser could lead anywhere, and a template is a program.
_OFFERED_TYPES = ("choice", "choices", "flag", "switch", "text")
# What each group is for: every page, a game that has variants, and a run with characters.
_GROUPS = {"pages": PageOptions, "rules": RuleOptions, "run": RunOptions}
_NOT_OFFERED = ("strict",)
_VARIANTS_NEEDED = {rule: x for game in GAMES.values() for rule, x in game.optional_rules.items()}


@cache
def offered_options() -> list[dict[str, Any]]:
    usual = choose_options()
    values = {**vars(usual), **vars(usual.pages), **vars(usual.rules)}
    return [
        {
            "name": name,
            "label": name.replace("_", " ").capitalize(),
            "type": option.type,
            "about": option.help,
            "choices": list(option.choices()),
            "names": option.names(),
            "default": values[name],
            "group": group,
            "needs": _VARIANTS_NEEDED if name == "optional_rule" else None,
        }
        for group, model in _GROUPS.items()
        for name, (option, _) in options_of(model).items()
        if option.type in _OFFERED_TYPES and name not in _NOT_OFFERED
    ]


def chosen_options(given: dict[str, Any]) -> RunOptions:
    names = {"table", *(option["name"] for option in offered_options())}
    try:
        return choose_options(**{name: value for name, value in given.items() if name in names})
    except ValueError as error:
        raise Refused(str(error)) from None
