"""This is the shape of a mapping whose keys are the user's own labels."""

from collections.abc import Iterator
from typing import Any

from sheetgen.core import limits
from sheetgen.core.problems import Report
from sheetgen.core.words import quoted, split_outside_brackets
from sheetgen.reading.nodes import Mapping, Node, Scalar, Sequence, child_of, is_empty
from sheetgen.records.scalars import NAME, TEXT
from sheetgen.records.shape import Definitions, Schema, Shape, Validated


class LabelledValues(Shape):
    """It takes `{Clan: Reed, Stress: }`, a list of such, or a cell with `Clan: Reed; Stress:`."""

    def read(self, node: Node, label: str, report: Report) -> Validated:
        result = Validated(node.place)
        errors_before = report.errors
        if isinstance(node, Scalar) and ":" not in node.text:
            message = f'{label} cannot be {quoted(node.text)}; write "label: value" on each line'
            report.error(node.place, message)
            return result
        for count, (typed, value) in enumerate(pairs_in(node), 1):
            place = child_of(node.place, typed.text if isinstance(typed, Scalar) else count, typed)
            if count > limits.ENTRIES:
                report.error(place.place, f"{label} holds at most {limits.ENTRIES}; remove some")
                break
            name = NAME.read(place, f"a label in {label}", report).value
            if name == "":
                report.error(place.place, f'this has no label; write "label: value" in {label}')
            elif name in result.parts:
                report.error(place.place, f"{quoted(name)} is given twice in {label}; keep one")
            elif name:
                result.parts[name] = TEXT.read(child_of(node.place, name, value), name, report)
        if report.errors == errors_before:
            result.value = {name: part.value for name, part in result.parts.items()}
        return result

    def write(self, value: Any) -> dict[str, str]:
        return dict(value)

    def schema(self, definitions: Definitions) -> Schema:
        text = TEXT.schema(definitions)
        pairs = {"type": "object", "additionalProperties": {"anyOf": [text, {"type": "null"}]}}
        listed = {"type": "array", "items": {"anyOf": [pairs, text, {"type": "null"}]}}
        return {"anyOf": [pairs, listed, {"type": "string", "pattern": ":"}]}


def pairs_in(node: Node) -> Iterator[tuple[Node, Node]]:
    if isinstance(node, Mapping):
        for name, value in node.pairs:
            is_null = isinstance(value, Scalar) and value.null
            yield name, Scalar(value.place, "") if is_null else value
    elif isinstance(node, Sequence):
        for item in node.items:
            yield from pairs_in(item)
    elif not is_empty(node):
        for entry in split_outside_brackets(node.text, ";\n"):
            before, _, after = entry.partition(":")
            yield Scalar(node.place, before), Scalar(node.place, after)
