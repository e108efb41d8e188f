"""This turns a cell into a value, and puts that in its place among a character's keys."""

from sheetgen.core.problems import Place
from sheetgen.core.words import split_outside_brackets
from sheetgen.reading.columns import Column
from sheetgen.reading.nodes import Mapping, Node, Scalar, Sequence, check_length


def value_of(cell: Scalar, column: Column, separators: str) -> Scalar | Sequence:
    """The `separators` stand between the entries of a list, besides line breaks."""
    if not column.is_list:
        return cell
    check_length(sum(map(cell.text.count, f"{separators}\n")), cell, cell.place)
    texts: list[str] = []
    for line in cell.text.split("\n"):
        for part in split_outside_brackets(line, ";"):
            first, *others = split_outside_brackets(part, separators) or [""]
            texts.append(first)
            for phrase in others:
                if column.is_a_tag and column.is_a_tag(phrase):
                    texts[-1] += f", {phrase}"
                else:
                    texts.append(phrase)
    return Sequence(cell.place, [_entry(text, cell.place) for text in texts if text])


def put(character: Mapping, path: tuple[str, ...], value: Scalar | Sequence, between: str) -> None:
    """A value may run over several columns. A text then has `between` between its parts."""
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
            if not f"{between}{earlier.text}".endswith(f"{between}{text}"):
                earlier.text = f"{earlier.text}{between}{text}".strip()
        case _:
            parent.add(name, value)


def _entry(text: str, place: Place) -> Node:
    """`Sly: Very` means here what it does in YAML."""
    name, colon, note = text.partition(": ")
    if not (colon and name.strip()):
        return Scalar(place, text)
    return Mapping(place, [(Scalar(place, name), Scalar(place, note))])
