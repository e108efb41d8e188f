"""Make a hack's first character and first roster from its terms."""

import csv
import io
import json

from sheetgen.core.words import fold
from sheetgen.games.cairn.terms import Term, Terms

_SCORE, _HP = "10", "4"


def starter_yaml(terms: Terms) -> str:
    scores = ", ".join(f"{key}: {_SCORE}" for key in terms.attribute_keys)
    lines = [
        f"# Only name, stats and {_key(terms.hp)} are needed. What follows a # is ignored.",
        "game: GAME",
        "name: NAME",
        "pronouns:",
        "player:",
        "background:",
        *_empty(*terms.details),
        "",
        f"stats: {{{scores}}}   # or write roll, to do it at the table",
        f"{_key(terms.hp)}: {_HP}",
        *_empty(*_numbers(terms)),
        "",
        "inventory:   # one on each line, as in: - Knife (d6)",
        "",
        *_empty(*terms.sections),
        "notes:",
        "",
    ]
    return "\n".join(lines)


def starter_csv(terms: Terms) -> str:
    row = {"game": "GAME", "name": "NAME", "player": "", "background": ""}
    row |= dict.fromkeys(terms.attribute_keys, _SCORE)
    row[_words(terms.hp)] = _HP
    others = (*_numbers(terms), *terms.details, *terms.sections)
    row |= dict.fromkeys([*map(_words, others), "inventory", "notes"], "")
    out = io.StringIO()
    csv.writer(out).writerows([row, row.values()])
    return out.getvalue()


def _words(term: Term) -> str:
    return fold(term.word).replace("_", " ")


def _key(term: Term) -> str:
    words = _words(term)
    return words if words.replace(" ", "").isalnum() else json.dumps(words, ensure_ascii=False)


def _empty(*terms: Term) -> list[str]:
    return [f"{_key(term)}:" for term in terms]


def _numbers(terms: Terms) -> list[Term]:
    return [x for x in (terms.gold, *terms.numbers, *terms.pools) if x.key not in terms.without]
