"""Plain data that remembers where it was written. Every leaf is text, exactly as typed."""

from dataclasses import dataclass, field

from sheetgen import limits
from sheetgen.problems import Place
from sheetgen.words import fold


@dataclass(slots=True)
class Scalar:
    place: Place
    text: str
    # YAML's bare null: nothing where a value is optional, and a word where it is not.
    null: bool = False
    folded: bool = False  # YAML joined it from several lines with no quotes around them.


@dataclass(slots=True)
class Sequence:
    place: Place
    items: list["Node"] = field(default_factory=list)


@dataclass(slots=True)
class Mapping:
    """Pairs rather than a dict, since a repeated key has to be reported."""

    place: Place
    pairs: list[tuple[Scalar, "Node"]] = field(default_factory=list)

    def get(self, name: str) -> "Node | None":
        return next((value for key, value in self.pairs if fold(key.text) == name), None)

    def text(self, name: str) -> str:
        value = self.get(name)
        return value.text.strip() if isinstance(value, Scalar) else ""

    def without(self, *names: str) -> "Mapping":
        return Mapping(self.place, [p for p in self.pairs if fold(p[0].text) not in names])

    def add(self, name: str, value: "Node") -> None:
        self.pairs.append((Scalar(value.place, name), value))


Node = Scalar | Sequence | Mapping


def is_empty(node: Node) -> bool:
    return isinstance(node, Scalar) and not node.text.strip()


def node_from(data: object, place: Place) -> Node:
    """Data that we worked out from one place, as if it had been written there in full."""
    if isinstance(data, Node):
        return data
    if isinstance(data, dict):
        given = ((key, value) for key, value in data.items() if value is not None)
        return Mapping(place, [(Scalar(place, k), node_from(v, place)) for k, v in given])
    if isinstance(data, list):
        return Sequence(place, [node_from(item, place) for item in data])
    return Scalar(place, str(data))


def check_depth(depth: int, place: Place) -> None:
    if depth > limits.NESTING:
        raise place.refusal(
            f"this is nested more than {limits.NESTING} levels deep; "
            "check the brackets and the indentation"
        )


def check_length(length: int, last: Node, place: Place) -> None:
    """Stops a huge list early. The exact limits need to know what the list is."""
    if length > (limits.DOCUMENTS if isinstance(last, Mapping) else 10 * limits.ENTRIES):
        raise place.refusal(
            f"this has too many entries: a run takes at most {limits.DOCUMENTS:,} documents, "
            f"and a character's list {limits.ENTRIES} entries"
        )
