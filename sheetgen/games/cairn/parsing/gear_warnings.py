"""Warn of gear that looks as if it were meant otherwise than it is read."""

import re
from collections.abc import Iterator
from itertools import pairwise

from sheetgen.core.words import closest, quoted
from sheetgen.games.cairn.damage import DAMAGE_ADVICE
from sheetgen.games.cairn.parsing.tags import AMOUNTS, COUNTED, kept
from sheetgen.games.cairn.parsing.tokens import Token
from sheetgen.games.tagged import Tagged

_EXAMPLES = {
    "armor": "Helm (1 Armor)",
    "uses": "Torch (3 uses)",
    "charges": "Wand (3 charges)",
    "bulky": "Pike (d10, bulky)",
    "petty": "Ring (petty)",
    "blast": "Bomb (d8, blast)",
}


def misspelled(note: str) -> Iterator[str]:
    word = re.sub(r"^\+?[0-9] ", "", note.lower())
    meant = closest(word, ("bulky", "petty", "armor"), 0.8)
    if meant and word not in (meant, "pretty", "armory"):
        yield kept(note, f'did you mean "{meant}"?')


def untaken_tags(words: list[Token], *, is_name: bool) -> Iterator[str]:
    """Yield the keys that `words` seem to be about. A name may well start with Petty."""
    tokens = [token for token in words if token.kind != "mark"]
    meanings = ["", *("without" if each.is_denial else each.meaning for each in tokens), ""]
    for index, token in enumerate(tokens):
        before, after = meanings[index], meanings[index + 2]
        is_at_an_end = index in (0, len(tokens) - 1)
        is_in_words = not is_name and len(tokens) == 2 and index == 0  # `three charges`
        if (token.is_amount or is_in_words) and after in COUNTED:
            if "without" not in (before, meanings[index + 1]):
                yield after
        elif token.kind == "dice" and after not in AMOUNTS:
            if not {"healing", "effect"} & set(meanings):
                yield "damage"
        elif token.meaning in ("bulky", "petty") and before != "without":
            # Italian's word for petty is also the Spanish for a minute.
            is_a_minute = token.text == "minuto" and index > 0 and tokens[index - 1].is_amount
            if (index > 0 or not is_name) and not is_a_minute:
                yield token.meaning
        elif token.meaning == "blast" and not is_name and is_at_an_end and token.text.islower():
            yield "blast"


def does_not_count(words: str, key: str, entry: Tagged) -> str:
    consequence = ""
    if key in ("bulky", "petty") and not entry.tags.keys() & {"bulky", "petty"}:
        consequence = ", so the item counts as one slot"
    if key == "damage":
        fix = f"{DAMAGE_ADVICE}, by itself in (brackets)"
    else:
        fix = f'write it as in "{_EXAMPLES[key]}"'
    return f"{quoted(words)} does not count as {key}{consequence}; if it should, {fix}"


def belongs_elsewhere(entry: Tagged, tokens: list[Token], of_name: list[Token]) -> Iterator[str]:
    """Warn of what is read as one item of one slot, where the rules have something better."""
    name = quoted(entry.name)
    shape = [token.meaning or token.kind for token in tokens if token.kind != "mark"]
    has_size = entry.tags.keys() & {"bulky", "petty"}
    if shape in (["fatigue", "number"], ["number", "fatigue"], ["fatigue", "word", "number"]):
        yield f'{name} takes one slot here; for several, write "fatigue:" under "current:"'
    if sorted(shape) in (["gold", "number"], ["dice", "gold"]) and not has_size:
        number = next((token.text for token in tokens if token.kind == "number"), "12")
        yield f'{name} takes a slot here; to have it counted as coins, write "gold: {number}"'
    if ("number", "slots") in pairwise(shape):
        yield (
            f"{name} neither adds slots nor takes more here; if it carries things, "
            f'list it under "containers:" with its slots, and if it takes two, add "bulky"'
        )
    in_name = [token.meaning or token.text.lower() for token in of_name]
    is_scroll = in_name[:2] == ["scroll", "of"] or in_name[-1:] == ["scroll"]
    if is_scroll and not has_size:
        yield f'{name} takes a slot here, but a scroll is petty; add "(petty)", or "petty: false"'
    pieces = [word for word in in_name if word in ("shield", "worn")]
    if "damage" in entry.tags:
        pieces.append("weapon")
    if "armor" in entry.tags and len(pieces) > 1 and {"and", "&", "+"} & set(in_name):
        yield f"{name} is read as one item; if it is two, write two entries, each with its own tags"
