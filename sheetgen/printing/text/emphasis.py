"""Read Markdown's bold, italic and struck text. A mark counts only at the edge of a word.

CommonMark would print `2*3*4` as 234. So each run of marks is judged here first, and the library
pairs up only those that may open or close.
"""

import re
import unicodedata
from functools import cache
from typing import TYPE_CHECKING

from sheetgen.printing.text.styled import Span, Spans

if TYPE_CHECKING:
    from markdown_it import MarkdownIt
    from markdown_it.rules_inline import StateInline

_MARKS = re.compile(r"\*+|_+")
# Obsidian shows `[[Old Tam]]` as Old Tam, and `[[Old Tam|Tam]]` as Tam.
_WIKI_LINK = re.compile(r"(?<!!)\[\[(?:[^\[\]|\n]{1,200}\|)?([^\[\]|\n]{1,200})\]\]")
# Paper cannot follow a link. A picture, which has a ! in front, is warned of instead.
_LINK = re.compile(r"(?<!!)\[([^\[\]\n]{1,300})\]\((?:https?:|www\.|\.{0,2}/|#|[\w./-]+\.\w)\S*?\)")
_MOST_MARKS = 3  # More are a blank to fill in, or a rule.
# Marks inside these are part of them.
_LITERAL = re.compile(r"`[^`\n]{1,300}`|(?<=://)[^\s*]+|(?<=\]\()[^\s)]{1,300}")
_BEFORE_A_WORD = "([{\"'“‘„«»‹›¿¡—–…"
_AFTER_A_WORD = ")]}\"'”’“«»‹›.,:;!?—–…"
_JOINING = "-/*_"


def emphasized(text: str) -> Spans:
    """Return the spans of a paragraph.

    >>> [span.text for span in emphasized("a **bold** 2*3*4") if span.bold]
    ['bold']
    """
    text = _LINK.sub(r"\1", _WIKI_LINK.sub(r"\1", text))
    if not _MARKS.search(text) and "~~" not in text:
        return (Span(text),) if text else ()
    literal = {at for found in _LITERAL.finditer(text) for at in range(*found.span())}
    tokens = _parser().inline.parse(text, _parser(), {"literal": literal}, [])
    spans = []
    depth = {"strong": 0, "em": 0, "s": 0}
    for token in tokens:
        if token.nesting:
            depth[token.tag] += token.nesting
        elif token.content:
            spans.append(Span(token.content, *(count > 0 for count in depth.values())))
    return tuple(spans)


@cache
def _parser() -> "MarkdownIt":
    from markdown_it import MarkdownIt  # Slow to load, and most texts have no marks.

    parser = MarkdownIt("zero").enable(["emphasis", "strikethrough"])
    parser.inline.ruler.at("emphasis", _read_marks)
    return parser


def _read_marks(state: "StateInline", _silent: bool) -> bool:
    """List the delimiters in place of the library's rule. Its next step pairs them."""
    from markdown_it.rules_inline.state_inline import Delimiter

    marks = _MARKS.match(state.src, state.pos)
    if not marks:
        return False
    before = state.src[marks.start() - 1 : marks.start()] or " "
    after = state.src[marks.end() : marks.end() + 1] or " "
    counts = len(marks[0]) <= _MOST_MARKS and marks.start() not in state.env["literal"]
    opens = counts and _is_edge(before, _BEFORE_A_WORD, inside=after, never=")]},;:")
    closes = counts and _is_edge(after, _AFTER_A_WORD, inside=before, never="([{\\")
    state.pos = marks.end()
    for mark in marks[0]:
        state.push("text", "", 0).content = mark
        token = len(state.tokens) - 1
        state.delimiters.append(Delimiter(ord(mark), len(marks[0]), token, -1, opens, closes))
    return True


def _is_edge(outside: str, punctuation: str, *, inside: str, never: str) -> bool:
    """Say whether marks between these two characters may stand at one end of a word."""
    if inside.isspace() or inside in never:
        return False
    # Chinese and Japanese put no spaces between words.
    is_unspaced = unicodedata.east_asian_width(outside) in "WF"
    return outside.isspace() or outside in punctuation + _JOINING or is_unspaced
