"""Split text that is pasted into a list into its entries."""

import re
from pathlib import Path

from sheetgen.core.problems import Report
from sheetgen.core.words import Entries
from sheetgen.games.game import Game
from sheetgen.importing.adventures import read_adventure
from sheetgen.reading.text import tidy

_BULLET = re.compile(r"\A\s*(?:[-*•–]|[0-9]+[.)])\s+")
_MOST_QUOTED = 12


def pasted_entries(pasted: str, game: Game, key: str, keys: list[str]) -> tuple[Entries, str]:
    """Return the entries for the box of `key`, and what to tell of them. `keys` are an entry's.

    There are none where the text is simply that box's value.
    """
    text = tidy(pasted).strip()
    if "statline" in keys and (foes := read_adventure(game, {Path(): text}, Report())["foes"]):
        return foes, _about_what_is_left_out(text, foes)
    lines = [_BULLET.sub("", line).strip() for line in text.split("\n") if line.strip()]
    if key != "name" or len(lines) < 2:
        return [], ""
    return [{"name": line} for line in lines], ""


def _about_what_is_left_out(text: str, foes: Entries) -> str:
    kept = " ".join(value for foe in foes for value in foe.values()).lower()
    left_out = [word for word in re.findall(r"[^\W\d_]+", text) if word.lower() not in kept]
    words = " ".join(left_out[:_MOST_QUOTED])
    return f'Some words belong to no foe, and were left out: "{words}".' if words else ""
