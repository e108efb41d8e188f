"""Read a Cairn foe, written out or pasted as a stat line. A pet is a foe on your side."""

from collections.abc import Callable
from functools import cache
from typing import Any

from sheetgen.core.problems import Report
from sheetgen.core.words import Texts, fold, quoted
from sheetgen.games.base import BaseCreature, BaseFoe
from sheetgen.games.cairn import rules
from sheetgen.games.cairn.attack import Attack, attack_list
from sheetgen.games.cairn.attack_types import KEY as TYPES
from sheetgen.games.cairn.items import Item, armor_shape, holds_its_load, item_list
from sheetgen.games.cairn.parsing import Vocabulary, read_statline
from sheetgen.games.cairn.records import Model, attribute_keys, in_terms
from sheetgen.reading.nodes import (
    Mapping,
    Node,
    Nodes,
    Scalar,
    Sequence,
    child_of,
    is_empty,
    mapping_from,
)
from sheetgen.records.lists import ListOf, Named
from sheetgen.records.record import Key, Record, frozen_model, key, keys_of
from sheetgen.records.scalars import FLAG, NAME, TEXT, Integer
from sheetgen.records.shape import Validated

_STATLINE = Key(TEXT, "its scores and attacks in one line, as adventures give them")


def _attributes(vocabulary: Vocabulary) -> Record:
    terms = vocabulary.terms
    about = f"{rules.FOE_ATTRIBUTE} if not given" if terms.has_cairns_rules else "its score"
    keys = attribute_keys(terms, Integer(), about)
    return Record("a foe", keys, key_noun="attribute")


@frozen_model
class Creature(Model, BaseCreature):
    """Holds what a stat line describes."""

    hp: int | None = key(Integer(), "its Hit Protection", None, label="{HP}", after="count")
    armor: int = key(armor_shape, "its {Armor}", 0, label="{Armor}")
    stats: dict[str, int] = key(_attributes, "its attributes", dict)
    attacks: tuple[Attack, ...] = key(attack_list, "its attacks", ())
    detachment: bool = key(FLAG, "a crowd that fights as one foe", False)

    @property
    def all_stats(self) -> dict[str, int | None]:
        """Return every attribute, with our reading of Cairn for those that were not typed."""
        usual = rules.FOE_ATTRIBUTE if self.terms.has_cairns_rules else None
        return {key: self.stats.get(key, usual) for key in self.terms.attribute_keys}


@frozen_model
class Foe(Creature, BaseFoe):
    types: Texts = key(TYPES.shape, TYPES.about, dict, label=TYPES.label, after="attacks")


@frozen_model
class Pet(Creature):
    """A pet or a hireling may carry things."""

    slots: int | None = key(Integer(), "how many slots it has", None, after="notes")
    inventory: tuple[Item, ...] = key(item_list, "what it carries", ())


class CreatureRecord(Record):
    """Also takes a stat line, which is written out as keys and is not kept."""

    def __init__(self, model: type[Creature], noun: str, vocabulary: Vocabulary) -> None:
        self._model, self._vocabulary = model, vocabulary
        super().__init__(
            noun,
            in_terms(keys_of(model, vocabulary), vocabulary.terms) | {"statline": _STATLINE},
            self._build,
            rules=[holds_its_load] if model is Pet else [],
            expand=self._write_out_statline,
            short=self._after_colon,
            derived={"stats": lambda foe: foe.all_stats} if model is Foe else {},
        )

    def read(self, node: Node, label: str, report: Report) -> Validated:
        """Read its attacks and its gear in the language of its stat line."""
        line = node.text("statline")[: TEXT.most] if isinstance(node, Mapping) else ""
        record = _record(self._model, self.noun, self._vocabulary.for_text(line))
        return Record.read(record, node, label, report)

    def _build(self, statline: str = "", **given: Any) -> Creature:
        return self._model(terms=self._vocabulary.terms, **given)

    def _after_colon(self, name: str, words: str) -> Texts | None:
        """Read `Ogre: 6 HP, club (d10)` as a name and a stat line."""
        has_scores = read_statline(words, self._vocabulary).scores
        return {"name": name, "statline": words} if has_scores else None

    def _write_out_statline(self, foe: Mapping, report: Report) -> Mapping:
        typed = foe.get("statline")
        if typed is None and foe.get("hp") is None:
            self._warn_of_scores_in_name(foe, report)
        if not isinstance(typed, Scalar) or len(typed.text) > TEXT.most:
            return foe
        line = read_statline(typed.text, self._vocabulary)
        place = child_of(foe.place, "statline", typed).place
        for error in line.errors:
            report.error(place, f"in this stat line, {error}")
        for warning in line.warnings:
            report.warn(place, f"in this stat line, {warning}")
        stats = dict(line.scores)
        pasted = {
            "hp": stats.pop("hp", None),
            "armor": stats.pop("armor", None),
            "stats": stats or None,
            "attacks": [{"name": attack} for attack in line.attacks] or None,
            "detachment": line.detachment or None,
            "notes": line.notes or None,
        }
        return _merged(mapping_from(pasted, place), foe, self, report)

    def _warn_of_scores_in_name(self, foe: Mapping, report: Report) -> None:
        name = foe.get("name")
        text = name.text[: NAME.most] if isinstance(name, Scalar) else ""
        if name and "hp" in read_statline(text, self._vocabulary).scores:
            report.warn(
                child_of(foe.place, "name", name).place,
                "this is printed as a name, and its scores do not count; "
                'give them as its "statline"',
            )


_record: Callable[..., Record] = cache(CreatureRecord)


def pet_list(noun: str, vocabulary: Vocabulary) -> ListOf:
    return ListOf(Named(CreatureRecord(Pet, noun, vocabulary), "notes"))


def _merged(pasted: Mapping, own: Mapping, record: Record, report: Report) -> Mapping:
    merged = Mapping(own.place)
    for spelling, value in own.pairs:
        name = record.names.get(fold(spelling.text), "")
        if from_line := pasted.get(name):
            value = _both(name, record, from_line, child_of(own.place, name, value), report)
            pasted = pasted.without(name)
        merged.pairs.append((spelling, value))
    merged.pairs += pasted.pairs
    return merged


def _both(name: str, record: Record, pasted: Node, own: Node, report: Report) -> Node:
    """Add up attacks and notes. A score that is in both places has to agree."""
    if is_empty(own) or (isinstance(own, Scalar) and own.null):
        return pasted
    inner = record.keys[name].shape
    if isinstance(inner, Record) and isinstance(pasted, Mapping) and isinstance(own, Mapping):
        return _merged(pasted, own, inner, report)
    if name in ("attacks", "notes"):
        return Sequence(own.place, _items(pasted) + _items(own))
    if isinstance(pasted, Scalar) and isinstance(own, Scalar) and name != "detachment":
        here = own.text.strip()
        if here.lstrip("+0") != pasted.text.lstrip("+0"):
            message = f"{name} is {quoted(here)} here and {pasted.text} in the stat line; keep one"
            report.error(own.place, message)
    return own


def _items(node: Node) -> Nodes:
    return node.items if isinstance(node, Sequence) else [node]


def only_names(encounter: Validated, report: Report) -> None:
    """Warn of a fight that lacks its bestiary, and would print with no scores or attacks."""
    foes = encounter["foes"]
    given = {key for foe in foes.parts.values() for key in foe.parts}
    if given - {"count"} == {"name"} and not encounter["bestiary"].value:
        mend = 'name the file that has them as the "bestiary", or give each a "statline"'
        report.warn(foes.place, f"these foes have no scores or attacks; {mend}")
