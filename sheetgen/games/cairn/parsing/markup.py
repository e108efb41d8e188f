"""Take the marks out of text that was pasted from Markdown or a web page."""

import re

from sheetgen.core.words import without_emphasis

_LINK = re.compile(r"\[([^\[\]]{1,300})\]\((?:https?:|\.{0,2}/|#|[\w./-]+\.(?:md|html))[^\s()]*\)")
# What starts a list item, a quotation or a heading.
_LINE_MARKS = re.compile(r"(?m)^(?: ?(?:[-*+] |>|#{1,6} ))+")
_LINE_END = re.compile(r"\\(?=\s|$)|<br ?/?>")
_INLINE = re.compile(r"`|</?(?:b|i|em|strong)>|\\(?=[()\[\]+*_.-])")


def has_link(text: str) -> bool:
    return bool(_LINK.search(text))


def without_markup(typed: str) -> str:
    """Return the plain words. A link keeps its words, and loses its address."""
    text = re.sub(r"(?:[^\S\n]|&nbsp;)+", " ", typed)
    text = _LINE_MARKS.sub("", text)
    text = _LINK.sub(r"\1", text)
    text = _INLINE.sub("", text)
    text = _LINE_END.sub("\n", text)
    return re.sub(" +", " ", without_emphasis(text))
