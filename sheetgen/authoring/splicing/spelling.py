"""Spell values in YAML."""

import json
import re
from collections.abc import Iterator
from itertools import takewhile

from sheetgen.authoring.splicing.source import END, Data, Event

# What is surely read back as typed with no quotes, in brackets as well.
_PLAIN = re.compile(r"[\w+(][^\n\t:#,\[\]{}?]*")
# Control characters that JSON leaves as they are, and YAML refuses.
_UNPRINTABLE = re.compile("[\x7f-\x9f\u2028\u2029\ud800-\udfff\ufeff\ufffe\uffff]")
_NULLS = ("null", "~", "<<")


def double_quoted(text: str) -> str:
    escaped = json.dumps(text, ensure_ascii=False)
    return _UNPRINTABLE.sub(lambda found: f"\\u{ord(found[0]):04x}", escaped)


def on_one_line(text: str, style: str, *, in_brackets: bool) -> Iterator[str]:
    """Yield spellings to try. The first is in the `style` that the value had."""
    if style == "'":
        yield "'" + text.replace("'", "''") + "'"
    elif style != '"':
        # In brackets, our reader warns of a text that seems to have been cut at a comma.
        is_doubtful = in_brackets and (not text or text.count("(") > text.count(")"))
        if text not in _NULLS and not is_doubtful and "\n" not in text:
            yield text
    yield double_quoted(text)


def bracketed(events: list[Event]) -> str:
    """Write one value on one line.

    >>> from sheetgen.authoring.splicing.source import events_of
    >>> bracketed(events_of({"name": "Rope, frayed", "uses": "3", "tags": ["old"]}))
    '{name: "Rope, frayed", uses: 3, tags: [old]}'
    """
    rest = iter(events)

    def spelled(event: Event) -> str:
        if event.sort == "alias":
            return f"*{event.text}"
        if event.sort == "text":
            return surely_read(event.text)
        inside = list(map(spelled, takewhile(lambda each: each != END, rest)))
        if event.sort == "list":
            return f"[{', '.join(inside)}]"
        pairs = zip(inside[::2], inside[1::2], strict=True)
        return "{" + ", ".join(f"{key}: {value}" for key, value in pairs) + "}"

    return spelled(next(rest))


def as_a_file(keys: dict[str, Data]) -> str:
    return "\n".join(as_lines(keys)) + "\n"


def as_lines(data: Data) -> list[str]:
    """Write a value over lines, with a key or an entry on each, as a person would.

    >>> as_lines({"foes": [{"name": "Newt", "notes": "Slimy.\\nProud."}]})
    ['foes:', '  - name: Newt', '    notes: |-', '      Slimy.', '      Proud.']
    """
    if isinstance(data, str):
        return _text_as_lines(data)
    lines = []
    if isinstance(data, list):
        for entry in data:
            first, *rest = as_lines(entry or "")
            lines += [f"- {first}", *_indented(rest)]
        return lines
    for key, value in data.items():
        inner = as_lines(value) if value else []
        first = f" {inner.pop(0)}" if value and isinstance(value, str) else ""
        lines += [f"{surely_read(key)}:{first}", *_indented(inner)]
    return lines


def _text_as_lines(text: str) -> list[str]:
    lines = text.split("\n")
    if text != text.strip() or not all(map(str.isprintable, lines)):
        return [double_quoted(text)]
    if len(lines) > 1:
        return ["|-", *lines]
    is_plain = re.fullmatch(r"[\w+(](?:(?!: | #).)*(?<!:)", text) and text not in _NULLS
    return [text if is_plain else double_quoted(text)]


def _indented(lines: list[str]) -> list[str]:
    return [f"  {line}" if line else "" for line in lines]


def surely_read(text: str) -> str:
    """Quote `text`, unless it is safe anywhere without quotes."""
    is_balanced = text.count("(") == text.count(")")
    is_plain = _PLAIN.fullmatch(text) and text.isprintable() and text == text.strip()
    return text if is_plain and is_balanced and text not in _NULLS else double_quoted(text)
