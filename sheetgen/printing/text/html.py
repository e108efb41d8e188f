"""This sets the user's text as HTML. Every character of theirs is escaped."""

import re
from collections.abc import Iterable, Iterator
from itertools import groupby

from markupsafe import Markup, escape

from sheetgen.printing import fonts
from sheetgen.printing.text.direction import is_right_to_left
from sheetgen.printing.text.styled import Block, Span, Spans, StyledText, TextTable
from sheetgen.printing.text.tables import MOST_COLUMNS, Room, fitted, text_of

# A long word is given places to break: WeasyPrint lets one that follows a bracket run out of its
# box, and is slow on a huge one. Scripts that join or stack their letters get few such places.
_LONG_WORD = re.compile(r"[!-˿Ͱ-ԯḀ-ỿ]{24}(?=[!-˿Ͱ-ԯḀ-ỿ]{4})|\S{120}(?=\S)")
# WeasyPrint drops a repeating head that does not fit on a page with one row. So a head repeats
# only while the longest cell, times the columns, has at most this many letters.
_LOW_ROW = 400
_NARROW = Room(width=52, size=9)


def typed(text: str) -> Markup:
    """No mark counts in a name, or in any other text that is set as typed."""
    return _in_its_direction(text, _escaped(text))


def direction(text: str) -> Markup:
    return Markup(' dir="rtl"' if is_right_to_left(text) else "")


def inline(text: StyledText) -> Markup:
    """Set a text in a line of other words. Blocks after the first start a new line."""
    lines = []
    for block in text:
        spans = block.spans
        if block.role == "heading":
            spans = tuple(span._replace(bold=True) for span in spans)
        if block.table:
            spans = tuple(_between(Span("\n"), map(_in_a_line, block.table.rows)))
        box = {True: "[x]", False: "[ ]", None: "—" if block.role == "rule" else ""}[block.is_done]
        marker = f"{block.marker or box} ".lstrip()
        lines.append(_in_its_direction(block.text, marker + _spans(spans)))
    return Markup("\n").join(lines)


def prose(text: StyledText, below: int | None = None, room: tuple[float, ...] = _NARROW) -> Markup:
    """Set a text as paragraphs, lists, headings and tables.

    `below` is the level of the page's heading above it. Without one, headings are only bold.
    The `room` is for its tables: see `tables.Room`.
    """
    return Markup("".join(_blocks(text, below, Room(*room))))


def _blocks(text: StyledText, below: int | None, room: Room) -> Iterator[str]:
    top = None
    for is_list, blocks in groupby(text, key=lambda block: block.role == "item"):
        if is_list:
            yield f"<ul>{''.join(map(_item, blocks))}</ul>"
            continue
        for block in blocks:
            if block.table:
                yield _table(block.table, room)
            elif block.role == "rule":
                yield '<div class="ruled"></div>'
            elif block.role == "heading":
                # A screen reader needs levels that skip none, whichever were typed.
                top = min(block.level, top or block.level)
                is_minor = block.level > top
                tag = f"h{below + 1 + is_minor}" if below is not None else "p"
                yield _element(tag, block, "heading minor" if is_minor else "heading")
            else:
                yield _element("p", block, "quote" if block.role == "quote" else "")


def _item(block: Block) -> str:
    marker = f'<span class="marker">{block.marker}</span>' if block.marker else ""
    kind = "counted" if block.marker[:1].isdigit() else "dashed" if block.marker else "rest"
    if block.is_done is not None:
        kind, marker = "task", f'<span class="marker">{"✓" if block.is_done else ""}</span>'
    return _element("li", block, f"{kind} level-{block.level}", marker)


def _element(tag: str, block: Block, classes: str = "", marker: str = "") -> str:
    classes += " after-gap" if block.after_gap else ""
    return f'<{tag} class="{classes}"{direction(block.text)}>{marker}{_spans(block.spans)}</{tag}>'


def _table(table: TextTable, room: Room) -> str:
    setting = fitted(table, room)
    if setting is None:
        return _as_paragraphs(table)

    def row(cells: tuple[Spans, ...], tag: str) -> str:
        inside = (
            f'<{tag} class="{alignment}"{direction(text_of(cell))}>{_spans(cell)}</{tag}>'
            for cell, alignment in zip(cells, table.alignments, strict=True)
        )
        return f"<tr>{''.join(inside)}</tr>"

    columns = "".join(f'<col style="width: {share:.1%}">' for share in setting.shares)
    head, *body = table.rows
    rows = "".join(row(cells, "td") for cells in body)
    longest = max(len(text_of(cell)) for cells in table.rows for cell in cells)
    group = "thead" if body and longest * len(head) <= _LOW_ROW else "tbody"
    inside = f"{columns}<{group}>{row(head, 'th')}</{group}><tbody>{rows}</tbody>"
    return f'<table style="font-size: {setting.size}pt">{inside}</table>'


def _as_paragraphs(table: TextTable) -> str:
    """Each cell follows its heading. Loading has warned of a table with too many columns."""
    head, *body = table.rows
    labels = [tuple(span._replace(bold=True) for span in cell) for cell in head]
    rows = [
        [(*label, Span(" "), *cell) for label, cell in zip(labels, row, strict=True) if cell]
        for row in body
    ]
    mark = " data-narrow" if len(head) <= MOST_COLUMNS else ""
    lines = (_spans(_in_a_line(row)) for row in rows or [labels])
    return "".join(f'<p class="after-gap"{mark}>{line}</p>' for line in lines)


def _in_a_line(cells: Iterable[Spans]) -> Spans:
    return tuple(_between(Span(" · "), cells))


def _between(gap: Span, parts: Iterable[Spans]) -> list[Span]:
    return [span for part in parts for span in (gap, *part)][1:]


def _spans(spans: Spans) -> Markup:
    return Markup("").join(map(_span, spans))


def _span(span: Span) -> Markup:
    html = _escaped(span.text)
    if span.italic:
        tag = "<em>" if fonts.has_italic(span.text) else '<em class="upright">'
        html = Markup(f"{tag}{html}</em>")
    if span.struck:
        html = Markup(f"<s>{html}</s>")
    return Markup(f"<strong>{html}</strong>") if span.bold else html


def _in_its_direction(text: str, html: Markup) -> Markup:
    return Markup(f'<span dir="rtl">{html}</span>') if is_right_to_left(text) else html


def _escaped(text: str) -> Markup:
    pieces = _LONG_WORD.sub("\\g<0>\0", text).split("\0")
    return Markup("<wbr>").join(map(escape, pieces))
