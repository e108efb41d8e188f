"""This finds the column that a form's question asks for.

A question has to name it plainly: with the words that any question has taken away, only the
column's name is left. "Who is your GM?" does, and "Anything your GM should know?" does not.
A wrong match could print someone's private answer, where a missed one costs only a --column.
"""

import re

from sheetgen.core.words import plain
from sheetgen.reading.columns import ColumnName, RosterFormat

_LONGEST_QUESTION = 300


def _set_of(words: str) -> frozenset[str]:
    return frozenset(words.split())


_FILLER = _set_of("""
    a about an and any are as assign at be briefly by choice choose d dice did die do does
    enter few five for four from get give go goes going has have how in into is it join
    like line list ll many max maximum much no number of on one optional or pick play playing
    please prefer preferred put q required roll rolled s score select sentence short should sign
    signed signing sit sitting some start starting stat stats tell the three to two up us use
    value want we what which who whose will with words would write you your
""")
_CHARACTER = _set_of("adventurer character hero pc their they")
_NAME = _set_of("call called name named surname")
_PLAYER = _set_of("first full given last player real you your surname preferred")
_PRIVATE = _set_of("""
    access accessibility address allergies anything consent contact dietary discord email
    emergency mail medical need needs phone timestamp username
""")
# Such a question is answered with yes or no.
_OPENERS = _set_of("are can could did do does have is may might will would")
# These may as well be about the player, unless the question says that they are not.
_EITHERS = _set_of("age describe details notes old slots")
_ORDINALS = "first second third fourth fifth sixth seventh eighth ninth tenth"
_NUMBERS = {word: str(number) for number, word in enumerate(_ORDINALS.split(), 1)}
_BRACKETED = re.compile(r"[(\[]([^()\[\]]*)[)\]]")
_NUMBERING = re.compile(r"(?i)^q?[0-9]+[a-z]?[.):]\s*")


def asked_for(question: str, format: RosterFormat) -> ColumnName | None:
    if name := format.name_of(question):
        return name
    if not _may_be_read(question):
        return None
    # A grid of choices is exported as `Assign your dice [Might]`.
    for aside in _BRACKETED.findall(question):
        if (name := format.name_of(aside)) and name.name in format.signature:
            return name
    words = _words(_first_sentence(question))
    is_of_character = not _CHARACTER.isdisjoint(words)
    left = [word for word in words if word not in _FILLER | _CHARACTER]
    if set(left) & _NAME and set(left) <= _NAME | _PLAYER:
        is_players = not _PLAYER.isdisjoint(words) or "name" not in format.columns
        return format.name_of("player" if is_players and not is_of_character else "name")
    subject = _subject(left)
    if subject in _EITHERS and not is_of_character:
        return None
    return format.name_of(format.asked_as.get(subject, subject))


def stat_mentioned(question: str, format: RosterFormat) -> ColumnName | None:
    """Where no question names a score, take the one required score that `question` mentions."""
    if not _may_be_read(question):
        return None
    names = filter(None, map(format.name_of, _words(question)))
    columns = {format.columns[name.name]: name for name in names}
    scores = [name for column, name in columns.items() if column.required and not column.is_text]
    return scores[0] if len(scores) == 1 else None


def _may_be_read(question: str) -> bool:
    if len(question) > _LONGEST_QUESTION:
        return False
    opening = _words(_first_sentence(question))[:2]
    is_yes_or_no = len(opening) == 2 and opening[0] in _OPENERS and opening[1] in _FILLER
    is_about_a_stat = opening[1:] in (["die"], ["dice"], ["score"], ["stat"])
    return _PRIVATE.isdisjoint(_words(question)) and (is_about_a_stat or not is_yes_or_no)


def _first_sentence(question: str) -> str:
    bare = _BRACKETED.sub(" ", _NUMBERING.sub("", question))
    return re.split(r"[?\n]|\. ", bare)[0]


def _words(text: str) -> list[str]:
    return re.findall(r"[^\W_]+", plain(text).casefold())


def _subject(left: list[str]) -> str:
    """Turn what is left of a question into a heading.

    >>> _subject(["second", "trait"]), _subject(["3", "traits"]), _subject(["gm", "name"])
    ('trait 2', 'traits', 'gm')
    """
    first, *rest = [word for word in left if word not in _NAME] or [""]
    if rest and first in _NUMBERS:
        return " ".join([*rest, _NUMBERS[first]])
    if rest and (first.isdigit() or first == "describe"):
        return " ".join(rest)
    return " ".join([first, *rest])
