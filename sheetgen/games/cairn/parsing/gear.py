"""Read an item as rulebooks write it: `Thorn flail (d8), 2 charges, _bulky_`."""

import re
from collections.abc import Iterator, Sequence

from sheetgen.core.words import (
    Texts,
    mask_brackets,
    quoted,
    split_outside_brackets,
    without_emphasis,
)
from sheetgen.games.cairn.damage import is_sum, weapon_dice
from sheetgen.games.cairn.parsing.gear_warnings import (
    belongs_elsewhere,
    does_not_count,
    misspelled,
    untaken_tags,
)
from sheetgen.games.cairn.parsing.markup import has_link, without_markup
from sheetgen.games.cairn.parsing.sentences import has_a_stop, is_a_sentence, name_ends, sentences
from sheetgen.games.cairn.parsing.tags import COUNTED, CairnTags
from sheetgen.games.cairn.parsing.tokens import Token, Tokens
from sheetgen.games.tagged import Tagged

# After a die, these show that it is damage: `d8 vs undead`. `d6 gems` is not, nor is `d6 STR`.
_AFTER_DAMAGE = ("manner", "each", "target", "conditional", "and", "or")
# A word and a colon that start a phrase, perhaps in bold.
_LABEL = re.compile(
    r"(?:^|[.,;] +|(?<=\()|(?<=[!?*_] ))[*_]{0,3}([^\W\d_]{1,20})[*_]{0,3}:[*_]{0,3}"
)
_BOLD = re.compile(r"\*\*|__")


class ItemTags(CairnTags):
    keys = ("damage", "armor", "uses", "charges", "bulky", "petty", "blast")

    def is_damage(self, dice: str, rest: Tokens, said: Sequence[str]) -> bool:
        is_about_damage = (
            not rest
            or rest[0].meaning in _AFTER_DAMAGE
            or rest[0].text == "+"
            or any(token.meaning == "damage" for token in rest)
        )
        # `2d6` alone is more often a count.
        return is_about_damage and bool(weapon_dice(dice) or (is_sum(dice) and "damage" in said))

    def is_like_a_tag(self, phrase: str) -> bool:
        match self._words(phrase):
            case [Token("dice"), unit] if unit.meaning in COUNTED:  # `d6 charges`
                return True
        return super().is_like_a_tag(phrase)

    def split(self, text: str) -> Tagged:
        """Take an item apart.

        A name ends where its tags, a colon or a sentence begin. The sentences are its note.
        """
        reader = self.for_text(text)
        rest, recharge = reader._without_recharge(text)
        head, tail = reader._name_and_sentences(rest)
        entry = super().split(head)
        # The marks of a plain name are printed as typed. These are from a rulebook's Markdown.
        if entry.tags or recharge or tail or has_link(head) or _BOLD.match(head):
            entry = super().split(without_markup(head).strip())
        first, *_ = sentences(tail) or [""]
        phrases = split_outside_brackets(first.removesuffix("."), ",;")
        is_after_a_colon = rest[len(head) :].lstrip("*_ ")[:1] != "."
        if is_after_a_colon and any(map(reader.is_like_a_tag, phrases[:1] + phrases[-1:])):
            entry.notes += filter(None, [reader.take(phrase, entry.tags) for phrase in phrases])
            tail = tail[len(first) :]
        entry.text = reader.without_tags(tail, entry.tags)
        if tail or first:
            entry.after_commas = set(entry.tags)
        if recharge:
            entry.tags["recharge"] = recharge
        reader._take_last_die(entry)
        return entry

    def after_colon(self, name: str, note: str) -> Texts | None:
        """Join an entry that YAML has cut at its colon, which may be anywhere in it."""
        whole = f"{name}: {note}"
        alone, entry = self.split(name), self.split(whole)
        if alone.text or (entry.tags != alone.tags and (entry.text or "recharge" in entry.tags)):
            return {"name": whole}
        return super().after_colon(name, note)

    def without_tags(self, text: str, tags: Texts) -> str:
        """Add to `tags` the recharge, and each sentence that is all tags. Return the others."""
        rest, recharge = self._without_recharge(text)
        if recharge and tags.setdefault("recharge", recharge) == recharge:
            text = rest
        kept = []
        for sentence in sentences(text):
            more = dict(tags)
            phrases = split_outside_brackets(without_emphasis(sentence), ",;")
            if phrases and not any(self.take(phrase, more) for phrase in phrases):
                tags |= more
            else:
                kept.append(sentence)
        return "".join(kept).strip()

    def after_its_tags(self, text: str, tags: Texts) -> str:
        """Add to `tags` the phrases that open a text and are nothing else. Return the rest."""
        while text:
            phrase, *rest = re.split(r"[,;.][*_]* ", text, maxsplit=1)
            more = dict(tags)
            if self.take(phrase, more):
                break
            tags |= more
            text = "".join(rest)
        return text

    def is_a_recharge(self, text: str) -> bool:
        rest, recharge = self._without_recharge(text)
        return bool(recharge) and not rest

    def _name_and_sentences(self, text: str) -> tuple[str, str]:
        """Split the name from the sentences after it.

        Without a tag or a sentence to show it, nothing ends: `Spellbook: Sleep`, `No. 5 key`.
        """
        for head, tail in name_ends(text):
            opening = split_outside_brackets(sentences(tail)[0], ",;")[:1]
            has_tags = CairnTags.split(self, head).tags or any(map(self.is_like_a_tag, opening))
            if has_tags or is_a_sentence(tail) or _BOLD.match(head):
                return head, tail
        return text, ""

    def _take_last_die(self, entry: Tagged) -> None:
        """Take a die that ends the name and has no brackets: `bow d6`, `Old blade d8 damage`."""
        match self.vocabulary.tokenize(entry.name):
            case [*_, Token("word"), Token("dice") as die, Token(meaning="damage")]:
                pass
            case [*name, Token("dice") as die] if 0 < len(name) <= 3 and all(
                word.is_unknown_word for word in name
            ):
                pass
            case _:
                return
        if not self.take(entry.name[die.start :], entry.tags):
            entry.name = entry.name[: die.start].strip()

    def _without_recharge(self, text: str) -> tuple[str, str]:
        """Return the rest of the text, and how to recharge.

        How to recharge is a sentence, commas and all. It ends at a tag, or at its bracket.
        """
        for label in _LABEL.finditer(text):
            if self.vocabulary.meaning_of(label[1]) == "recharge":
                break
        else:
            return text, ""
        masked = mask_brackets(text[label.end() :]).partition(")")[0]
        how = text[label.end() : label.end() + len(masked)]
        for phrase in reversed(list(re.finditer(",[^,]*", masked))):
            if not self.is_like_a_tag(how[phrase.start() + 1 :].strip()):
                break
            how = how[: phrase.start()]
        after = text[label.end() + len(how) :]
        # The full stop of a sentence before it stays, and that of the name and its tags goes.
        before = text[: label.start()]
        if label[0].startswith(".") and not after and any(name_ends(before)):
            before += "."
        return before + after, how.strip()

    def warnings(self, entry: Tagged) -> Iterator[str]:
        """Warn of slips, which would change the slots, the Armor or the odds without a word."""
        for note in entry.notes:
            yield from misspelled(note)
        # A sentence may well speak of dice. Only a phrase of it that is all tags is in doubt.
        phrases = split_outside_brackets(entry.text, ",;")
        is_prose = has_a_stop(entry.text) and entry.text.lstrip("*_")[:1].isupper()
        doubtful = filter(self.is_only_tags, phrases) if is_prose else phrases
        for words in (entry.name, *entry.notes, *doubtful):
            for key in untaken_tags(self._words(words), is_name=words is entry.name):
                if key not in entry.tags:
                    yield does_not_count(words, key)

    def _words(self, text: str) -> list[Token]:
        return [token for token in self.tokens(text) if token.kind != "stop"]


class CarriedItemTags(ItemTags):
    def warnings(self, entry: Tagged) -> Iterator[str]:
        yield from super().warnings(entry)
        if not self.vocabulary.terms.has_cairns_rules:
            return
        whole = self._words(" ".join([entry.name, *entry.notes]))
        yield from belongs_elsewhere(entry, whole)
        damage = entry.tags.get("damage", "")
        if is_sum(damage):
            yield (
                f"{quoted(entry.name)} is printed with its {damage}, but the sheet has no odds for "
                "that and fights with another weapon; write d6+d6 for two dice of which the "
                "higher counts"
            )
