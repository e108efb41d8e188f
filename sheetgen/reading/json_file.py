"""Read JSON as nodes. YAML parsers trip on its tabs and escaped emoji; `json` keeps no lines."""

import json
import re
from collections.abc import Iterator

from sheetgen.core.problems import Place
from sheetgen.reading.nodes import Mapping, Node, Scalar, Sequence, check_depth, check_length

_TOKEN = re.compile(r'"[^"\\]*(?:\\.[^"\\]*)*"|[\[\]{}\n]|[^\s\[\]{},:"]+')
_Tokens = Iterator[tuple[str, Place]]


def read_json(text: str, file: str) -> list[Node]:
    """Have `json` judge the syntax, and then walk over the tokens to find each value's place."""
    try:
        json.loads(text, strict=False, parse_int=str)
    except json.JSONDecodeError as error:
        raise Place(file, error.lineno, error.colno).fatal(
            "the JSON breaks off here; look for a missing or spare comma, quote or bracket, "
            "or export the file again"
        ) from None
    except RecursionError:
        pass  # The walk below says where.
    tokens = _tokens(text, file)
    return [_node(*next(tokens), tokens, depth=1)]


def _tokens(text: str, file: str) -> _Tokens:
    line, line_start = 1, 0
    for token in _TOKEN.finditer(text):
        if token[0] != "\n":
            yield token[0], Place(file, line, token.start() - line_start + 1)
        if "\n" in token[0]:
            line += token[0].count("\n")
            line_start = token.start() + token[0].rindex("\n") + 1


def _node(token: str, place: Place, tokens: _Tokens, depth: int) -> Node:
    if token not in ("[", "{"):
        if token.startswith('"'):
            return Scalar(place, json.loads(token, strict=False))
        return Scalar(place, "" if token == "null" else token)
    check_depth(depth, place)
    items: list[Node] = []
    for inner, inner_place in tokens:
        if inner in ("]", "}"):
            break
        items.append(_node(inner, inner_place, tokens, depth + 1))
        check_length(len(items), items[-1], place)
    if token == "[":
        return Sequence(place, items)
    pairs = zip(items[::2], items[1::2], strict=True)
    return Mapping(place, [(key, value) for key, value in pairs if isinstance(key, Scalar)])
