"""The grammar of a stat line. A clause ends at a comma or the like, or at a full stop.

    clause     = { [ "or" | "and" ] ( scores | detachment | attack | tag ) } [ other words ]
    scores     = { number label | label number }
    detachment = { "counts" | "as" | "a" } "detachment"
    attack     = name brackets | name die | die name
    tag        = "blast" | an attack type, which goes to the attack before it

The other words may still lead up to scores, as a foe's name does: `Newt (young) 3 HP`.
"""

import re
from collections.abc import Iterator

from sheetgen.core.words import quoted
from sheetgen.games.cairn.attack import ATTACK_TAGS
from sheetgen.games.cairn.defense import ATTACK_TYPES
from sheetgen.games.cairn.statline.scores import Run, Score, run_at, with_scores_unwrapped
from sheetgen.games.cairn.tags import AMOUNTS
from sheetgen.games.cairn.tokens import Token, grouped, tokenize

_JOINERS = ("&", "/", "+", "-", "–", "—", ":")
_TAG_WORDS = (*ATTACK_TYPES, "blast")
# In tokens. Anything longer is a sentence that happens to have a die in it.
_LONGEST_NAME = 12
_LONGEST_BARE_NAME = 3


class Parser:
    """Each `_take` method tries one rule at `start`, and returns where it ended, or None."""

    def __init__(self, text: str) -> None:
        self.text = text
        self.tokens = with_scores_unwrapped(grouped(tokenize(text), text), text)
        self.scores: dict[str, int] = {}
        self.attacks: list[str] = []
        self.detachment = False
        self.errors: list[str] = []
        # Indexes of tokens. The explained are understood, but printed too: `1 Armor (shell)`.
        self.understood: set[int] = set()
        self.explained: set[int] = set()
        self.clauses = list(self._clauses())
        self.first_score = self._find_first_score()

    def parse(self) -> None:
        """Read the whole line."""
        self._refuse_thousands()
        for index, token in enumerate(self.tokens):
            if token.kind == "separator" and token.text in "()[]":
                self.understood.add(index)
        for clause in self.clauses if not self.errors else ():
            start: int | None = clause.start
            while start is not None and start < clause.stop:
                start = self._take(start, clause.stop) or self._take_later_scores(
                    start, clause.stop
                )

    def typed(self, start: int, end: int) -> str:
        """The text of some tokens."""
        return self.text[self.tokens[start].start : self.tokens[end - 1].end] if end > start else ""

    def _clauses(self) -> Iterator[range]:
        start = 0
        for index, token in enumerate(self.tokens):
            is_abbreviation = (
                token.text == "." and index == start + 1 and self.tokens[start].is_label
            )
            if token.kind in ("separator", "stop") and not is_abbreviation:  # As in `STR. 8`.
                if index > start:
                    yield range(start, index)
                start = index + 1
        if start < len(self.tokens):
            yield range(start, len(self.tokens))

    def _refuse_thousands(self) -> None:
        for index, label in enumerate(self.tokens[3:]):
            number = self.typed(index, index + 3)
            is_after_label = index > 0 and self.tokens[index - 1].is_label
            if label.is_label and re.fullmatch(r"[0-9]+,[0-9]{3}", number) and not is_after_label:
                typed = quoted(self.typed(index, index + 4))
                self.errors.append(f"{typed} could be one number or two; remove its comma")

    def _find_first_score(self) -> int:
        """Where the scores start, past a name or a sentence. 0 if there are none."""
        for number, clause in enumerate(self.clauses):
            for start in clause:
                run = run_at(self.tokens, start, clause.stop)
                if not run or not run.scores or self._is_a_sentence(run, clause.stop):
                    continue
                if all(map(self._is_joiner, self.tokens[clause.start : start])):
                    return start
                following = self.clauses[number + 1 : number + 2]
                goes_on = any(run_at(self.tokens, each.start, each.stop) for each in following)
                is_plain = all(score.number.kind == "number" for score in run.scores)
                if is_plain and (len(run.scores) > 1 or run.scores[0].label == "hp" or goes_on):
                    return start
        return 0

    def _take(self, start: int, limit: int) -> int | None:
        first = start
        while first < limit and self._is_joiner(self.tokens[first]):
            first += 1
        for rule in (self._take_scores, self._take_detachment, self._take_attack, self._take_tag):
            if first < limit and (end := rule(first, limit)):
                self.understood.update(set(range(start, end)) - self.explained)
                return end
        return None

    def _is_joiner(self, token: Token) -> bool:
        return token.meaning in ("and", "or") or token.text in _JOINERS

    # Scores

    def _take_later_scores(self, start: int, limit: int) -> int | None:
        """Pass over words, to the first score or a run of new ones: `4 HP shy 8 STR 9 DEX`."""
        if start < self.first_score < limit:
            return self.first_score
        for index in range(max(start + 1, self.first_score), limit):
            run = run_at(self.tokens, index, limit)
            labels = {score.label for score in run.scores} if run else set()
            if len(labels) > 1 and not labels & self.scores.keys():
                return index
        return None

    def _take_scores(self, start: int, limit: int) -> int | None:
        run = run_at(self.tokens, start, limit)
        if not run or start < self.first_score or self._is_a_sentence(run, limit):
            return None
        if not run.scores:
            return self._refuse_unpaired(start, run.end)
        for score in run.scores:
            self._add_score(score)
        after = self.tokens[run.end] if run.end < limit else None
        if after and self._explains(after, run.scores[-1]):
            self.explained.update(range(run.scores[-1].start, run.end + 1))
            return run.end + 1
        return run.end

    def _refuse_unpaired(self, start: int, end: int) -> int | None:
        # In a note, a number may stand between commas: `rolls 3, 4, or 5 heads`.
        is_in_a_note = start > 1 and not {start - 1, start - 2} & self.understood
        if is_in_a_note and not any(token.is_label for token in self.tokens[start:end]):
            return None
        typed = quoted(self.typed(start, end))
        self.errors.append(
            f'cannot tell what each number in {typed} belongs to; write them as "4 HP, 8 STR"'
        )
        return end

    def _is_a_sentence(self, run: Run, limit: int) -> bool:
        """Whether one score only starts some words: `3 STR drained on a hit`."""
        if len(run.scores) != 1 or run.end == limit:
            return False
        after = self.tokens[run.end]
        if after.kind != "word" or after.meaning in ("and", "or", "detachment"):
            return False
        return not self._attack_at(run.end, limit)

    def _add_score(self, score: Score) -> None:
        typed = quoted(self.typed(score.start, score.end))
        if not score.number.is_whole_number:
            self.errors.append(f"{typed} is not one whole number; write the one to print")
            return
        number = int(score.number.text)
        if self.scores.setdefault(score.label, number) != number:
            label = score.label.upper()
            self.errors.append(f"{typed} comes after another {label}; keep one of them")

    def _explains(self, token: Token, score: Score) -> bool:
        if token.kind != "group" or _says_detachment(token):
            return False
        # After HP a die is how it was rolled. After the last attribute it is a nameless attack.
        return score.label == "hp" or not _tags_in(token)

    # Tags

    def _take_detachment(self, start: int, limit: int) -> int | None:
        end = start
        while end < limit - 1 and self.tokens[end].meaning == "counts as":
            end += 1
        if not _says_detachment(self.tokens[end]):
            return None
        end += 1
        is_before_words = end < limit and self.tokens[end].kind == "word"
        if is_before_words and not self._attack_at(end, limit):  # `detachment of six when hurt`
            return None
        self.detachment = True
        return end

    def _take_tag(self, start: int, limit: int) -> int | None:
        token = self.tokens[start]
        follows_an_attack = self.attacks and {start - 1, start - 2} & self.understood
        if follows_an_attack and start + 1 == limit and token.meaning in _TAG_WORDS:
            self.attacks[-1] += f" ({token.text})"
            return limit
        return None

    # Attacks

    def _take_attack(self, start: int, limit: int) -> int | None:
        found = self._attack_at(start, limit)
        if not found:
            return None
        attack, end = found
        if start < self.first_score < end or self._is_number_appearing(start, end):
            return None
        series = self._series_before(start, attack)
        self.understood.update(range(series, start))
        before = self.text[self.tokens[series].start : self.tokens[start].start]
        self.attacks.append(before + attack)
        return end

    def _attack_at(self, start: int, limit: int) -> tuple[str, int] | None:
        """An attack's short form, and where it ends."""
        for index in range(start, min(limit, start + _LONGEST_NAME + 1)):
            token = self.tokens[index]
            if token.meaning == "effect":
                return None
            if token.kind == "dice":
                return self._bare_attack(start, index, limit)
            if token.kind == "group" and self._makes_an_attack(token, start, index):
                return self._with_brackets(self.typed(start, index), [], index, limit)
        return None

    def _makes_an_attack(self, group: Token, start: int, index: int) -> bool:
        tags = _tags_in(group)
        # One of a spellbook's spells may be called Blast.
        lists_spells = any(each.meaning in ("spell", "scroll") for each in self.tokens[start:index])
        return "damage" in tags or (bool(tags) and not lists_spells)

    def _bare_attack(self, start: int, die: int, limit: int) -> tuple[str, int] | None:
        """`bite d6`, `bite: d6 damage` or `1d6 tail`."""
        end = die + 1
        if end < limit and self.tokens[end].meaning == "damage":
            end += 1
        words_start = end
        while end < limit and self.tokens[end].kind == "word" and not self._ends_a_name(end, limit):
            end += 1
        words_after = self.tokens[words_start:end]
        if end < limit and not (self._is_joiner(self.tokens[end]) or self.tokens[end].inside):
            return None
        if all(word.meaning in _TAG_WORDS for word in words_after):  # `breath d8 blast`
            name = self.typed(start, die).rstrip(" :-–—")
            tags = [self.tokens[die].text, *(word.text for word in words_after)]
            is_short = len(name.split()) <= _LONGEST_BARE_NAME
            return self._with_brackets(name, tags, end, limit) if is_short else None
        if die > start:  # `calls d6 rats`
            return None
        is_an_amount = words_after[0].is_label or words_after[0].meaning in AMOUNTS
        is_a_phrase = sum(not self._is_joiner(word) for word in words_after) >= _LONGEST_BARE_NAME
        if is_an_amount or is_a_phrase:  # `d4 STR`, `d6 rats follow it`
            return None
        return self._with_brackets(
            self.typed(words_start, end), [self.tokens[die].text], end, limit
        )

    def _ends_a_name(self, index: int, limit: int) -> bool:
        """In `d6 tooth and claw` the name goes on, and in `d6 claw or d8 bite` it does not."""
        ahead = self.tokens[index + 1 : min(limit, index + 2 + _LONGEST_BARE_NAME)]
        has_another = any(token.kind in ("dice", "group") for token in ahead)
        return self._is_joiner(self.tokens[index]) and has_another

    def _with_brackets(self, name: str, tags: list[str], end: int, limit: int) -> tuple[str, int]:
        """An attack ends at its brackets, so `peck or scratch (d4)` is one."""
        while end < limit and self.tokens[end].inside and not _says_detachment(self.tokens[end]):
            inside = self.tokens[end].inside
            tags.append(self.text[inside[0].start : inside[-1].end])
            end += 1
        if not name or name.startswith("("):
            name = f"Attack {name}".strip()
        return f"{name} ({', '.join(tags)})", end

    def _is_number_appearing(self, start: int, end: int) -> bool:
        """Before the scores, a die says how many there are: `d6 Newts - 3 HP`, `(1d4) 3 HP`."""
        if start >= self.first_score:
            return False
        if self.tokens[start].kind in ("dice", "group"):
            return True
        last = self.tokens[end - 1]
        if len(last.inside) > 1:
            return False
        is_a_heading = self.tokens[end].text in (":", "-", "–", "—", "(", "[")
        later = self.tokens[self.first_score :]
        return is_a_heading or any("damage" in _tags_in(token) for token in later)

    def _series_before(self, start: int, attack: str) -> int:
        """Where a name starts that has commas in it: `axes, spears or pikes (d6)`."""
        name = tokenize(attack.partition("(")[0])
        if not any(token.meaning in ("and", "or") for token in name[1:]):
            return start
        for clause in reversed([each for each in self.clauses if each.stop < start][-3:]):
            words = self.tokens[clause.start : clause.stop]
            is_a_name = len(words) <= 2 and all(w.kind == "word" and not w.meaning for w in words)
            is_before_a_comma = clause.stop + 1 == start and self.tokens[clause.stop].text == ","
            if not (is_a_name and is_before_a_comma) or clause.start < self.first_score:
                break
            start = clause.start
        return start


def _tags_in(token: Token) -> dict[str, str]:
    return ATTACK_TAGS.split(f"_ ({token.text[1:].rstrip(')]')})").tags if token.inside else {}


def _says_detachment(token: Token) -> bool:
    meanings = [each.meaning for each in token.inside or [token] if each.meaning != "counts as"]
    return meanings == ["detachment"]
