"""Read YAML as nodes, from the parser's events, which keep text, repeats and lines."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from importlib.resources import files
from itertools import chain
from pathlib import Path
from typing import Any

import yaml

from sheetgen.core import limits
from sheetgen.core.problems import KeyPath, Place, Report
from sheetgen.core.words import Values, fold, quoted
from sheetgen.reading import yaml_errors
from sheetgen.reading.nodes import Mapping, Node, Nodes, Scalar, Sequence, check_depth, check_length
from sheetgen.reading.text import CONTROL, control_character

LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
# About the least that a value takes in a file, so that aliases of empty lists count too.
_NODE_BYTES = 8
_CORE_TAG = re.compile(r"tag:yaml.org,2002:(str|int|float|bool|null|map|seq|timestamp)")
_TIGHT_COMMENT = re.compile(r"[ \t]+(#[^\s#].*)")


def read_yaml(text: str, file: Path, report: Report) -> Nodes:
    if control := CONTROL.search(text):
        before = text[: control.end()].split("\n")
        raise Place(file, len(before), len(before[-1])).fatal(control_character(control[0]))
    lines = text.split("\n")
    try:
        return _Composer(yaml.parse(text, LOADER), lines, file, report, len(text)).documents()
    except yaml.MarkedYAMLError as error:
        if error.problem_mark and "depth" in (error.problem or ""):  # The parser's own limit.
            check_depth(limits.NESTING + 1, Place(file, error.problem_mark.line + 1))
        line, column, fix = yaml_errors.explain(error, lines)
        raise Place(file, line + 1, column + 1).fatal(fix) from None


def own_data(package: str | None, name: str) -> Values:
    """Load one of our own files, which has no mistakes to explain."""
    return dict(yaml.load((files(package or "") / name).read_bytes(), LOADER))


@dataclass
class _Composer:
    """Builds the nodes, and warns where YAML reads the text differently than a person would."""

    events: Iterator[Any]
    lines: list[str]
    file: Path
    report: Report
    size: int  # Of the file, with the aliases so far written out.
    # Kept across `---`, so that a party file can share them between its characters.
    anchors: dict[str, Node] = field(default_factory=dict)
    unused: dict[str, Node] = field(default_factory=dict)

    def warn(self, place: Place, path: KeyPath, message: str) -> None:
        if path and isinstance(path[0], int):  # The file is a list of documents.
            path = path[1:]
        self.report.warn(place.with_path(path), message)

    def documents(self) -> Nodes:
        found: Nodes = []
        for event in self.events:
            if isinstance(event, yaml.DocumentStartEvent):
                found.append(self.node(next(self.events), ()))
                if len(found) > limits.DOCUMENTS:
                    raise found[-1].place.fatal(limits.TOO_MANY_DOCUMENTS)
        for name, node in self.unused.items():
            if isinstance(node, Scalar):
                self.report.warn(
                    node.place,
                    f"{quoted('&' + name)} was read as a YAML anchor and will not be printed; "
                    'to keep it, put the whole text in "quotes"',
                )
        return found

    def node(self, event: Any, path: KeyPath) -> Node:
        """Build the node that starts with `event`, at these keys and indexes from the top."""
        place = Place(self.file, event.start_mark.line + 1, event.start_mark.column + 1)
        depth = len(path) + 1
        if isinstance(event, yaml.AliasEvent):
            return self.alias(str(event.anchor), place, depth)
        if event.tag and not _CORE_TAG.fullmatch(event.tag):
            raise place.fatal(yaml_errors.starts_with("!"))
        node: Node
        if isinstance(event, yaml.ScalarEvent):
            node = self.scalar(event, place, path)
        else:
            check_depth(depth, place)
            if isinstance(event, yaml.SequenceStartEvent):
                node = self.sequence(event, place, path)
            else:
                node = self.mapping(place, path)
        if event.anchor:
            self.anchors[event.anchor] = self.unused[event.anchor] = node
        return node

    def alias(self, name: str, place: Place, depth: int) -> Node:
        if name not in self.anchors:
            raise place.fatal(
                f"{yaml_errors.starts_with('*')}, or mark what it repeats with &{name} above. "
                "Nothing can repeat itself, since that would nest without end"
            )
        self.unused.pop(name, None)
        self.write_out([self.anchors[name]], place, depth)
        return self.anchors[name]

    def write_out(self, nodes: Iterable[Node], place: Place, depth: int) -> None:
        """Count what an alias repeats against the limits, since aliases can multiply a file."""
        for node in nodes:
            self.size += _NODE_BYTES
            if isinstance(node, Scalar):
                self.size += len(node.text)
            else:
                check_depth(depth, place)
                inside = node.items if isinstance(node, Sequence) else chain(*node.pairs)
                self.write_out(inside, place, depth + 1)
        if self.size > limits.FILE_BYTES:
            raise place.fatal(
                f"with its *aliases written out, this file is over the limit of "
                f"{limits.FILE_MB} MB; split it up"
            )

    def scalar(self, event: Any, place: Place, path: KeyPath) -> Scalar:
        if event.style in ("|", ">"):
            return Scalar(place, event.value)
        end = event.end_mark
        line = self.lines[end.line] if end.line < len(self.lines) else ""
        if comment := _TIGHT_COMMENT.match(line, end.column):
            whole = f"{event.value} {comment[1]}".strip()
            self.warn(
                place._replace(line=end.line + 1, column=comment.start(1) + 1),
                path,
                f"{quoted(comment[1])} was read as a comment and will not be printed; "
                f"to keep it, put the text in quotes: {quoted(whole)}",
            )
        if event.style:
            return Scalar(place, event.value)
        below = range(event.start_mark.line + 1, end.line + 1)
        for number in below:
            if self.lines[number].lstrip().startswith("- "):
                self.warn(
                    Place(self.file, number + 1, 1),
                    path,
                    "this line is read as more of the text above it; "
                    "to make it an entry, line its dash up with the others",
                )
        return Scalar(place, event.value, null=event.value in ("null", "~"), folded=bool(below))

    def sequence(self, start: Any, place: Place, path: KeyPath) -> Sequence:
        items: Nodes = []
        while not isinstance(event := next(self.events), yaml.SequenceEndEvent):
            below = (*path, len(items))
            item = self.node(event, below)
            items.append(item)
            check_length(len(items), item, place)
            is_unquoted = isinstance(event, yaml.ScalarEvent) and not event.style
            if start.flow_style and is_unquoted and event.value.count("(") > event.value.count(")"):
                self.warn(
                    item.place,
                    below,
                    f"{quoted(event.value)} has an unmatched bracket: inside [ ] every comma "
                    'starts a new entry, so put the whole entry in "quotes"',
                )
        return Sequence(place, items)

    def mapping(self, place: Place, path: KeyPath) -> Node:
        pairs: list[tuple[Node, Node]] = []
        while not isinstance(event := next(self.events), yaml.MappingEndEvent):
            key = self.node(event, (*path, ""))
            name = fold(key.text) if isinstance(key, Scalar) else ""
            pairs.append((key, self.node(next(self.events), (*path, name))))
            check_length(len(pairs), key, place)
        named = [(key, value) for key, value in pairs if isinstance(key, Scalar)]
        if len(named) == len(pairs):
            return _merged(Mapping(place, named))
        # A key is itself a mapping. `{{ name }}` is the one such slip whose meaning is clear.
        end: Any = event.end_mark
        if end.line + 1 == place.line and place.column:
            typed = self.lines[end.line][place.column - 1 : end.column]
            if typed.startswith("{{"):
                return Scalar(place, typed)
        raise place.fatal('YAML read the brackets here as a key; put the text in "quotes"')


def _merged(mapping: Mapping) -> Mapping:
    """Apply `<<`: the mapping's own keys win, then the earlier of its sources."""
    sources = [value for key, value in mapping.pairs if key.text == "<<"]
    if not sources:
        return mapping
    merged = mapping.without("<<")
    taken = set(merged.names())
    for source in sources:
        several = source.items if isinstance(source, Sequence) else [source]
        for shared in several:
            if not isinstance(shared, Mapping):
                raise shared.place.fatal("<< takes a set of keys, as in <<: *defaults")
            merged.pairs += [pair for pair in shared.pairs if fold(pair[0].text) not in taken]
            taken.update(shared.names())
    return merged
