"""Read the values of a Kettlewright export, which may be missing, null, or numbers as text."""

import re

from sheetgen.core.problems import Place
from sheetgen.reading.nodes import Mapping, Node, Nodes, Scalar, Sequence

ON_THE_GROUND = "on the ground"
# Only real markup: a player's `<sigh>` is their text.
_BREAK = re.compile(r"(?i)</p>|<br ?/?>|</li>|</div>|</h[1-6]>")
_MARKUP = re.compile(r"(?i)</?(?:p|b|i|u|em|strong|span|div|ul|ol|li|h[1-6])(?: [\w-]+=[^<>]*)?>")


def entries(holder: Mapping, key: str) -> Nodes:
    found = holder.get(key)
    return found.items if isinstance(found, Sequence) else []


def records(holder: Mapping, key: str) -> list[Mapping]:
    return [entry for entry in entries(holder, key) if isinstance(entry, Mapping)]


def text_in(holder: Mapping, key: str) -> str:
    """Return a text without its HTML. Kettlewright writes "-" for none."""
    import html  # Its table of entities is slow to load, and most runs have no export.

    lines = _BREAK.sub("\n", holder.text(key))
    words = html.unescape(_MARKUP.sub("", lines)).strip()
    return "" if words == "-" else words


def place_in(holder: Mapping, key: str) -> Place:
    """Return where a value was written, or else where its holder was."""
    return (holder.get(key) or holder).place


def prose_in(holder: Mapping, key: str) -> Scalar:
    return Scalar(place_in(holder, key), text_in(holder, key))


def maximum(holder: Mapping, key: str) -> Node | None:
    """Return a score's maximum, or failing that the score."""
    return holder.get(f"{key}_max" if holder.text(f"{key}_max") else key)


def lowered(holder: Mapping, key: str) -> Node | None:
    """Return a score that is not at its maximum. One that is, is left for pencil."""
    return holder.get(key) if holder.text(f"{key}_max") not in ("", holder.text(key)) else None


def is_on_the_ground(holder: Mapping) -> bool:
    return holder.text("on_the_ground") == "true"
