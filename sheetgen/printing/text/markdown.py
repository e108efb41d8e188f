"""Read free text as blocks. Lines are read one by one, since each line break is kept.

Emphasis, lists, tasks, headings, quotations, rules and tables are Markdown here. All else prints as
it was typed.
"""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import lru_cache
from itertools import groupby

from sheetgen.core.words import quoted
from sheetgen.printing.text.direction import is_right_to_left
from sheetgen.printing.text.emphasis import emphasized
from sheetgen.printing.text.styled import Block, Span, StyledText, TextTable
from sheetgen.printing.text.tables import MOST_COLUMNS

# A dash and no bullet, so that `- 1 STR` keeps its sense.
_DASH = "–"
# A line of nothing but marks, such as `* * *`, is no item.
_ITEM = re.compile(r"(?P<indent>\s*)(?:[-*]|(?P<number>[0-9]{1,4}\.)) +(?=.*[^-*\s])")
# `# of arrows` and `# 3` are no headings.
_HEADING = re.compile(r"\s*(?:(?P<marks>#{2,6})|#(?! +[a-z0-9])) +(?=\S)")
_UNDER_THE_HEAD = re.compile(r":?-+:?")
_LINE_BREAK = re.compile(r"(?i) *<br ?/?> *")
_TASK = re.compile(r"\[([ xX])\] +")
_RULE = re.compile(r"\s*(?:-{3,}|\*{3,}|___|- - -|\* \* \*)\s*")
# `> 5 days` and `>:(` are no quotations. Obsidian's callouts open with their sort, as `[!note]`.
_QUOTE = re.compile(r"\s*(?:> *)+(?:\Z|(?<= )(?![0-9]))|\s*>(?=[A-Z*\"“\[])")
_CALLOUT = re.compile(r"\A\[!(\w+)\][+-]? *(.*)")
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
            first, *others = _paragraphs(lines)
        else:
            first, *others = map(_with_emphasis, _blocks(list(lines)))
        blocks += [replace(first, after_gap=bool(blocks)), *others]
    return tuple(blocks)


def what_cannot_be_set(text: str) -> Iterator[str]:
    """Yield a warning for each thing that will not print as its author meant."""
    for pattern, what, fix in _FOREIGN:
        if found := pattern.search(text):
            yield f"{what}, {quoted(found[0].strip())}, is printed as it stands; {fix}"
    if "|" not in text:
        return
    for block in parse(text):
        count = len(block.table.alignments) if block.table else 0
        if count > MOST_COLUMNS:
            yield (
                f"a table of {count} columns is too wide, so each row is printed as a paragraph; "
                f"split it into tables of {MOST_COLUMNS} or fewer"
            )


def _blocks(lines: list[str]) -> Iterator[Block]:
    plain: list[str] = []
    start = 0
    while start < len(lines):
        block, end = _table(lines, start) or _quote(lines, start) or _marked_line(lines, start)
        if block:
            yield from _paragraphs(plain)
            yield block
            plain = []
        else:
            plain.append(lines[start])
        start = end
    yield from _paragraphs(plain)


def _paragraphs(lines: Iterable[str]) -> Iterator[Block]:
    for _, alike in groupby(lines, key=is_right_to_left):
        yield Block((Span("\n".join(line.strip() for line in alike)),))


def _marked_line(lines: list[str], start: int) -> tuple[Block | None, int]:
    """Return the heading or the item that starts here, if any, and where the next block starts."""
    line, end = lines[start], start + 1
    if _RULE.fullmatch(line):
        return Block(role="rule"), end
    if heading := _HEADING.match(line):
        words = Span(line[heading.end() :].strip())
        return Block((words,), "heading", level=len(heading["marks"] or "#")), end
    item = _ITEM.match(line)
    if not item:
        return None, end
    while end < len(lines) and lines[end][0].isspace() and not _ITEM.match(lines[end]):
        end += 1
    text = "\n".join(each.strip() for each in [line[item.end() :], *lines[start + 1 : end]])
    level = min(len(item["indent"].expandtabs(2)) // 2, _DEEPEST_ITEM)
    if task := _TASK.match(text):
        words = Span(text[task.end() :])
        return Block((words,), "item", level=level, is_done=task[1] != " "), end
    return Block((Span(text),), "item", item["number"] or _DASH, level), end


def _quote(lines: list[str], start: int) -> tuple[Block, int] | None:
    found = []
    for line in lines[start:]:
        mark = _QUOTE.match(line)
        if not mark:
            break
        words = line[mark.end() :].strip()
        found.append(_CALLOUT.sub(lambda sort: f"**{sort[2] or sort[1].title()}**", words))
    text = "\n".join(filter(None, found))
    return (Block((Span(text),), "quote"), start + len(found)) if text else None


def _table(lines: list[str], start: int) -> tuple[Block, int] | None:
    """Return the table that starts here, and its end. It has a head, a row of dashes, and rows."""
    first_two = lines[start : start + 2]
    if len(first_two) < 2 or not all("|" in line for line in first_two):
        return None
    dashes = _cells(first_two[1])
    if not all(map(_UNDER_THE_HEAD.fullmatch, dashes)):
        return None
    end = start + 2
    while end < len(lines) and "|" in lines[end]:
        end += 1
    rows = [_cells(line) for line in [lines[start], *lines[start + 2 : end]]]
    width = max(map(len, rows))
    table = TextTable(
        rows=tuple(tuple(map(emphasized, _padded(row, width))) for row in rows),
        alignments=tuple(map(_alignment, _padded(dashes, width))),
    )
    cells = (cell for row in table.rows for cell in row)
    spans = tuple(span for cell in cells for span in (*cell, Span(" ")))
    return Block(spans, "table", table=table), end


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


def _with_emphasis(block: Block) -> Block:
    return block if block.table else replace(block, spans=emphasized(block.text))
