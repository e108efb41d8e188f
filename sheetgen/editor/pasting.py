"""Text that is pasted into a list may be several entries. It is read as `import` reads a book."""

import re

from sheetgen.core.problems import Place, Report
from sheetgen.games.game import Game
from sheetgen.reading.text import tidy

Entries = list[dict[str, str]]
_BULLET = re.compile(r"\s*(?:[-*•–]|[0-9]+[.)])\s+")
_MOST_QUOTED = 12


def entries_in(pasted: str, game: Game, key: str, keys: list[str]) -> tuple[Entries, str]:
    """Return the entries for the box of `key`, and what to tell of them. `keys` are an entry's.

    There are none where the text is simply that box's value.
    """
    text = tidy(pasted).strip()
    lines = [_BULLET.sub("", line, count=1).strip() for line in text.split("\n") if line.strip()]
    found = game.read_adventure(text, Place(), Report()) if game.read_adventure else {}
    if "statline" in keys and (foes := found.get("foes")):
        left_out = " ".join(_left_out(text, foes)[:_MOST_QUOTED])
        said = f'Some words belong to no foe, and were left out: "{left_out}".' if left_out else ""
        return foes, said
    if key != "name" or len(lines) < 2:
        return [], ""
    items = [each for each in found.get("items", ()) if each.keys() <= set(keys)]
    if items and not _left_out(text, items) and not _has_run_together(lines, items):
        return items, ""
    return [{"name": line} for line in lines], ""


def _left_out(text: str, entries: Entries) -> list[str]:
    kept = " ".join(f"{key} {value}" for each in entries for key, value in each.items())
    have = set(re.findall(r"[^\W\d_]+", kept.lower()))
    return [word for word in re.findall(r"[^\W\d_]+", text) if word.lower() not in have]


def _has_run_together(lines: list[str], items: Entries) -> bool:
    """In a book, the line below an item is its text. Where each has a line, it is the next."""
    has_sentences = [bool(re.search(r"[.!?]", line)) for line in lines]
    is_wrapped = any(line[:1].islower() for line in lines) and any(has_sentences)
    has_a_line_each = not is_wrapped and (has_sentences[0] or not any(has_sentences))
    return has_a_line_each and len(items) < len(lines)
