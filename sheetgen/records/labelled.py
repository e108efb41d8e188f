"""Read a mapping whose keys are the user's own labels."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from sheetgen.core import limits
from sheetgen.core.problems import Report
from sheetgen.core.words import Texts, fold, quoted, split_outside_brackets
from sheetgen.reading.nodes import Mapping, Node, Scalar, Sequence, child_of, is_empty, is_null
from sheetgen.records.scalars import NAME, TEXT, Choice, ScalarShape
from sheetgen.records.shape import Shape, Validated


@dataclass
class LabelledValues(Shape):
    """Takes `{Clan: Reed, Stress: }`, a list of such, or a cell with `Clan: Reed; Stress:`."""

    each: ScalarShape
    most: int = limits.ENTRIES

    def read(self, node: Node, label: str, report: Report) -> Validated:
        result = Validated(node.place)
        errors_before = report.errors
        if isinstance(node, Scalar) and ":" not in node.text:
            report.error(
                node.place,
                f'{label} cannot be {quoted(node.text)}; write "label: value" on each line',
            )
            return result
        for count, (typed, value) in enumerate(pairs_in(node), 1):
            key = child_of(node.place, typed.text, typed)
            if count > self.most:
                report.error(key.place, f"{label} holds at most {self.most}; remove some")
                break
            name = NAME.read(key, f"a label in {label}", report).value
            if name == "":
                report.error(key.place, f'this has no label; write "label: value" in {label}')
            elif name in result.parts:
                report.error(key.place, f"{quoted(name)} is given twice in {label}; keep one")
            elif name:
                shape = TEXT if is_empty(value) else self.each
                result.parts[name] = shape.read(child_of(node.place, name, value), name, report)
        if report.errors == errors_before:
            result.value = {name: part.value for name, part in result.parts.items()}
        return result

    def write(self, value: Any) -> Texts:
        return dict(value)


class ChoicesByName(LabelledValues):
    """Takes `{bite: fast, club: }`. Its value has those that are chosen, by their folded names."""

    each: Choice

    def read(self, node: Node, label: str, report: Report) -> Validated:
        result = super().read(node, label, report)
        chosen: Texts = {}
        for name, part in result.parts.items():
            if part.value and chosen.setdefault(fold(str(name)), part.value) != part.value:
                report.error(part.place, f"{quoted(str(name))} is given twice in {label}; keep one")
        result.value = chosen
        return result


def pairs_in(node: Node) -> Iterator[tuple[Scalar, Node]]:
    """Yield each label with its value, in whichever form they were written."""
    if isinstance(node, Mapping):
        for name, value in node.pairs:
            yield name, Scalar(value.place, "") if is_null(value) else value
    elif isinstance(node, Sequence):
        for item in node.items:
            yield from pairs_in(item)
    else:
        for entry in split_outside_brackets(node.text, ";\n"):
            before, _, after = entry.partition(":")
            yield Scalar(node.place, before), Scalar(node.place, after)
