"""This sets the user's text as HTML. Every character of theirs is escaped."""

import re
from collections.abc import Iterable, Iterator
from itertools import groupby

from markupsafe import Markup, escape

from sheetgen.printing import fonts
from sheetgen.printing.text.direction import is_right_to_left
from sheetgen.printing.text.styled import Block, Span, Spans, StyledText, TextTable

# A long word is given places to break: WeasyPrint lets one that follows a bracket run out of its
# box, and is slow on a huge one. Scripts that join or stack their letters get few such places.
_LONG_WORD = re.compile(r"[!-˿Ͱ-ԯḀ-ỿ]{24}(?=[!-˿Ͱ-ԯḀ-ỿ]{4})|\S{120}(?=\S)")
# A table's columns share its width by their longest cells, counted within these bounds.
_NARROWEST_CELL, _WIDEST_CELL = 4, 40
# WeasyPrint drops a repeating head that does not fit on a page with one row. So a head repeats
# only while the longest cell, times the columns, has at most this many letters.
_LOW_ROW = 400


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
        marker = f"{block.marker} " if block.marker else ""
        lines.append(_in_its_direction(block.text, marker + _spans(spans)))
    return Markup("\n").join(lines)


def prose(text: StyledText, below: int | None = None) -> Markup:
    """Set a text as paragraphs, lists, headings and tables.

    `below` is the level of the page's heading above it. Without one, headings are only bold.
    """
    return Markup("".join(_blocks(text, below)))


def _blocks(text: StyledText, below: int | None) -> Iterator[str]:
    top = None
    for is_list, blocks in groupby(text, key=lambda block: block.role == "item"):
        if is_list:
            yield f"<ul>{''.join(map(_item, blocks))}</ul>"
            continue
        for block in blocks:
            if block.table:
                yield _table(block.table)
            elif block.role == "heading":
                # A screen reader needs levels that skip none, whichever were typed.
                top = min(block.level, top or block.level)
                is_minor = block.level > top
                tag = f"h{below + 1 + is_minor}" if below is not None else "p"
                yield _element(tag, block, "heading minor" if is_minor else "heading")
            else:
                yield _element("p", block)


def _item(block: Block) -> str:
    marker = f'<span class="marker">{block.marker}</span>' if block.marker else ""
    kind = "counted" if block.marker[:1].isdigit() else "dashed" if block.marker else "rest"
    return _element("li", block, f"{kind} level-{block.level}", marker)


def _element(tag: str, block: Block, classes: str = "", marker: str = "") -> str:
    classes += " after-gap" if block.after_gap else ""
    return f'<{tag} class="{classes}"{direction(block.text)}>{marker}{_spans(block.spans)}</{tag}>'


def _table(table: TextTable) -> str:
    def row(cells: tuple[Spans, ...], tag: str) -> str:
        inside = (
            f'<{tag} class="{alignment}"{direction(_text_of(cell))}>{_spans(cell)}</{tag}>'
            for cell, alignment in zip(cells, table.alignments, strict=True)
        )
        return f"<tr>{''.join(inside)}</tr>"

    shares = [_share(column) for column in zip(*table.rows, strict=True)]
    columns = "".join(f'<col style="width: {share / sum(shares):.1%}">' for share in shares)
    head, *body = table.rows
    rows = "".join(row(cells, "td") for cells in body)
    longest = max(len(_text_of(cell)) for cells in table.rows for cell in cells)
    group = "thead" if body and longest * len(head) <= _LOW_ROW else "tbody"
    return f"<table>{columns}<{group}>{row(head, 'th')}</{group}><tbody>{rows}</tbody></table>"


def _share(column: Iterable[Spans]) -> int:
    longest = max(len(_text_of(cell)) for cell in column)
    return min(longest + _NARROWEST_CELL, _WIDEST_CELL)


def _text_of(spans: Spans) -> str:
    return "".join(span.text for span in spans)


def _spans(spans: Spans) -> Markup:
    return Markup("").join(map(_span, spans))


def _span(span: Span) -> Markup:
    html = _escaped(span.text)
    if span.italic:
        tag = "<em>" if fonts.has_italic(span.text) else '<em class="upright">'
        html = Markup(f"{tag}{html}</em>")
    return Markup(f"<strong>{html}</strong>") if span.bold else html


def _in_its_direction(text: str, html: Markup) -> Markup:
    return Markup(f'<span dir="rtl">{html}</span>') if is_right_to_left(text) else html


def _escaped(text: str) -> Markup:
    pieces = _LONG_WORD.sub("\\g<0>\0", text).split("\0")
    return Markup("<wbr>").join(map(escape, pieces))
