"""Read an attack's short form: `Sandbag (easy)` or `Glare (5+, spirit)`."""

import re
from collections.abc import Iterator

from sheetgen.core.words import Texts, closest, fold, listed, quoted, without_emphasis
from sheetgen.games.rollbard import rules
from sheetgen.games.tagged import Tagged, TagReader

_TAGS = {
    **{name: ("difficulty", name) for name in rules.TARGETS},
    **{f"{target}+": ("difficulty", name) for name, target in rules.TARGETS.items()},
    **{name: ("defend_with", name) for name in rules.STATS},
}
_FILLERS = ("vs", "against")


class _AttackTags(TagReader):
    def take(self, phrase: str, tags: Texts) -> str:
        """Take all or nothing: `hard to see` is no tag, and `Medium 5+` is one tag twice."""
        taken: Texts = {}
        for word in map(fold, without_emphasis(phrase).split()):
            if word in _FILLERS:
                continue
            if word not in _TAGS:
                return phrase
            key, value = _TAGS[word]
            if taken.setdefault(key, tags.get(key, value)) != value:
                return phrase
        tags.update(taken)
        return "" if taken else phrase

    def split(self, text: str) -> Tagged:
        entry = super().split(text)
        # Brackets with no tag in them are part of the name, and so are several attacks in one.
        return entry if entry.tags and not entry.is_several else Tagged(text)

    def warnings(self, entry: Tagged) -> Iterator[str]:
        untaken = super().split(entry.name).notes
        for words in (*untaken, *entry.notes):
            is_a_target = re.search(r"\b[0-9]+\+", words)
            if is_a_target or (len(words) > 3 and closest(words, _TAGS, 0.8)):
                yield (
                    f"{quoted(words)} is printed as it stands; for a tag, write one of "
                    f"{listed(_TAGS, 'or')} between commas"
                )


ATTACK_TAGS = _AttackTags()
