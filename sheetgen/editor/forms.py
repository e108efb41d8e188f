"""Describe a record as a form, so that a new key or game needs no editor code."""

from sheetgen.authoring.typed import AND
from sheetgen.core.words import Entries, Values
from sheetgen.records.labelled import ChoicesByName, LabelledValues
from sheetgen.records.lists import ListOf, Named
from sheetgen.records.pictures import PictureFile
from sheetgen.records.record import Key, Record
from sheetgen.records.scalars import Choice, Flag, Integer, OneDie, OrDice, Prose, TableNames, Text
from sheetgen.records.sets import SetsOfNames
from sheetgen.records.shape import Shape

_LABELLED_VALUE = Record(
    "a field",
    {
        "name": Key(Text(), "its label", label="label"),
        "note": Key(Text(), "empty gives a line for pencil", label="value"),
    },
)


def fields_of(record: Record) -> Entries:
    return [
        {
            "key": name,
            "label": _capitalized(_without_article(key.label or name.replace("_", " "))),
            "about": _capitalized(key.about),
            "required": key.required,
            **_control(key.shape),
        }
        for name, key in record.keys.items()
    ]


def _control(shape: Shape) -> Values:
    match shape:
        case Record():
            return _group(fields_of(shape))
        case ListOf():
            return _list(shape)
        case ChoicesByName():
            return {"control": "byName", "choices": list(shape.each.options)}
        case LabelledValues():
            return _list(ListOf(Named(_LABELLED_VALUE))) | {"newName": "Label"}
        case SetsOfNames():
            return {"control": "sets", "between": AND}
        case TableNames():
            return {"control": "text"}
        case Prose():
            return {"control": "prose"}
        case Flag():
            return {"control": "flag", "isOn": shape.is_on_unless_given, "yes": Flag.YES}
        case Choice():
            return {"control": "choice", "choices": list(shape.options)}
        case OneDie():
            return {"control": "choice", "choices": list(map(str, shape.dice))}
        case Integer() | OrDice():
            return {"control": "number"}
        case PictureFile():
            return {"control": "picture"}
    return {"control": "text"}


def _group(fields: Entries) -> Values:
    """Describe some keys. With a die for each, as Rollbard's stats have, they are dealt."""
    dice = fields[0].get("choices", ())
    control = "dice" if len(dice) == len(fields) else "group"
    return {"control": control, "fields": fields, "choices": dice}


def _list(shape: ListOf) -> Values:
    """Describe a list. An entry shows its `leading` keys, and folds the others away."""
    record = shape.entry.record
    second = "statline" if "statline" in record.keys else shape.entry.note
    return {
        "control": "list",
        "fields": fields_of(record),
        "most": shape.most,
        "noun": _without_article(record.noun),
        "leading": ["name", second] if second else ["name"],
        "newName": "",
    }


def _without_article(words: str) -> str:
    article, _, rest = words.partition(" ")
    return rest if article in ("a", "an", "the") else words


def _capitalized(words: str) -> str:
    return words[:1].upper() + words[1:]
