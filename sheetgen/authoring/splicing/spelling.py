"""Spell values in YAML."""

import json
import math
import re
from collections.abc import Iterator
from itertools import takewhile

import yaml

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


class _Dumper(yaml.SafeDumper):
    """Writes as a person would. Every leaf is text, so `8` and `no` need no quotes."""

    event: yaml.ScalarEvent
    yaml_implicit_resolvers = {}  # noqa: RUF012 (the library's own attribute)

    def ignore_aliases(self, data: object) -> bool:
        return True

    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        super().increase_indent(flow)

    def choose_scalar_style(self) -> str:
        if "\n" in self.event.value:
            self.event.style = "|"
        style = super().choose_scalar_style()
        return '"' if style == "'" or self.event.value in _NULLS else style


def as_a_file(data: Data) -> str:
    """Write a mapping or a list, with a key or an entry on each line.

    >>> as_a_file({"foes": [{"name": "Newt", "notes": "Slimy.\\nProud."}]}).splitlines()
    ['foes:', '  - name: Newt', '    notes: |-', '      Slimy.', '      Proud.']
    """
    return yaml.dump(data, Dumper=_Dumper, allow_unicode=True, sort_keys=False, width=math.inf)


def surely_read(text: str) -> str:
    """Quote `text`, unless it is safe anywhere without quotes."""
    is_balanced = text.count("(") == text.count(")")
    is_plain = _PLAIN.fullmatch(text) and text.isprintable() and text == text.strip()
    return text if is_plain and is_balanced and text not in _NULLS else double_quoted(text)
