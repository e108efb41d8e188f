"""Warn of gear that looks as if it were meant otherwise than it is read."""

import re
from collections.abc import Iterator

from sheetgen.core.words import closest, quoted
from sheetgen.games.cairn.damage import DAMAGE_ADVICE
from sheetgen.games.cairn.parsing.tags import AMOUNTS, COUNTED, kept
from sheetgen.games.cairn.parsing.tokens import Tokens
from sheetgen.games.tagged import Tagged

_FIXES = {
    "damage": f"{DAMAGE_ADVICE}, by itself in (brackets)",
    "armor": 'write it as in "Helm (1 Armor)"',
    "uses": 'write it as in "Torch (3 uses)"',
    "charges": 'write it as in "Wand (3 charges)"',
    "bulky": 'write it as in "Pike (d10, bulky)", or the item takes one slot',
    "petty": 'write it as in "Ring (petty)", or the item takes one slot',
    "blast": 'write it as in "Bomb (d8, blast)"',
}

# Each pattern is of the meanings of an item's words.
_BETTER = {
    "number fatigue|fatigue (word )?number": 'for several, write "fatigue:" under "current:"',
    "(number|dice) gold|gold number": 'to have it counted as coins, put its number after "gold:"',
    ".*number slots.*": 'if it carries things, list it under "containers:" with its slots',
    "scroll( word){2,}|.*scroll": 'a scroll is petty, so add "(petty)", or "petty: false"',
    ".*(shield|worn) and .*(shield|worn)": "if it is two, write two entries, each with its tags",
}


def misspelled(note: str) -> Iterator[str]:
    word = re.sub(r"^\+?[0-9] ", "", note.lower())
    meant = closest(word, ("bulky", "petty", "armor"), 0.8)
    if meant and word not in (meant, "pretty", "armory"):
        yield kept(note, f'did you mean "{meant}"?')


def untaken_tags(words: Tokens, *, is_name: bool) -> Iterator[str]:
    """Yield the keys that `words` seem to be about. A name may well start with Petty."""
    tokens = [token for token in words if token.kind != "mark"]
    meanings = [*(token.meaning for token in tokens), ""]
    if any(token.is_denial for token in tokens):
        return
    for index, token in enumerate(tokens):
        after = meanings[index + 1]
        is_in_words = not is_name and len(tokens) == 2  # `three charges`
        if (token.is_amount or is_in_words) and after in COUNTED:
            yield after
        elif token.kind == "dice" and after not in AMOUNTS:
            if not {"healing", "effect"} & set(meanings):
                yield "damage"
        elif token.meaning in ("bulky", "petty") and (index > 0 or not is_name):
            # Italian's word for petty is also the Spanish for a minute.
            if token.text != "minuto":
                yield token.meaning
        elif token.text == "blast" and not is_name and len(tokens) < 4:
            yield "blast"


def does_not_count(words: str, key: str) -> str:
    return f"{quoted(words)} does not count as {key}; if it should, {_FIXES[key]}"


def belongs_elsewhere(entry: Tagged, tokens: Tokens) -> Iterator[str]:
    """Warn of what is read as one item of one slot, where the rules have something better."""
    shape = " ".join(each.meaning or each.kind for each in tokens if each.kind != "mark")
    has_size = entry.tags.keys() & {"bulky", "petty"}
    for pattern, fix in _BETTER.items():
        if not has_size and re.fullmatch(pattern, shape):
            yield f"{quoted(entry.name)} is read as one item of one slot; {fix}"
