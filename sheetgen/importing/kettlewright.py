"""Turn the folder of Kettlewright's data into a file of pregens."""

import re
from collections.abc import Iterator
from pathlib import Path

from sheetgen.core.problems import Place, Report
from sheetgen.core.words import Values
from sheetgen.games.cairn import rules
from sheetgen.games.cairn.kettlewright.fields import entries, records, text_in
from sheetgen.games.cairn.kettlewright.items import converted_items
from sheetgen.reading.json_file import read_json
from sheetgen.reading.nodes import Mapping, Scalar, mapping_from, node_from
from sheetgen.reading.text import clean_text

_CREDIT = "Background, bond and omen from Cairn by Yochai Gal, via Kettlewright. CC BY-SA 4.0."


def kettlewrights_tables(files: dict[Path, bytes], report: Report) -> Mapping | None:
    """Return the file's keys, or None if these files have no backgrounds."""

    def read(pattern: str) -> Iterator[Mapping]:
        for path in sorted(each for each in files if each.absolute().match(pattern)):
            (top,) = read_json(clean_text(files[path], Place(path), report), path)
            if isinstance(top, Mapping):
                yield top

    backgrounds = [
        _background(name.text, each)
        for file in read("backgrounds/*.json")
        for name, each in file.pairs
        if isinstance(each, Mapping) and each.get("starting_gear")
    ]
    if not backgrounds:
        return None
    tables = {"background": backgrounds}
    for file in read("traits.json"):
        for trait in file.names():
            words = (each.text for each in entries(file, trait) if isinstance(each, Scalar))
            tables[trait] = [{"traits": f"{trait}: {each}.".capitalize()} for each in words]
    for file in read("bonds.json"):
        tables["bond"] = [_result(each, "bonds") for each in records(file, "bonds")]
    for file in read("omens.json"):
        lead = "*Only for the youngest:* "
        tables["omen"] = [_result(each, "omens", lead) for each in records(file, "omens")]
    everyone = {"gold": rules.GOLD_ROLL, "age": rules.AGE_ROLL}
    keys = {"pregens": "Cairn's backgrounds", "credit": _CREDIT, "everyone": everyone}
    return mapping_from(keys | {"tables": tables}, Place())


def _background(name: str, theirs: Mapping) -> Values:
    tables = {}
    for key in ("table1", "table2"):
        if isinstance(table := theirs.get(key), Mapping):
            question = f"**{text_in(table, 'question')}** "
            tables[key] = [_result(each, "notes", question) for each in records(table, "options")]
    return {
        "background": name,
        "description": text_in(theirs, "background_description"),
        "names": theirs.get("names"),
        **_belongings(records(theirs, "starting_gear"), records(theirs, "starting_containers")),
        "tables": tables,
    }


def _result(theirs: Mapping, key: str, lead: str = "") -> Values:
    text = text_in(theirs, "description")
    # An item's description often repeats the result's, which the sheet has in full.
    items = [
        each.without("description") if text_in(each, "description").rstrip(".") in text else each
        for each in records(theirs, "items")
    ]
    gold = (theirs.text("gold") or theirs.text("bonus_gold")).lstrip("0")
    return {key: lead + text, "gold": gold, **_belongings(items, records(theirs, "containers"))}


def _belongings(items: list[Mapping], containers: list[Mapping]) -> Values:
    inventory = converted_items(items, Place())
    for each in containers:
        if each.text("carried_by") and re.fullmatch("[0-9]", each.text("load")):
            carrying = node_from(f"Carrying {text_in(each, 'name')}", Place())
            inventory.items += [carrying] * int(each.text("load"))
    ours = [{"name": text_in(each, "name"), "slots": each.get("slots")} for each in containers]
    return {"inventory": inventory, "containers": ours}
