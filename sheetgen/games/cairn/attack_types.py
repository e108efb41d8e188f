"""Give attacks their types by name, under the key `types`, so that a stat line stays the book's."""

from collections.abc import Iterable
from dataclasses import replace

from sheetgen.core.problems import Report
from sheetgen.core.words import Texts, fold, listed, some_quoted
from sheetgen.games.cairn.defense import ATTACK_TYPES, NONE
from sheetgen.games.cairn.parsing import AttackTags, read_statline, vocabulary_of
from sheetgen.games.cairn.terms import Terms
from sheetgen.records.labelled import ChoicesByName
from sheetgen.records.record import Key, Offered
from sheetgen.records.scalars import Choice
from sheetgen.records.shape import Validated

_MOST_NAMES = 2000
KEY = Key(
    ChoicesByName(Choice("attack type", ATTACK_TYPES), _MOST_NAMES),
    "by the attack's name; a type in its own brackets wins, then its foe's, then the file's",
    label="attack types",
)


def give_types(file: Validated, _report: Report) -> None:
    """Write the types out in the attacks of a list of foes."""
    foes = file["foes"]
    for part in foes.parts.values():
        if foe := part.value:
            types = (file["types"].value or {}) | foe.types
            typed = (replace(x, type=x.type or types.get(fold(x.name))) for x in foe.attacks)
            part.value = replace(foe, attacks=tuple(typed), types={})
    if foes.value is not None:
        foes.value = tuple(foes.valid_parts())


def warn_of_untyped(file: Validated, report: Report) -> None:
    """Give the whole list one warning, since a pasted bestiary has no types at all."""
    if names := _untyped(file):
        report.warn_once(
            NONE,  # That variant has no use for types.
            file["types"].place,
            f"there is no attack type on {some_quoted(names)}; each "
            f"attack without one gets four boxes to tick. To print it instead, give "
            f'{listed(ATTACK_TYPES, "or")} under "types", as in "{names[0]}: fast"',
        )


def names_to_type(file: Validated) -> Offered:
    """Return the attacks that the editor offers: for the file's `types`, and for each foe's."""
    names = {"types": _untyped(file)}
    for index, foe in file["foes"].parts.items():
        attacks = foe["attacks"].valid_parts()
        names[f"foes,{index},types"] = _distinct(x.name for x in attacks if not x.type)
    return names


def untyped_names(terms: Terms, statlines: Iterable[str]) -> list[str]:
    """Return the names of the attacks that have no type in their brackets."""
    names = []
    for statline in statlines if terms.has_cairns_rules else ():
        line = read_statline(statline, vocabulary_of(terms))
        attacks = map(AttackTags(line.vocabulary).split, line.attacks)
        names += [attack.name for attack in attacks if "type" not in attack.tags]
    return _distinct(names)[:_MOST_NAMES]


def _untyped(file: Validated) -> list[str]:
    attacks = (attack for foe in file["foes"].valid_parts() for attack in foe.attacks)
    return _distinct(attack.name for attack in attacks if not attack.type)


def _distinct(names: Iterable[str]) -> list[str]:
    first: Texts = {}
    for name in filter(None, names):
        first.setdefault(fold(name), name)
    return list(first.values())
