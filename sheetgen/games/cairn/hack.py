"""Read a hack's file as its `Terms`, which give Cairn other attributes, words and sections."""

import re
from collections.abc import Iterator
from dataclasses import fields, replace
from typing import Any

from sheetgen.core.problems import Place, Report
from sheetgen.core.words import Names, Values, fold, one_line, quoted
from sheetgen.games.cairn.character import Character
from sheetgen.games.cairn.terms import CAIRN_TERMS, Term, Terms
from sheetgen.reading.nodes import Node, Scalar
from sheetgen.records.labelled import LabelledValues, pairs_in
from sheetgen.records.record import Key, Record
from sheetgen.records.scalars import PROSE, Integer, InvalidValue, NameList, Text
from sheetgen.records.shape import Validated

_NONE = "none"
_WORDS_WITH_KEYS = (CAIRN_TERMS.hp, CAIRN_TERMS.armor, CAIRN_TERMS.gold, CAIRN_TERMS.fatigue)
_LISTS = ("numbers", "pools", "conditions", "details", "sections")
# The most letters that each sort of name has room for on the pages.
_TITLE, _ATTRIBUTE, _WORD, _NAME, _GROUP, _CREDIT = 48, 12, 20, 28, 12, 300
_MOST_NAMES = 10
_SLOTS = Integer(1, 40)
# A hack may have a word Credit of its own, which then wins.
_CAIRNS_KEYS = {each.name for each in fields(Character) if each.metadata} - {"credit"}
# A file's other keys, and the sheet's own fields, have these names.
_RESERVED = ("game", "hack", "foes", "items", "encounter", "handout", "fatigue", "slot", "item")


class _Names(NameList):
    def parse(self, text: str, label: str) -> Any:
        names = _split(text)
        if len(names) > _MOST_NAMES:
            raise InvalidValue(f"a sheet has room for {_MOST_NAMES} {label}; remove some")
        for name in names:
            Text(_NAME).parse(name, quoted(name))
        return () if fold(text) == _NONE else names


class _Slots(LabelledValues):
    """Reads a number, `none`, or the size of each group."""

    def read(self, node: Node, label: str, report: Report) -> Validated:
        match list(pairs_in(node)):
            case [(Scalar(text=alone), Scalar(text=""))]:
                if fold(alone) == _NONE:
                    return Validated(node.place, _NONE)
                return _SLOTS.read(Scalar(node.place, alone), label, report)
        groups = super().read(node, label, report)
        for name, size in groups.parts.items():
            Text(_GROUP).read(Scalar(size.place, str(name)), quoted(str(name)), report)
            if size.value == "":
                report.error(size.place, f"{name} needs its number of slots")
        total = sum(filter(None, groups.valid_parts()))
        if total > _SLOTS.most:
            report.error(node.place, f"these are {total} slots, and a sheet holds {_SLOTS.most}")
        return groups

    def write(self, value: Any) -> Any:
        return value


def _has_sound_attributes(hack: Validated, report: Report) -> None:
    attributes = hack["attributes"]
    if attributes.value is not None and len(attributes.value) not in (3, 4):
        example = "{STR: Strength, DEX: Dexterity, CTRL: Control}"
        report.error(attributes.place, f"a hack has three or four attributes, as in {example}")
    for label, name in attributes.parts.items():
        # A stat line has to be able to tell it from its number.
        if not re.fullmatch(rf"[^\W\d_]{{1,{_ATTRIBUTE}}}", str(label)):
            fix = f"give it one word of up to {_ATTRIBUTE} letters, as in CTRL: Control"
            report.error(name.place, f"{quoted(str(label))} cannot label an attribute; {fix}")


def _has_its_rules_in_it(hack: Validated, report: Report) -> None:
    rules = hack["rules"]
    if rules.value and len(rules.value.split()) == 1 and fold(rules.value) not in ("cairn", _NONE):
        report.error(
            rules.place,
            f'rules cannot be {quoted(rules.value)}; write "cairn", or after a | the rules '
            "themselves, on indented lines",
        )


def _has_no_clashes(hack: Validated, report: Report) -> None:
    """Refuse a name that is taken, since each becomes a character's key and a roster's column."""
    owners = dict.fromkeys((*_CAIRNS_KEYS, *_RESERVED), "ours")
    for term in _WORDS_WITH_KEYS:
        owners |= dict.fromkeys(_spellings(term), term.key)
    for key in ("attributes", "conditions", "sections"):
        for term in getattr(CAIRN_TERMS, key):
            for word in _spellings(term):
                if key in hack.parts:
                    owners.pop(word, None)
                else:
                    owners[word] = "ours"
    for place, name, owner in _names_in(hack):
        if not re.search(r"[^\W_]", name):
            report.error(place, f"{quoted(name)} is no name; give it a letter or a digit")
        elif owners.setdefault(fold(name), owner) != owner:
            clash = "one of Cairn's keys, or another name in this hack"
            report.error(place, f"{quoted(name)} is also {clash}; rename it, or leave it out")


def _names_in(hack: Validated) -> Iterator[tuple[Place, str, str]]:
    """Yield each name with its place and with what it names."""
    for label, name in hack["attributes"].parts.items():
        for word in filter(None, (str(label), name.value)):
            yield name.place, word, f"attribute {label}"
    for key, word in hack["words"].parts.items():
        if word.value and key != "warden" and fold(word.value) != _NONE:
            yield word.place, word.value, str(key)
    for key in _LISTS:
        for index, name in enumerate(hack[key].value or ()):
            yield hack[key].place, name, f"{key} {index}"


def _spellings(term: Term) -> Names:
    return term.key, *term.aliases


_NAMES = _Names()
_OWN_WORDS = Record(
    "words",
    {
        term.key: Key(Text(_WORD), f"its word for {term.word}", label=term.word)
        for term in (*_WORDS_WITH_KEYS, CAIRN_TERMS.warden)
    },
    key_noun="word",
)
HACK = Record(
    "a hack",
    {
        "hack": Key(Text(_TITLE), "what the game is called", required=True, label="a title"),
        "attributes": Key(
            LabelledValues(Text(_NAME)), "three or four labels, each with its name in full"
        ),
        "words": Key(_OWN_WORDS, "its words for some of Cairn's; none leaves that box out"),
        "slots": Key(_Slots(_SLOTS), "a number, none, or each group with its size"),
        "numbers": Key(_NAMES, "each gets a box"),
        "pools": Key(_NAMES, "each gets a maximum, and a box for now"),
        "conditions": Key(_NAMES, "each gets a box to tick, in place of Deprived and Panicked"),
        "details": Key(_NAMES, "each gets a line"),
        "sections": Key(_NAMES, "free text, in place of Traits, Bonds, Omens and Scars"),
        "rules": Key(PROSE, '"cairn" for its page and its defenses, or your own in Markdown'),
        "credit": Key(Text(_CREDIT), "who made it, and its license"),
    },
    rules=(_has_sound_attributes, _has_its_rules_in_it, _has_no_clashes),
)


def terms_of(hack: Values) -> Terms:
    """Make a hack's terms. What it leaves out is as in Cairn, but for the rules."""
    rules = hack.get("rules", _NONE)
    given: Values = {key: tuple(map(_term, hack[key])) for key in _LISTS if key in hack}
    for key, word in hack.get("words", {}).items():
        if fold(word) == _NONE and key in ("armor", "gold", "fatigue"):
            given["without"] = (*given.get("without", ()), key)
        else:
            aliases = (*CAIRN_TERMS.by_key[key].aliases, fold(word))
            given[key] = Term(key, word, aliases, is_own=True)
    if "attributes" in hack:
        given["attributes"] = tuple(_term(*pair) for pair in hack["attributes"].items())
    match hack.get("slots"):
        case dict(groups):
            given["slot_groups"] = tuple(groups.items())
        case int(number):
            given["slot_groups"] = (("", number),)
        case str():
            given["slot_groups"] = ()
    return replace(
        CAIRN_TERMS,
        **given,
        hack=one_line(hack["hack"]),
        credit=" ".join(hack.get("credit", "").split()),
        has_cairns_rules=fold(rules) == "cairn",
        own_rules="" if fold(rules) in ("cairn", _NONE) else rules,
    )


def names_of(typed: Values) -> Iterator[tuple[str, str, str]]:
    """Yield each name of a hack that may have mistakes: its sort, its word and its key."""
    usual = [{"name": each.word, "note": ""} for each in CAIRN_TERMS.attributes]
    for each in typed.get("attributes") or usual:
        yield "attributes", each["name"], fold(each["name"])
        yield "in full", each["note"], fold(each["name"])
    for term in _WORDS_WITH_KEYS:
        word = typed.get("words", {}).get(term.key) or _NONE
        yield term.key, term.word if fold(word) == _NONE else word, term.key
    for sort in _LISTS:
        words = [term.word for term in getattr(CAIRN_TERMS, sort)]
        for word in _split(typed[sort]) if typed.get(sort) else words:
            yield sort, word, fold(word)


def _split(names: str) -> Names:
    return tuple(filter(None, map(str.strip, re.split("[,\n]", names))))


def _term(word: str, in_full: str = "") -> Term:
    aliases = (fold(in_full),) if in_full else ()
    return Term(fold(word), word, aliases, is_own=True, in_full=in_full)
