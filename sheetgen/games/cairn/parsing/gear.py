"""This reads an item as rulebooks write it: `Thorn flail (d8), 2 charges, _bulky_`."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise

from sheetgen.core.words import closest, mask_brackets, quoted
from sheetgen.games.cairn.damage import DAMAGE_ADVICE, weapon_dice
from sheetgen.games.cairn.parsing.markup import has_link, without_markup
from sheetgen.games.cairn.parsing.tags import AMOUNTS, COUNTED, CairnTags, kept
from sheetgen.games.cairn.parsing.tokens import Token
from sheetgen.games.tagged import Tagged

# After a die, these show that it is damage: `d8 vs undead`. `d6 gems` is not, nor is `d6 STR`.
_AFTER_DAMAGE = ("manner", "each", "target", "conditional", "and", "or")
# A word and a colon that start a phrase, perhaps in bold.
_LABEL = re.compile(r"(?:[.,;] |(?<=\())[*_]{0,3}([^\W\d_]{1,20})[*_]{0,3}:[*_]{0,3}")
_EXAMPLES = {
    "armor": "Helm (1 Armor)",
    "uses": "Torch (3 uses)",
    "charges": "Wand (3 charges)",
    "bulky": "Pike (d10, bulky)",
    "petty": "Ring (petty)",
    "blast": "Bomb (d8, blast)",
}


class ItemTags(CairnTags):
    keys = ("damage", "armor", "uses", "charges", "bulky", "petty", "blast")

    def is_damage(self, dice: str, rest: Sequence[Token]) -> bool:
        is_about_damage = (
            not rest
            or rest[0].meaning in _AFTER_DAMAGE
            or rest[0].text == "+"
            or any(token.meaning == "damage" for token in rest)
        )
        return is_about_damage and bool(weapon_dice(dice))

    def is_like_a_tag(self, phrase: str) -> bool:
        match self._words(phrase):
            case [Token("dice"), unit] if unit.meaning in COUNTED:  # `d6 charges`
                return True
        return super().is_like_a_tag(phrase)

    def split(self, text: str) -> Tagged:
        rest, recharge = self._without_recharge(text)
        entry = super().split(rest)
        # The marks of a plain name are printed as typed. These are from a rulebook's Markdown.
        if entry.tags or recharge or has_link(rest):
            entry = super().split(without_markup(rest).strip())
        if recharge:
            entry.tags["recharge"] = recharge
        match self.vocabulary.tokenize(entry.name):
            # With the word, a die needs no brackets: `Old blade d8 damage`.
            case [*_, Token("word"), Token("dice") as die, Token(meaning="damage")]:
                if not self.take(entry.name[die.start :], entry.tags):
                    entry.name = entry.name[: die.start].strip()
        return entry

    def _without_recharge(self, text: str) -> tuple[str, str]:
        """How to recharge is a sentence, commas and all. It ends at a tag, or at its bracket."""
        labels = _LABEL.finditer(text)
        label = next((x for x in labels if self.vocabulary.meaning_of(x[1]) == "recharge"), None)
        if not label:
            return text, ""
        masked = mask_brackets(text[label.end() :]).partition(")")[0]
        how = text[label.end() : label.end() + len(masked)]
        for phrase in reversed(list(re.finditer(",[^,]*", masked))):
            if not self.is_like_a_tag(how[phrase.start() + 1 :].strip()):
                break
            how = how[: phrase.start()]
        return text[: label.start()] + text[label.end() + len(how) :], how.strip()

    def warnings(self, entry: Tagged) -> Iterator[str]:
        """A slip here would change the slots, the Armor or the odds without a word."""
        for note in entry.notes:
            yield from _misspelled(note)
        for words in (entry.name, *entry.notes):
            for key in _untaken_tags(self._words(words), is_name=words is entry.name):
                if key not in entry.tags:
                    yield _does_not_count(words, key, entry)

    def _words(self, text: str) -> list[Token]:
        return [token for token in self.tokens(text) if token.kind != "stop"]


class CarriedItemTags(ItemTags):
    def warnings(self, entry: Tagged) -> Iterator[str]:
        yield from super().warnings(entry)
        whole = self._words(" ".join([entry.name, *entry.notes]))
        yield from _belongs_elsewhere(entry, whole, self._words(entry.name))


def _misspelled(note: str) -> Iterator[str]:
    word = re.sub(r"^\+?[0-9] ", "", note.lower())
    meant = closest(word, ("bulky", "petty", "armor"), 0.8)
    if meant and word not in (meant, "pretty", "armory"):
        yield kept(note, f'did you mean "{meant}"?')


def _untaken_tags(words: list[Token], *, is_name: bool) -> Iterator[str]:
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


def _does_not_count(words: str, key: str, entry: Tagged) -> str:
    consequence = ""
    if key in ("bulky", "petty") and not entry.tags.keys() & {"bulky", "petty"}:
        consequence = ", so the item counts as one slot"
    if key == "damage":
        fix = f"{DAMAGE_ADVICE}, by itself in (brackets)"
    else:
        fix = f'write it as in "{_EXAMPLES[key]}"'
    return f"{quoted(words)} does not count as {key}{consequence}; if it should, {fix}"


def _belongs_elsewhere(entry: Tagged, tokens: list[Token], of_name: list[Token]) -> Iterator[str]:
    """Some entries are read as one item of one slot, where the rules have something better."""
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
    pieces = sum(word in ("shield", "worn") for word in in_name) + ("damage" in entry.tags)
    if "armor" in entry.tags and pieces > 1 and {"and", "&", "+"} & set(in_name):
        yield f"{name} is read as one item; if it is two, write two entries, each with its own tags"
