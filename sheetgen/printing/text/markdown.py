"""Read free text as blocks. Lines are read one by one, since each line break is kept.

Emphasis, lists, tasks, headings, quotations, rules and tables are Markdown here. All else prints as
it was typed.
"""

import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from functools import lru_cache
from itertools import chain, groupby, takewhile

from sheetgen.core.words import quoted
from sheetgen.printing.text.emphasis import emphasized
from sheetgen.printing.text.styled import (
    Block,
    Span,
    StyledText,
    TextTable,
    is_right_to_left,
    joined_spans,
)

# A dash and no bullet, so that `- 1 STR` keeps its sense.
_DASH = "–"
# A line of nothing but marks, such as `* * *`, is no item.
_ITEM = re.compile(r"(?P<indent>\s*)(?:[-*]|(?P<number>[0-9]{1,4}\.)) +(?=.*[^-*\s])")
# `# of arrows` and `# 3` are no headings.
_HEADING = re.compile(r"\s*(?:(?P<marks>#{2,6})|#(?! +[a-z0-9])) +(?=\S)")
# The second line of a table, such as `|---|--:|`.
_UNDER_THE_HEAD = re.compile(r"(?=.*\|)\s*+\|?(?:\s*+:?-+:?\s*+(?:\||\Z))+\s*")
_LINE_BREAK = re.compile(r"(?i) *<br ?/?> *")
_TASK = re.compile(r"\[([ xX])\] +")
_RULE = re.compile(r"\s*(?:-{3,}|\*{3,}|___|- - -|\* \* \*)\s*")
# `> 5 days` and `>:(` are no quotations. Obsidian's callouts open with their sort, as `[!note]`.
_QUOTE = re.compile(r"\s*(?:> *)+(?:\Z|(?<= )(?![0-9]))|\s*>(?=[A-Z*\"“\[])")
_CALLOUT = re.compile(r"(?m)^\[!(\w+)\][+-]? *(.*)")
# Other programs make something of these, and we print them as they stand.
_FOREIGN = (
    (
        re.compile(r"!\[\[.+\]\]|!\[.*\]\(.+\)"),
        "a picture in the text",
        "a picture goes under a key of its own",
    ),
    (re.compile(r"(?m)^\s*(\\page\b|\\column\b|\{\{\w+)"), "Homebrewery's mark", "remove it"),
)
_DEEPEST_ITEM = 2


@lru_cache(maxsize=256)
def parse(text: str, markdown: bool | None = None) -> StyledText:
    """Return a text's blocks. `markdown` is a document's key, which is on unless it is False.

    >>> [(block.role, block.text) for block in parse("## Debts\\n- one *goat*")]
    [('heading', 'Debts'), ('item', 'one goat')]
    """
    blocks: list[Block] = []
    for has_text, lines in groupby(text.split("\n"), key=lambda line: bool(line.strip())):
        if not has_text:
            continue
        if markdown is False:
            first, *others = _paragraphs(lines, as_typed=True)
        else:
            first, *others = _blocks(list(lines))
        blocks += [replace(first, after_gap=bool(blocks)), *others]
    return tuple(blocks)


def what_cannot_be_set(text: str) -> Iterator[str]:
    """Yield a warning for each thing that will not print as its author meant."""
    for pattern, what, fix in _FOREIGN:
        if found := pattern.search(text):
            yield f"{what}, {quoted(found[0].strip())}, is printed as it stands; {fix}"


def _blocks(lines: list[str]) -> Iterator[Block]:
    """Read the blocks. Each reader takes the lines of its own from the start of the list."""
    plain: list[str] = []
    while lines:
        line = lines[0]
        if block := _table(lines) or _quote(lines) or _marked_line(lines.pop(0), lines):
            yield from _paragraphs(plain)
            yield block
            plain = []
        else:
            plain.append(line)
    yield from _paragraphs(plain)


def _take(lines: list[str], belongs: Callable[[str], object]) -> list[str]:
    taken = list(takewhile(belongs, lines))
    del lines[: len(taken)]
    return taken


def _paragraphs(lines: Iterable[str], *, as_typed: bool = False) -> Iterator[Block]:
    for _, alike in groupby(map(str.strip, lines), key=is_right_to_left):
        text = "\n".join(alike)
        yield Block((Span(text),) if as_typed else emphasized(text))


def _marked_line(line: str, below: list[str]) -> Block | None:
    """Return the rule, the heading or the item that starts with this line, if any."""
    if _RULE.fullmatch(line):
        return Block(role="rule")
    if heading := _HEADING.match(line):
        words = emphasized(line[heading.end() :].strip())
        return Block(words, "heading", level=len(heading["marks"] or "#"))
    item = _ITEM.match(line)
    if not item:
        return None
    indented = _take(below, lambda each: each[0].isspace() and not _ITEM.match(each))
    text = "\n".join(map(str.strip, [line[item.end() :], *indented]))
    level = min(len(item["indent"].expandtabs(2)) // 2, _DEEPEST_ITEM)
    if task := _TASK.match(text):
        return Block(emphasized(text[task.end() :]), "item", level=level, is_done=task[1] != " ")
    return Block(emphasized(text), "item", item["number"] or _DASH, level)


def _quote(lines: list[str]) -> Block | None:
    said = [_QUOTE.sub("", line, 1).strip() for line in takewhile(_QUOTE.match, lines)]
    if not any(said):
        return None
    del lines[: len(said)]
    text = "\n".join(filter(None, said))
    text = _CALLOUT.sub(lambda sort: f"**{sort[2] or sort[1].title()}**", text)
    return Block(emphasized(text), "quote")


def _table(lines: list[str]) -> Block | None:
    """Read a table, which has a head, a row of dashes, and rows."""
    if len(lines) < 2 or "|" not in lines[0] or not _UNDER_THE_HEAD.fullmatch(lines[1]):
        return None
    rows = list(map(_cells, _take(lines, lambda line: "|" in line)))
    dashes = rows.pop(1)
    width = max(map(len, rows))
    table = TextTable(
        rows=tuple(tuple(map(emphasized, _padded(row, width))) for row in rows),
        alignments=tuple(map(_alignment, _padded(dashes, width))),
    )
    return Block(joined_spans(chain(*table.rows), " "), "table", table=table)


def _cells(line: str) -> list[str]:
    inside = line.strip().removeprefix("|").removesuffix("|")
    cells = re.split(r"(?<!\\)\|(?![^\[\]]*\]\])", inside)
    return [_LINE_BREAK.sub("\n", cell.strip().replace("\\|", "|")) for cell in cells]


def _padded(cells: list[str], width: int) -> list[str]:
    return (cells + [""] * width)[:width]


def _alignment(dashes: str) -> str:
    if not dashes.endswith(":"):
        return "start"
    return "center" if dashes.startswith(":") else "end"
