"""Define nodes: plain data that remembers where it was written. Every leaf is text, as typed."""

from dataclasses import dataclass, field, replace

from sheetgen.core import limits
from sheetgen.core.problems import Place
from sheetgen.core.words import Values, fold


@dataclass(slots=True)
class Scalar:
    place: Place
    text: str
    # YAML's bare null: nothing where a value is optional, and a word where it is not.
    null: bool = False
    # YAML joined it from several lines with no quotes around them.
    folded: bool = False


@dataclass(slots=True)
class Sequence:
    place: Place
    items: list["Node"]


@dataclass(slots=True)
class Mapping:
    """Holds keys and values as pairs, not as a dict, since a repeated key has to be reported."""

    place: Place
    pairs: list[tuple[Scalar, "Node"]] = field(default_factory=list)

    def get(self, name: str) -> "Node | None":
        for key, value in self.pairs:
            if fold(key.text) == name:
                return value
        return None

    def text(self, name: str) -> str:
        value = self.get(name)
        return value.text.strip() if isinstance(value, Scalar) else ""

    def names(self) -> list[str]:
        return [fold(key.text) for key, _ in self.pairs]

    def without(self, *names: str) -> "Mapping":
        kept = [(key, value) for key, value in self.pairs if fold(key.text) not in names]
        return Mapping(self.place, kept)

    def add(self, name: str, value: "Node") -> None:
        self.pairs.append((Scalar(value.place, name), value))


Node = Scalar | Sequence | Mapping

Nodes = list[Node]


def is_empty(node: Node) -> bool:
    return isinstance(node, Scalar) and not node.text.strip()


def is_null(node: Node) -> bool:
    return isinstance(node, Scalar) and node.null


def child_of(parent: Place, key: str | int, node: Node) -> Node:
    """Copy `node` with its key path, since an alias puts one node at several paths."""
    place = node.place.with_path((*parent.path, key))
    if parent.lenient:
        place = place._replace(lenient=True)
    return replace(node, place=place)


def node_from(data: object, place: Place) -> Node:
    """Make nodes of data that we worked out from one place, as if it had been written there."""
    if isinstance(data, Node):
        return data
    if isinstance(data, dict):
        return mapping_from(data, place)
    if isinstance(data, list):
        return Sequence(place, [node_from(item, place) for item in data])
    return Scalar(place, str(data))


def mapping_from(data: Values, place: Place) -> Mapping:
    """Make a mapping as `node_from` does, leaving out each key whose value is None."""
    pairs = [
        (Scalar(place, key), node_from(value, place))
        for key, value in data.items()
        if value is not None
    ]
    return Mapping(place, pairs)


def check_depth(depth: int, place: Place) -> None:
    if depth > limits.NESTING:
        raise place.fatal(
            f"this is nested more than {limits.NESTING} levels deep; "
            "check the brackets and the indentation"
        )


def check_length(length: int, last: Node, place: Place) -> None:
    """Refuse a huge list early. The exact limits come later, once we know what the list is."""
    may_be_documents = isinstance(last, Mapping)
    most = limits.DOCUMENTS if may_be_documents else 10 * limits.ENTRIES
    if length > most:
        raise place.fatal(
            f"this has too many entries: a run takes at most {limits.DOCUMENTS:,} documents, "
            f"and a character's list {limits.ENTRIES} entries"
        )


def documents_among(tops: Nodes) -> Nodes:
    """Return a node for each document of a file. A list at the top holds several."""
    nodes = (node for top in tops for node in (top.items if isinstance(top, Sequence) else [top]))
    return [node for node in nodes if not is_empty(node)]
