"""Find the place of a YAML syntax error, and say how to fix it.

The parser often gives up a line or more after the mistake, and in its own terms, so the
lines it points at are searched for the slips that people really make.
"""

import re

import yaml

from sheetgen.core.words import quoted

# Indentation and dashes, then perhaps a key: what is left of the line is its value.
_BEFORE_VALUE = re.compile(r"""[ \t]*(?:- +)*(?:[^\s"'\[{#:][^:#]*:[ \t]+)?""")
_QUOTED = re.compile(r""""(?:[^"\\]|\\.)*"|'(?:[^']|'')*'(?!')""")
# Text that starts with one of YAML's indicators, and does not go on as that indicator would.
_SPECIAL_START = re.compile(
    r"""
      [*&](?![\w-]+$)            # not an alias or an anchor
    | [@`%!,\]}]
    | [|>](?![+\d-]*$)           # not the head of a block
    | [?-][ ]
    | \[.*\][^\]]*[^\s\],]$      # more text after a closed list
    | \{.*\}[^}]*[^\s},\]]$      # or after a closed mapping
    """,
    re.VERBOSE,
)
_LINES_TO_SEARCH = 200

_OPEN_BRACKET = (
    "a [ or { here or above needs a comma between its entries, and its ] or } at the end; "
    'text with : ? or brackets in it needs "quotes"'
)


# A line and a column, which count from 0, and what to do there.
Explanation = tuple[int, int, str]


def starts_with(symbol: str) -> str:
    """Advise on a text that starts with one of YAML's indicators."""
    return f'YAML gives {symbol} a meaning at the start of a text; put the whole text in "quotes"'


def explain(error: yaml.MarkedYAMLError, lines: list[str]) -> Explanation:
    marks = [mark for mark in (error.context_mark, error.problem_mark) if mark]
    start, stop = marks[0], marks[-1]
    first = min(start.line, len(lines) - 1)
    last = min(stop.line, len(lines) - 1)
    context = error.context or ""
    problem = error.problem or ""
    if "escape" in problem or "hexdecimal" in problem:
        return (last, stop.column, "a \\ is special in \"double quotes\"; use 'single quotes'")
    if "quoted scalar" in context:
        return _unclosed(lines, first, start.column)
    if "flow" in context or "simple key" in context:
        suspects = (first, last)
    else:
        above = (number for number in reversed(range(last)) if lines[number].strip())
        suspects = (last, next(above, last))
    for number in suspects:
        if slip := _slip_in(lines[number]):
            return number, *slip
    # An open quote swallows the lines below it, so the parser fails at the next quote.
    for number in range(last, max(first, last - _LINES_TO_SEARCH) - 1, -1):
        column = _value_start(lines[number])
        value = lines[number][column:]
        if value.startswith(("'", '"')) and not _QUOTED.match(value):
            return _unclosed(lines, number, column)
    if "flow" in context:
        return (first, start.column, _OPEN_BRACKET)
    if "simple key" in context:
        return (first, start.column, 'this line needs a key, as in "notes: text", or a "- "')
    if "block scalar" in context:
        return (first, start.column, "the text after | or > starts on the next line, indented")
    return (
        last,
        stop.column,
        "this line's indentation does not fit; line it up with the others in its group",
    )


def _unclosed(lines: list[str], line: int, column: int) -> Explanation:
    quote = lines[line][column : column + 1]
    return (line, column, f"this quote is never closed; add {quote} at the end of the text")


def _value_start(line: str) -> int:
    before = _BEFORE_VALUE.match(line)
    return before.end() if before else 0


def _slip_in(line: str) -> tuple[int, str] | None:
    """Return the column of a common slip in a line, and the advice for it."""
    if tab := re.match(r"[ -]*\t", line):
        return tab.end() - 1, "this line is indented with a tab; use spaces instead"
    if key := re.match(r"\s*([\w ]+):(?=[^\s/\\])", line):
        return key.end() - 1, f"put a space after the colon: {quoted(key[1] + ': ...')}"
    if dash := re.match(r"\s*(?:-(?=[^\s-])|[•–—]|\*(?= ))", line):
        return dash.end() - 1, 'start a list entry with a plain dash and a space: "- "'
    start = _value_start(line)
    value = re.sub(r"\s#.*", "", line[start:]).rstrip()
    if in_quotes := _QUOTED.match(line, start):
        if not re.match(r"\s*[^\s#:,\]}]", line[in_quotes.end() :]):
            return None
        other = "'single'" if value[0] == '"' else '"double"'
        return start, f"the text goes on after its closing quote; put all of it in {other} quotes"
    if _SPECIAL_START.match(value):
        return start, starts_with(value[0])
    if ":" in line[:start] and re.match(r"""[^"'\[{].*?:(\s|$)""", value):
        return start, f"a second colon confuses YAML; put the text in quotes: {quoted(value)}"
    return None
