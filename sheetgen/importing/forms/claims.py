"""Work out which column each of a form's headings claims, by its wording and its answers."""

import re
from collections.abc import Collection

from sheetgen.core.words import normalized
from sheetgen.importing.forms import questions
from sheetgen.reading.rosters.column_map import Cells
from sheetgen.reading.rosters.columns import Column, ColumnName, games_named, naming
from sheetgen.reading.rosters.header import CHOSEN, KEY, Claim, Header
from sheetgen.reading.rosters.privacy import TIME_CELL
from sheetgen.reading.rosters.rows import is_a_score

# These are less certain than a heading that is the key itself.
MENTIONED, ASKED = 0, 1
_YES_OR_NO = re.compile(r"(?i)true|false|yes|no")
# In any language, Microsoft Forms starts with an ID, two times, an address and the account's name.
_MICROSOFTS_TIMES = (1, 2)
_MICROSOFTS_NAME = 4


class FormHeader(Header):
    """Takes a question for a heading, as well as a key."""

    def meaning(self, typed: str, game: str) -> tuple[ColumnName | None, int]:
        format = self.formats[game]
        if name := format.name_of(typed):
            return name, KEY
        question = normalized("NFKC", typed)
        # Microsoft Forms numbers a question that comes again.
        if typed[-1].isdigit() and typed[:-1] in self.row:
            question = question[:-1]
        games = games_named(question, self.formats)
        for each in games:
            question = re.sub(naming(self.formats[each].title), "", question)
        if games and game not in games:
            return None, ASKED
        if len(games) > 1 and questions.names_nothing(question):  # `Rollbard or Cairn?`
            return format.name_of("game"), ASKED
        if name := questions.asked_for(question, format):
            return name, ASKED
        return questions.stat_mentioned(question, format), MENTIONED


def sound_claims(
    header: Header, game: str, rows: Collection[Cells], is_a_form: bool
) -> list[Claim]:
    """Return the claims that suit their answers, less those that may be about the player."""
    columns = header.formats[game].columns
    claims = []
    for claim in header.claims[game]:
        if is_a_form and claim.certainty != CHOSEN:
            question = normalized("NFKC", claim.heading.typed)
            if questions.may_be_personal(question, claim.name):
                continue
        if _suits(claim, columns[claim.name], rows):
            claims.append(claim)
    players = _players_names(header, claims, rows)
    others = [each for each in claims if each not in players]
    return others + [each._replace(name="player", certainty=MENTIONED) for each in players]


def _players_names(header: Header, claims: list[Claim], rows: Collection[Cells]) -> list[Claim]:
    """Return the claims to a bare `Name` that something shows to be the player's."""
    names = [claim for claim in claims if claim.name == "name"]
    bare = [
        claim
        for claim in names
        if claim.certainty != CHOSEN and not questions.is_of_the_character(claim.heading.typed)
    ]
    has_no_stats = header.most_required() < 2
    if bare != names or has_no_stats:
        return bare
    for cells in rows:
        if all(TIME_CELL.fullmatch(cells.get(position, "")) for position in _MICROSOFTS_TIMES):
            return [each for each in bare if each.heading.position == _MICROSOFTS_NAME]
    return []


def _suits(claim: Claim, column: Column, rows: Collection[Cells]) -> bool:
    """Tell whether a question's answers are of its key's sort."""
    position = claim.heading.position
    answers = [cells[position] for cells in rows if position in cells]
    if claim.certainty >= KEY or not answers:
        return True
    if claim.certainty == MENTIONED:
        scores = list(filter(is_a_score, answers))
        return 2 * len(scores) >= len(answers)
    # Tally follows a question with a column of true and false for each of its choices.
    return column.is_flag or not all(map(_YES_OR_NO.fullmatch, answers))
