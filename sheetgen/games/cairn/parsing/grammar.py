"""Parse a stat line by this grammar.

    clause     = { [ "or" | "and" ] ( scores | detachment | attack | tag ) } [ other words ]
    scores     = { number label | label number }
    detachment = { "counts" | "as" | "a" } "detachment"
    attack     = [ "Attacks:" ] ( name brackets | name die | die name )
    tag        = "blast" | an attack type, which goes to the attack before it

Whatever stands before the first score is a heading, such as the foe's name: `Newt (young) 3 HP`.
"""

from functools import cached_property

from sheetgen.core.words import quoted
from sheetgen.games.cairn.parsing.attacks import TAG_WORDS, attack_at, says_detachment, tags_in
from sheetgen.games.cairn.parsing.line import TokenLine
from sheetgen.games.cairn.parsing.scores import FoundScore, ScoreGroup, group_at, worn_armor
from sheetgen.games.cairn.parsing.tokens import Token, labels_with_numbers
from sheetgen.games.cairn.parsing.vocabulary import Vocabulary

_MOST_IN_A_SERIES = 3


class Parser(TokenLine):
    """Marks the tokens of a line that it understands, and collects what they say.

    Each `_take` method tries one rule at `start`, and returns where it ended, or None.
    """

    def __init__(self, text: str, vocabulary: Vocabulary) -> None:
        super().__init__(text, vocabulary)
        self.scores: dict[str, int] = {}
        self.attacks: list[str] = []
        self.detachment = False
        self.errors: list[str] = []
        # Indexes of tokens. The explained are understood, but printed too: `1 Armor (shell)`.
        self.understood: set[int] = set()
        self.explained: set[int] = set()
        self.doubtful: set[int] = set()  # Such brackets may also hold a score or a tag.
        self.first_score = self._find_first_score()
        # For each token that comes right after an attack, that attack's index.
        self.attack_before: dict[int, int] = {}

    def parse(self) -> None:
        """Read the whole line."""
        for index, token in enumerate(self.tokens):
            if token.kind == "separator" and token.text in "()[]":
                self.understood.add(index)
        is_conditional = False
        for clause in self.clauses:
            is_conditional &= self.has_comma_at(clause.start - 1)
            if not is_conditional:
                self._parse_clause(clause)
                is_conditional = self._opens_a_condition(clause)
        self._give_attacks_their_last_words()
        self._take_worn_armor()

    def _parse_clause(self, clause: range) -> None:
        start: int | None = clause.start
        while start is not None and start < clause.stop:
            start = self._take(start, clause.stop) or self._pass_over_words(start, clause.stop)

    def _opens_a_condition(self, clause: range) -> bool:
        """Tell whether what follows holds only at times, or of another: `In bear form, 2 Armor.`"""
        tokens = self.tokens[clause.start : clause.stop]
        is_read = clause.start in self.understood or clause.start in self.explained
        if is_read or clause.start <= self.first_score:
            return False
        before = self.tokens[clause.start - 1]
        is_of_another = before.kind == "stop" and bool(labels_with_numbers(tokens))
        # As in `Critical damage: it swells, d8 damage to STR`.
        is_an_effect = tokens[0].meaning == "effect" and (
            before.kind == "stop" or before.text == "\n"
        )
        return tokens[0].meaning == "conditional" or is_of_another or is_an_effect

    def _take(self, start: int, limit: int) -> int | None:
        first = start
        while first < limit and self.tokens[first].is_joiner:
            first += 1
        for rule in (self._take_scores, self._take_detachment, self._take_attack, self._take_tag):
            if first < limit and (end := rule(first, limit)):
                self.understood.update(set(range(start, end)) - self.explained)
                return end
        return None

    def _pass_over_words(self, start: int, limit: int) -> int | None:
        """Find where the grammar may go on: at the first score, or at a group of new ones."""
        for index in range(start + 1, limit):
            if index == self.first_score:
                return index
            if index < self.first_score:
                if self.tokens[index].inside and says_detachment(self.tokens[index]):
                    return index
                continue
            group = group_at(self.tokens, index, limit)
            labels = {score.label for score in group.scores} if group else set()
            is_new = labels and labels.isdisjoint(self.scores)
            if is_new and (len(labels) > 1 or self._is_an_unknown_score(start, index)):
                return index
        return None

    # Scores

    def _is_an_unknown_score(self, start: int, end: int) -> bool:
        """Tell whether it is another game's, in a row with ours: `DEX: 11 CTRL: 14 HP: 5`."""
        tokens = self.tokens[start : min(end, start + 4)]
        kinds = sorted(token.meaning or token.kind for token in tokens if token.text != ":")
        return start - 1 in self.understood and kinds == ["number", "word"]

    def _find_first_score(self) -> int:
        """Find where the scores start, past a name or a sentence. It is 0 if there are none."""
        for number, clause in enumerate(self.clauses):
            opens_the_clause = True
            for start in clause:
                group = group_at(self.tokens, start, clause.stop)
                if group and group.scores and not self._starts_a_sentence(group, clause.stop):
                    following = self.clauses[number + 1 : number + 2]
                    if opens_the_clause or self._ends_a_heading(group, clause, following):
                        return start
                opens_the_clause &= self.tokens[start].is_joiner
        return 0

    def _ends_a_heading(self, group: ScoreGroup, clause: range, following: list[range]) -> bool:
        """Tell whether the scores are the foe's own, as in `Newt 3 HP` and not `drains 2 WIL`."""
        if any(score.number.kind == "dice" for score in group.scores):
            return False
        ends_the_clause = group.end == clause.stop
        goes_on = any(group_at(self.tokens, each.start, each.stop) for each in following)
        if len(group.scores) > 1 or (ends_the_clause and goes_on):
            return True
        is_in_a_sentence = not ends_the_clause and self.tokens[group.end].is_conjunction
        return group.scores[0].label == "hp" and not is_in_a_sentence

    def _take_scores(self, start: int, limit: int) -> int | None:
        group = group_at(self.tokens, start, limit)
        if not group or start < self.first_score or self._starts_a_sentence(group, limit):
            return None
        if not group.scores:
            return self._refuse_unpaired(start, group.end, limit)
        for score in group.scores:
            self._add_score(score)
        if group.end < limit and _explains(self, self.tokens[group.end], group.scores[-1]):
            self.explained.update(range(group.scores[-1].start, group.end + 1))
            if any(each.kind != "number" for each in self.tokens[group.end].inside):
                self.doubtful.add(group.end)
            return group.end + 1
        return group.end

    def _starts_a_sentence(self, group: ScoreGroup, limit: int) -> bool:
        """Tell whether a lone score only starts some words: `3 STR drained on a hit`."""
        if len(group.scores) != 1 or group.end == limit:
            return False
        after = self.tokens[group.end]
        if after.kind != "word" or after.meaning in ("and", "or", "detachment", "each"):
            return False
        return after.meaning == "damage" or not attack_at(self, group.end, limit)

    def _add_score(self, score: FoundScore) -> None:
        typed = quoted(self.typed(score.start, score.end))
        if score.label == "hp" and score.number.kind == "dice":  # It is left for pencil.
            self.explained.update(range(score.start, score.end))
            return
        if not score.number.is_whole_number:
            self.errors.append(f"{typed} is not one whole number; write the one to print")
            return
        number = int(score.number.text)
        if self.scores.setdefault(score.label, number) != number:
            label = score.label.upper()
            self.errors.append(f"{typed} comes after another {label}; keep one of them")

    def _take_worn_armor(self) -> None:
        """Count Armor that has a name, where the line gives no other."""
        if "armor" in self.scores:
            return
        for clause in self.clauses:
            if clause.start > self.first_score and self.understood.isdisjoint(clause):
                armor = worn_armor(self.tokens[clause.start : clause.stop])
                if armor is not None:
                    self.scores["armor"] = armor
                    self.explained.update(clause)
                    return

    def _refuse_unpaired(self, start: int, end: int, limit: int) -> int | None:
        """Refuse a number with no label, but only where it stands alone among the scores."""
        if not any(token.is_label for token in self.tokens[start:end]):
            is_in_a_note = start > 1 and not {start - 1, start - 2} & self.understood
            if is_in_a_note or end < limit:  # `rolls 3, 4, or 5 heads`, `10' pole (d4)`
                return None
        typed = quoted(self.typed(start, end))
        self.errors.append(
            f'cannot tell what each number in {typed} belongs to; write them as "4 HP, 8 STR"'
        )
        return end

    # Tags

    def _take_detachment(self, start: int, limit: int) -> int | None:
        end = start
        while end < limit - 1 and self.tokens[end].meaning == "counts as":
            end += 1
        if not says_detachment(self.tokens[end]):
            return None
        end += 1
        is_before_words = end < limit and self.tokens[end].kind == "word"
        if is_before_words and not attack_at(self, end, limit):  # `detachment when hurt`
            return None
        self.detachment = True
        return end

    def _take_tag(self, start: int, limit: int) -> int | None:
        token = self.tokens[start]
        follows_an_attack = self.attacks and {start - 1, start - 2} & self.understood
        if follows_an_attack and start + 1 == limit and token.meaning in TAG_WORDS:
            self.attacks[-1] += f" ({token.text})"
            return limit
        return None

    # Attacks

    def _take_attack(self, start: int, limit: int) -> int | None:
        label = [token.meaning or token.text for token in self.tokens[start : start + 2]]
        name_start = start + 2 if label == ["attacks", ":"] else start
        attack = attack_at(self, name_start, limit)
        if not attack or (start < self.first_score and self._is_heading(start, attack.end)):
            return None
        series = self._series_before(start, attack.short_form)
        self.understood.update(range(series, start))
        before = self.text[self.tokens[series].start : self.tokens[start].start]
        self.attack_before[attack.end] = len(self.attacks)
        self.attacks.append(before + attack.short_form)
        return attack.end

    def _is_heading(self, start: int, end: int) -> bool:
        """Tell whether what looks like an attack is part of the heading.

        Before the scores, a die mostly says how many there are: `d6 Newts`, `Newts (1d4):`.
        """
        if end > self.first_score or self.tokens[start].kind in ("dice", "group"):
            return True
        has_more_than_a_die = len(self.tokens[end - 1].inside) > 1
        introduces = self.tokens[end].text in (":", "-", "–", "—", "(", "[")
        return not has_more_than_a_die and (introduces or self._has_attacks_after_the_scores)

    @cached_property
    def _has_attacks_after_the_scores(self) -> bool:
        return any("damage" in tags_in(self, token) for token in self.tokens[self.first_score :])

    def _series_before(self, start: int, attack: str) -> int:
        """Find where a name starts that has commas in it: `axes, spears or pikes (d6)`."""
        name = self.vocabulary.tokenize(attack.partition("(")[0])
        is_after_or = start > 0 and self.tokens[start - 1].is_conjunction
        if not is_after_or and not any(token.is_conjunction for token in name):
            return start
        first = start - 1 if is_after_or else start
        series = start
        earlier = [clause for clause in self.clauses if clause.stop < first]
        for clause in reversed(earlier[-_MOST_IN_A_SERIES:]):
            words = self.tokens[clause.start : clause.stop]
            is_a_name = len(words) <= 2 and all(word.is_unknown_word for word in words)
            is_before_a_comma = clause.stop + 1 == first and self.has_comma_at(clause.stop)
            if not (is_a_name and is_before_a_comma) or clause.start < self.first_score:
                break
            series = first = clause.start
        return series

    def _give_attacks_their_last_words(self) -> None:
        """Give an attack the words after it that are about it: `claws (d6) only when cornered`."""
        for clause in self.clauses:
            left = [index for index in clause if index not in self.understood]
            if not left or left[0] not in self.attack_before or left[0] < self.first_score:
                continue
            words = self.typed(left[0], clause.stop)
            is_balanced = words.count("(") == words.count(")")
            is_the_rest = len(left) == clause.stop - left[0] and is_balanced
            is_another = self.tokens[left[0]].is_conjunction or words[0].isupper()
            ends_here = not self.has_comma_at(clause.stop) or clause.stop + 1 in self.understood
            if is_the_rest and ends_here and not is_another:
                self.attacks[self.attack_before[left[0]]] += f" ({words.lstrip(':-–— ')})"
                self.understood.update(left)


def _explains(line: TokenLine, token: Token, score: FoundScore) -> bool:
    """Tell whether a token explains the score before it: `1 Armor (shell)`, `4 HP each`."""
    if token.kind != "group":
        return token.meaning == "each"
    # After HP a die is how it was rolled. After the last attribute it is a nameless attack.
    return not says_detachment(token) and (score.label == "hp" or not tags_in(line, token))
