"""Set the user's text as HTML. Every character of theirs is escaped."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import Any

from markupsafe import Markup

from sheetgen.printing import fonts
from sheetgen.printing.text.styled import (
    Block,
    Span,
    Spans,
    StyledText,
    TextTable,
    is_right_to_left,
    joined_spans,
    text_of,
)
from sheetgen.printing.text.tables import Room, fitted, folded

# A long word is given places to break: WeasyPrint lets one that follows a bracket run out of its
# box, and is slow on a huge one. Scripts that join or stack their letters get few such places.
_LONG_WORD = re.compile(r"[!-˿Ͱ-ԯḀ-ỿ]{24}(?=[!-˿Ͱ-ԯḀ-ỿ]{4})|\S{120}(?=\S)")
# WeasyPrint drops a repeating head that does not fit on a page with one row. So a head repeats
# only while the longest cell, times the columns, has at most this many letters.
_LOW_ROW = 400
_NARROW = Room(width=52, size=9)


def typed(text: str) -> Markup:
    """Set a name, or any other text in which no mark counts."""
    return _in_its_direction(text, _escaped(text))


def direction(text: str) -> Markup:
    return Markup(' dir="rtl"' if is_right_to_left(text) else "")


def inline(text: StyledText) -> Markup:
    """Set a text in a line of other words. Blocks after the first start a new line."""
    lines = []
    for block in text:
        spans = block.spans
        if block.role == "heading":
            spans = _bold(spans)
        if block.table:
            spans = joined_spans(map(joined_spans, block.table.rows), "\n")
        marker = block.marker
        if block.role == "rule":
            marker = "—"
        elif block.is_done is not None:
            marker = "[x]" if block.is_done else "[ ]"
        lead = f"{marker} ".lstrip()
        lines.append(_in_its_direction(block.text, lead + _spans(spans)))
    return Markup("\n").join(lines)


def as_prose(text: StyledText, below: int | None = None, room: Sequence[Any] = _NARROW) -> Markup:
    """Set a text as paragraphs, lists, headings and tables.

    `below` is the level of the page's heading above it. Without one, headings are only bold.
    The `room` is for its tables: see `tables.Room`.
    """
    return Markup("".join(_blocks(text, below, Room(*room))))


def _blocks(text: StyledText, below: int | None, room: Room) -> Iterator[str]:
    top = 6  # The highest level of heading so far. Markdown has none below this.
    for is_list, blocks in groupby(text, key=lambda block: block.role == "item"):
        if is_list:
            yield f"<ul>{''.join(map(_item, blocks))}</ul>"
            continue
        for block in blocks:
            if block.table:
                yield _table(folded(block.table, room) if room.may_fold else block.table, room)
            elif block.role == "rule":
                yield '<div class="ruled"></div>'
            elif block.role == "heading":
                # A screen reader needs levels that skip none, whichever were typed.
                top = min(block.level, top)
                depth, classes = (2, "heading minor") if block.level > top else (1, "heading")
                tag = "p" if below is None else f"h{below + depth}"
                yield _element(tag, block, classes)
            else:
                yield _element("p", block, "quote" if block.role == "quote" else "")


def _item(block: Block) -> str:
    if block.is_done is not None:
        kind = "task"
        sign = "✓" if block.is_done else ""
    elif block.marker:
        kind = "counted" if block.marker[0].isdigit() else "dashed"
        sign = block.marker
    else:
        return _element("li", block, f"rest level-{block.level}")
    marker = f'<span class="marker">{sign}</span>'
    return _element("li", block, f"{kind} level-{block.level}", marker)


def _element(tag: str, block: Block, classes: str, marker: str = "") -> str:
    if block.after_gap:
        classes += " after-gap"
    return f'<{tag} class="{classes}"{direction(block.text)}>{marker}{_spans(block.spans)}</{tag}>'


def _table(table: TextTable, room: Room) -> str:
    setting = fitted(table, room)
    if setting is None:
        return _as_paragraphs(table)
    size, shares = setting

    def row(cells: tuple[Spans, ...], tag: str) -> str:
        inside = (
            f'<{tag} class="{alignment}"{direction(text_of(cell))}>{_spans(cell)}</{tag}>'
            for cell, alignment in zip(cells, table.alignments, strict=True)
        )
        return f"<tr>{''.join(inside)}</tr>"

    columns = "".join(f'<col style="width: {share:.1%}">' for share in shares)
    head, *body = table.rows
    rows = "".join(row(cells, "td") for cells in body)
    longest = max(len(text_of(cell)) for cells in table.rows for cell in cells)
    group = "thead" if body and longest * len(head) <= _LOW_ROW else "tbody"
    inside = f"{columns}<{group}>{row(head, 'th')}</{group}><tbody>{rows}</tbody>"
    return f'<table style="font-size: {size}pt">{inside}</table>'


def _as_paragraphs(table: TextTable) -> str:
    """Set each cell after its heading. The mark on it leads to a warning."""
    head, *body = table.rows
    labels = [_bold(cell) for cell in head]
    rows = [
        [(*label, Span(" "), *cell) for label, cell in zip(labels, row, strict=True) if cell]
        for row in body
    ]
    lines = (_spans(joined_spans(row)) for row in rows or [labels])
    return "".join(f'<p class="after-gap" data-narrow>{line}</p>' for line in lines)


def _bold(spans: Spans) -> Spans:
    return tuple(span._replace(bold=True) for span in spans)


def _spans(spans: Spans) -> Markup:
    return Markup("".join(map(_span, spans)))


def _span(span: Span) -> str:
    html: str = _escaped(span.text)
    if span.italic:
        tag = "<em>" if fonts.has_italic(span.text) else '<em class="upright">'
        html = f"{tag}{html}</em>"
    if span.struck:
        html = f"<s>{html}</s>"
    return f"<strong>{html}</strong>" if span.bold else html


def _in_its_direction(text: str, html: Markup) -> Markup:
    return Markup(f'<span dir="rtl">{html}</span>') if is_right_to_left(text) else html


def _escaped(text: str) -> Markup:
    pieces = _LONG_WORD.sub("\\g<0>\0", text).split("\0")
    return Markup("<wbr>").join(pieces)  # Joining escapes them.
