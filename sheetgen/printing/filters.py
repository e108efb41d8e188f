"""The filters that templates use on words, numbers and pictures."""

import base64
import re

from markupsafe import Markup, escape

from sheetgen.core import wording

# A word longer than this is slow to lay out, unless it is given places to break.
_HUGE_WORD = re.compile(r"\S{120}(?=\S)")


def data_url(data: bytes, media_type: str) -> str:
    """`data` as an address, so that a page needs no other file."""
    return f"data:{media_type};base64,{base64.b64encode(data).decode()}"


def typed(text: str) -> Markup:
    """The user's text, escaped."""
    pieces = _HUGE_WORD.sub("\\g<0>\0", text).split("\0")
    return Markup("<wbr>").join(map(escape, pieces))


FILTERS = {
    "all_of": wording.all_of,
    "any_of": wording.any_of,
    "data_url": data_url,
    "dice": wording.dice,
    "percent": wording.percent,
    # `_()` gives HTML. This makes it text again, for a zone to cut like the user's own.
    "plain": Markup.unescape,
    "translated": wording._,
    "typed": typed,
}
