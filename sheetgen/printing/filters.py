"""List the filters that templates use on words, numbers and pictures."""

import base64

from markupsafe import Markup

from sheetgen.core import wording
from sheetgen.printing import entries, fonts
from sheetgen.printing.text import html, markdown, styled


def data_url(data: bytes, media_type: str) -> str:
    return f"data:{media_type};base64,{base64.b64encode(data).decode()}"


FILTERS = {
    "all_of": wording.all_of,
    "any_of": wording.any_of,
    "beside": styled.side_by_side,
    "brief": styled.brief,
    "data_url": data_url,
    "dice": wording.dice,
    "direction": html.direction,
    "ends_in_a_signature": styled.ends_in_a_signature,
    "fits_a_field": entries.fits_a_field,
    "has_italic": fonts.has_italic,
    "in_rows": entries.in_rows,
    "inline": html.inline,
    "labelled": entries.labelled,
    "one_decimal": wording.one_decimal,
    "opening": styled.opening,
    "percent": wording.percent,
    # `_()` gives HTML. This makes it text again, for a zone to cut like the user's own.
    "plain": Markup.unescape,
    "prose": html.as_prose,
    "size_to_fit": fonts.size_to_fit,
    "styled": markdown.parse,
    "typed": html.typed,
    "width_of": fonts.width_of,
}
