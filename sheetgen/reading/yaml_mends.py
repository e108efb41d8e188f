"""A YAML syntax error to its place and its mend.

The parser often gives up a line or more after the mistake, and in its own terms, so the
lines it points at are searched for the slips that people really make.
"""

import re
from collections.abc import Iterator

import yaml

from sheetgen.words import quoted

# Indentation and dashes, then perhaps a key: what is left of the line is its value.
_LEAD = re.compile(r"""[ \t]*(?:- +)*(?:[^\s"'\[{#:][^:#]*:[ \t]+)?""")
_CLOSED = re.compile(r""""(?:[^"\\]|\\.)*"|'(?:[^']|'')*'(?!')""")
_INDENT = "this line's indentation does not fit; line it up with the others in its group"


def starts_with(symbol: str) -> str:
    return f'YAML gives {symbol} a meaning at the start of a text; put the whole text in "quotes"'


def explain(error: yaml.MarkedYAMLError, lines: list[str]) -> tuple[int, int, str]:
    """The line and column, counted from 0, and the mend."""
    marks = [mark for mark in (error.context_mark, error.problem_mark) if mark]
    first, last = (min(mark.line, len(lines) - 1) for mark in (marks[0], marks[-1]))
    context = error.context or ""
    if "escape" in (error.problem or "") or "hexdecimal" in (error.problem or ""):
        return last, marks[-1].column, "a \\ is special in \"double quotes\"; use 'single quotes'"
    if "quoted scalar" in context:
        return first, marks[0].column, _unclosed(lines[first][marks[0].column :][:1])
    above = next((n for n in range(last - 1, -1, -1) if lines[n].strip()), last)
    near = [first, last] if "flow" in context or "simple key" in context else [last, above]
    for number in near:
        for column, mend in _slips(lines[number]):
            return number, column, mend
    # An open quote swallows the lines below it, as far as the next quote.
    for number in range(last, max(first, last - 200) - 1, -1):
        lead = _value_start(lines[number])
        value = lines[number][lead:]
        if value[:1] in ("'", '"') and not _CLOSED.match(value):
            return number, lead, _unclosed(value[0])
    if "flow" in context:
        opening, closing = "[]" if "sequence" in context else "{}"
        mend = f"this {opening} needs a comma between its entries and a {closing} at the end"
        return first, marks[0].column, f'{mend}; text with : ? or brackets in it needs "quotes"'
    if "simple key" in context:
        return first, marks[0].column, 'this line needs a key, as in "notes: text", or a "- "'
    if "block scalar" in context:
        return first, marks[0].column, "the text after | or > starts on the next line, indented"
    return last, marks[-1].column, _INDENT


def _unclosed(quote: str) -> str:
    return f"this quote is never closed; add {quote} at the end of the text"


def _value_start(line: str) -> int:
    lead = _LEAD.match(line)
    return lead.end() if lead else 0


def _slips(line: str) -> Iterator[tuple[int, str]]:
    if tab := re.match(r"[ -]*\t", line):
        yield tab.end() - 1, "this line is indented with a tab; use spaces instead"
    if tight := re.match(r"\s*([\w ]+):(?=[^\s/\\])", line):
        yield tight.end() - 1, f"put a space after the colon: {quoted(tight[1] + ': ...')}"
    if dash := re.match(r"\s*(?:-(?=[^\s-])|[•–—]|\*(?= ))", line):
        yield dash.end() - 1, 'start a list entry with a plain dash and a space: "- "'
    start = _value_start(line)
    value = re.sub(r"\s#.*", "", line[start:]).rstrip()
    if closed := _CLOSED.match(line, start):
        if re.match(r"\s*[^\s#:,\]}]", line[closed.end() :]):
            other = "'single'" if value[0] == '"' else '"double"'
            yield (
                start,
                f"the text goes on after its closing quote; put all of it in {other} quotes",
            )
    elif re.match(r"[*&](?![\w-]+$)|[@`%!,\]}]|[|>](?![+\d-]*$)|[?-] ", value) or re.match(
        r"\[.*\][^\]]*[^\s\],]$|\{.*\}[^}]*[^\s},\]]$", value
    ):
        yield start, starts_with(value[0])
    elif re.match(r"""[^"'\[{].*?:(\s|$)""", value) and ":" in line[:start]:
        yield start, f"a second colon confuses YAML; put the text in quotes: {quoted(value)}"
