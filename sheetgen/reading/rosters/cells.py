"""Turn a cell into a value, and put that in its place among a character's keys."""

from sheetgen.core.problems import Place
from sheetgen.core.words import Names, split_outside_brackets
from sheetgen.reading.nodes import Mapping, Node, Scalar, Sequence, check_length, node_from
from sheetgen.reading.rosters.columns import Column


def as_an_entry(text: str, place: Place) -> Node:
    """Read an entry such as `Sly: Very` as YAML would."""
    name, colon, note = text.partition(": ")
    return node_from({name: note} if colon and name else text, place)


def entries_of(cell: Scalar, column: Column, *, at_commas: bool) -> list[str]:
    """Split a list at its line breaks and semicolons, and perhaps at its commas."""
    separators = ";," if at_commas else ";"
    check_length(sum(map(cell.text.count, f"{separators}\n")), cell, cell.place)
    texts: list[str] = []
    for line in cell.text.split("\n"):
        for part in split_outside_brackets(line, ";"):
            for number, phrase in enumerate(split_outside_brackets(part, separators)):
                if number > 0 and column.is_a_tag(phrase):
                    texts[-1] += f", {phrase}"
                else:
                    texts.append(phrase)
    return texts


def put(character: Mapping, path: Names, value: Scalar | Sequence, between: str) -> None:
    """Add a value, which may be one of several columns. `between` joins the parts of a text."""
    *groups, name = path
    parent = character
    for group in groups:
        child = parent.get(group)
        if not isinstance(child, Mapping):
            child = Mapping(character.place)
            parent.add(group, child)
        parent = child
    match parent.get(name), value:
        case Sequence() as earlier, Sequence(items=items):
            earlier.items += items
        case Scalar() as earlier, Scalar(text=text):
            addition = between + text
            if not (between + earlier.text).endswith(addition):
                earlier.text = (earlier.text + addition).strip()
        case _:
            parent.add(name, value)
