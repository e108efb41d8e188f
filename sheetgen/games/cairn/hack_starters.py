"""Make a hack's first character and first roster from its terms."""

import csv
import io

import yaml

from sheetgen.core.words import Texts
from sheetgen.games.cairn.terms import Terms

_SCORE, _HP = 10, 4
_ADVICE = """\
# Only what is filled in here is needed. For a score, you may write roll and do it at the table.
# Put each thing on a line of its own below "inventory:", as in: - Knife (d6)
"""


def starters(terms: Terms) -> Texts:
    """Return each starter by the ending of its file."""
    who = {"game": "GAME", "name": "NAME", "player": "", "background": ""}
    stats = dict.fromkeys(terms.attribute_keys, _SCORE)
    own = (terms.gold, *terms.numbers, *terms.pools, *terms.details, *terms.sections)
    empty = [term.word.lower() for term in own if term.key not in terms.without]
    others = {terms.hp.word.lower(): _HP} | dict.fromkeys([*empty, "inventory", "notes"], "")

    character = yaml.dump(who | {"stats": stats} | others, allow_unicode=True, sort_keys=False)
    row = who | stats | others
    roster = io.StringIO()
    csv.writer(roster).writerows([row, row.values()])
    return {"yaml": _ADVICE + character.replace(" ''\n", "\n"), "csv": roster.getvalue()}
