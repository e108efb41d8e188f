"""YAML to nodes. Built from the parser's events, which keep text, repeats and lines."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

import yaml

from sheetgen import limits
from sheetgen.problems import Place, Report
from sheetgen.reading import yaml_mends
from sheetgen.reading.nodes import Mapping, Node, Scalar, Sequence, check_depth, check_length
from sheetgen.reading.text import CONTROL, control_character, place_at
from sheetgen.words import fold, quoted

_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
# About the least that a value takes in a file, so that aliases of empty lists count too.
_NODE_BYTES = 8
_CORE_TAG = re.compile(r"tag:yaml.org,2002:(str|int|float|bool|null|map|seq|timestamp)")
_TIGHT_COMMENT = re.compile(r"[ \t]+(#[^\s#].*)")


def read_yaml(text: str, file: str, report: Report) -> list[Node]:
    if control := CONTROL.search(text):
        raise place_at(file, text, control.start()).refusal(control_character(control[0]))
    lines = text.split("\n")
    try:
        return _Composer(yaml.parse(text, _LOADER), lines, file, report).documents()
    except yaml.MarkedYAMLError as error:
        if error.problem_mark and "depth" in (error.problem or ""):  # The parser's own limit.
            check_depth(limits.NESTING + 1, Place(file, error.problem_mark.line + 1))
        line, column, mend = yaml_mends.explain(error, lines)
        raise Place(file, line + 1, column + 1).refusal(mend) from None


@dataclass
class _Anchor:
    node: Node
    size: int
    height: int
    used: bool = False


@dataclass
class _Composer:
    events: Iterator[Any]
    lines: list[str]
    file: str
    report: Report
    # Kept across `---`, so that a party file can share them between its characters.
    anchors: dict[str, _Anchor] = field(default_factory=dict)
    size: int = 0
    deepest: int = 0

    def documents(self) -> list[Node]:
        found: list[Node] = []
        for event in self.events:
            if isinstance(event, yaml.DocumentStartEvent):
                found.append(self.node(next(self.events), 1))
                if len(found) > limits.DOCUMENTS:
                    raise found[-1].place.refusal(limits.TOO_MANY_DOCUMENTS)
        for name, anchor in self.anchors.items():
            if isinstance(anchor.node, Scalar) and not anchor.used:
                self.report.warn(
                    anchor.node.place,
                    f"{quoted('&' + name)} was read as a YAML anchor and will not be printed; "
                    'to keep it, put the whole text in "quotes"',
                )
        return found

    def node(self, event: Any, depth: int) -> Node:
        place = Place(self.file, event.start_mark.line + 1, event.start_mark.column + 1)
        if isinstance(event, yaml.AliasEvent):
            return self.alias(str(event.anchor), place, depth)
        if event.tag and not _CORE_TAG.fullmatch(event.tag):
            raise place.refusal(yaml_mends.starts_with("!"))
        size, deepest = self.size, self.deepest
        self.size, self.deepest = size + _NODE_BYTES, depth - 1
        node: Node
        if isinstance(event, yaml.ScalarEvent):
            node = self.scalar(event, place)
        else:
            check_depth(depth, place)
            self.deepest = depth
            is_list = isinstance(event, yaml.SequenceStartEvent)
            node = self.sequence(event, place, depth) if is_list else self.mapping(place, depth)
        if event.anchor:
            self.anchors[event.anchor] = _Anchor(node, self.size - size, self.deepest - depth)
        self.deepest = max(deepest, self.deepest)
        return node

    def alias(self, name: str, place: Place, depth: int) -> Node:
        anchor = self.anchors.get(name)
        if anchor is None:
            raise place.refusal(
                f"{yaml_mends.starts_with('*')}, or mark what it repeats with &{name} above"
            )
        anchor.used = True
        self.size += anchor.size
        self.deepest = max(self.deepest, depth + anchor.height)
        check_depth(self.deepest, place)
        if self.size > limits.FILE_BYTES:
            raise place.refusal(
                f"with its *aliases written out, this file is over the limit of "
                f"{limits.FILE_MB} MB; split it up"
            )
        return anchor.node

    def scalar(self, event: Any, place: Place) -> Scalar:
        self.size += len(event.value)
        if event.style in ("|", ">"):
            return Scalar(place, event.value)
        end = event.end_mark
        line = self.lines[end.line] if end.line < len(self.lines) else ""
        if comment := _TIGHT_COMMENT.match(line, end.column):
            mended = f"{event.value} {comment[1]}".strip()
            self.report.warn(
                place._replace(line=end.line + 1, column=comment.start(1) + 1),
                f"{quoted(comment[1])} was read as a comment and will not be printed; "
                f"to keep it, put the text in quotes: {quoted(mended)}",
            )
        if event.style:
            return Scalar(place, event.value)
        below = range(event.start_mark.line + 1, end.line + 1)
        for number in (n for n in below if self.lines[n].lstrip().startswith("- ")):
            self.report.warn(
                Place(self.file, number + 1, 1),
                "this line is read as more of the text above it; "
                "to make it an entry, line its dash up with the others",
            )
        return Scalar(place, event.value, event.value in ("null", "~"), folded=bool(below))

    def sequence(self, start: Any, place: Place, depth: int) -> Sequence:
        items: list[Node] = []
        while not isinstance(event := next(self.events), yaml.SequenceEndEvent):
            items.append(item := self.node(event, depth + 1))
            check_length(len(items), item, place)
            bare = start.flow_style and isinstance(item, Scalar) and not getattr(event, "style", 1)
            if bare and event.value.count("(") > event.value.count(")"):
                self.report.warn(
                    item.place,
                    f"{quoted(event.value)} has an unmatched bracket: inside [ ] every comma "
                    'starts a new entry, so put the whole entry in "quotes"',
                )
        return Sequence(place, items)

    def mapping(self, place: Place, depth: int) -> Node:
        pairs: list[tuple[Node, Node]] = []
        while not isinstance(event := next(self.events), yaml.MappingEndEvent):
            pairs.append((self.node(event, depth + 1), self.node(next(self.events), depth + 1)))
            check_length(len(pairs), pairs[-1][0], place)
        named = [(key, value) for key, value in pairs if isinstance(key, Scalar)]
        if len(named) == len(pairs):
            return _merged(Mapping(place, named))
        end: Any = event.end_mark
        if end.line + 1 == place.line and place.column:
            typed = self.lines[end.line][place.column - 1 : end.column]
            if typed.startswith("{{"):
                return Scalar(place, typed)
        raise place.refusal('YAML read the brackets here as a key; put the text in "quotes"')


def _merged(mapping: Mapping) -> Mapping:
    """Apply `<<`: the mapping's own keys win, then the earlier of its sources."""
    sources = [value for key, value in mapping.pairs if key.text == "<<"]
    if not sources:
        return mapping
    merged = mapping.without("<<")
    taken = {fold(key.text) for key, _ in merged.pairs}
    for source in sources:
        for shared in source.items if isinstance(source, Sequence) else [source]:
            if not isinstance(shared, Mapping):
                raise shared.place.refusal("<< takes a set of keys, as in <<: *defaults")
            merged.pairs += [pair for pair in shared.pairs if fold(pair[0].text) not in taken]
            taken.update(fold(key.text) for key, _ in shared.pairs)
    return merged
