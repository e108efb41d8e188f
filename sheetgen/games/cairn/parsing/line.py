"""Split a stat line into tokens and clauses."""

from collections.abc import Iterator

from sheetgen.games.cairn.parsing.scores import with_scores_unwrapped
from sheetgen.games.cairn.parsing.tokens import Token, grouped
from sheetgen.games.cairn.parsing.vocabulary import Vocabulary


class TokenLine:
    """Holds a line's tokens and clauses.

    A clause is a range of tokens. It ends at a comma or the like, or at a full stop.
    """

    def __init__(self, text: str, vocabulary: Vocabulary) -> None:
        self.text = text
        self.vocabulary = vocabulary
        self.tokens = with_scores_unwrapped(grouped(vocabulary.tokenize(text), text), text)
        self.clauses = list(self._clauses())

    def typed(self, start: int, end: int) -> str:
        if end <= start:
            return ""
        return self.text[self.tokens[start].start : self.tokens[end - 1].end]

    def inside(self, group: Token) -> str:
        """Return what is typed between a group's brackets."""
        return self.text[group.inside[0].start : group.inside[-1].end]

    def has_comma_at(self, index: int) -> bool:
        return 0 <= index < len(self.tokens) and self.tokens[index].text == ","

    def _clauses(self) -> Iterator[range]:
        start = 0
        for index, token in enumerate(self.tokens):
            is_after_a_lone_label = index == start + 1 and self.tokens[start].is_label
            is_abbreviation = token.text == "." and is_after_a_lone_label  # As in `STR. 8`.
            if token.kind in ("separator", "stop") and not is_abbreviation:
                if index > start:
                    yield range(start, index)
                start = index + 1
        if start < len(self.tokens):
            yield range(start, len(self.tokens))
