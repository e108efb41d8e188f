"""Find the column that a form's question asks for.

A question has to name it plainly: with the words that any question has taken away, only the
column's name is left. "Who is your GM?" does, and "Anything your GM should know?" does not.
A wrong match could print someone's private answer, where a missed one costs only a --column.
"""

import re
from functools import lru_cache

from sheetgen.core.words import Names, plain
from sheetgen.games.rosters import by_heading
from sheetgen.reading.rosters.columns import ColumnName, RosterFormat

# A surname has this number, so that it is read after the rest of a name.
_SURNAME = 2
_LONGEST_QUESTION = 300


def _set_of(words: str) -> frozenset[str]:
    return frozenset(words.split())


_FILLER = _set_of("""
    a about an and any are as assign at be been book briefly by choice choose d dice did die do
    does eighth enter few fifth five for four fourth from get give go goes has have here how i if in
    into is it join like line list ll many max maximum much ninth no number of on one only optional
    or pick play please prefer preference preferred put q register required roll s score second
    select sentence session seventh sheet short should sign sit sitting sixth some start stat stats
    tell tenth the third three to two up us use value want we what which who whose will with words
    would write you your
""")
_CHARACTER = _set_of("adventurer character hero pc")
_OF_THE_CHARACTER = _CHARACTER | {"their", "they"}
_NAME = _set_of("""
    attendee badge call called family first full given last name named participant player real
    surname
""")
_PRIVATE = _set_of("""
    access accessibility address allergies anything confidential consent contact dietary discord
    email emergency eyes mail medical needs phone private records timestamp username
""")
# A question that opens so is answered with yes or no.
_OPENERS = _set_of("are can could did do does have is may might will would")
# These may as well be the player's, unless the question says that they are the character's.
_PERSONAL_KEYS = _set_of("age details notes pronouns slots")
_ABOUT_THEM = _set_of("background concept description")
# For each key, the other words by which a form may ask for it. A game need not have the key.
_ASKED_AS = by_heading(
    {
        "game": "game system, ruleset, system",
        "large_print": "need large print",
        "gm": "dm, game master, gamemaster, referee, running, running table, table gm, warden",
        "inventory": "backpack, belongings, carry, carrying, equipment, gear, pack, weapons",
        "notes": "backstory",
        "age": "old",
        "gold": "coins, gold pieces",
        "hp": "hit points, hit protection",
        "pronouns": "pronoun",
    }
)
# These ask for a game's `concept`, or where it has none for this key.
_FOR_A_CONCEPT = {
    "describe": "description",
    "concept background": "background",
    "background concept": "background",
}

_BRACKETED = re.compile(r"[(\[]([^()\[\]]*)[)\]]")
_NUMBERING = re.compile(r"(?i)^q?[0-9]+[a-z]?[.):]\s*")
_CONDITION = re.compile(r"(?i)^if [^,?]*,\s*")
_END_OF_THE_QUESTION = re.compile(r"[?\n]|\. |[-–—:,] (?i:leave|if) ")
# Typeform has this where it shows an earlier answer, such as the character's name.
_RECALLED = re.compile(r"\{\{[^{}]*\}\}")
# Two stats are also verbs. Those go on, in small letters or with a subject, and not to a score.
_VERB = re.compile(
    r"\b(?:will|might)(?= (?!die|dice|do|score|stat)[a-z])|(?i:\b(?:will|might)(?= (?:you|we)\b))"
)


def asked_for(question: str, format: RosterFormat) -> ColumnName | None:
    """Return the column that `question` plainly names."""
    # A row of a grid of choices is `Assign your dice [Might]`, or `Needs (Large print)`.
    bracketed = filter(None, map(format.name_of, _BRACKETED.findall(question)))
    in_grids = (*format.signature, "large_print")
    choice = next((each for each in bracketed if each.name in in_grids), None)
    if _is_private(question) and not (choice and format.columns[choice.name].is_flag):
        return None
    words = _opening_words(question)
    name = choice or _named_by(words, format)
    if name and (format.columns[name.name].is_flag or _is_open(words)):
        return name
    return None


def stat_mentioned(question: str, format: RosterFormat) -> ColumnName | None:
    """Return the one required score that `question` mentions."""
    if _is_private(question) or not _is_open(_opening_words(question)):
        return None
    names = filter(None, map(format.name_of, _words(_VERB.sub("", question))))
    columns = {format.columns[name.name]: name for name in names}
    scores = [name for column, name in columns.items() if column.required and not column.is_text]
    return scores[0] if len(scores) == 1 else None


def names_nothing(question: str) -> bool:
    return all(map(_is_filler, _opening_words(question)))


def is_of_the_character(question: str) -> bool:
    """Tell whether a question says that it is. `Pronouns (he, she, they)` does not."""
    words = _opening_words(question.rstrip("0123456789"))
    is_labelled = any(each.casefold() in _CHARACTER for each in _BRACKETED.findall(question))
    return is_labelled or not _OF_THE_CHARACTER.isdisjoint(words)


def may_be_personal(question: str, key: str) -> bool:
    """Tell whether the answers under `key` may be about the player, as under a bare `Notes`."""
    words = _words(question)
    if is_of_the_character(question) or "backstory" in words:
        return False
    is_a_life_story = "background" in words and ("your" in words or "about" in words)
    return key in _PERSONAL_KEYS or is_a_life_story or (key in _ABOUT_THEM and "describe" in words)


def _named_by(words: Names, format: RosterFormat) -> ColumnName | None:
    left = [word for word in words if not _is_filler(word) and word not in _OF_THE_CHARACTER]
    if words[:1] == ("who",):
        subject = "player" if words == ("who", "are", "you") else _subject(left)
        name = _key_for(subject, format)
        # `Who would you like at your table?` does not ask for a table.
        return name if name and name.name in ("player", "gm") else None
    if _NAME.issuperset(left) and re.search("name|call", "".join(left)):
        is_bare = len(left) == 1 and left != ["surname"] and {"you", "your"}.isdisjoint(words)
        if _OF_THE_CHARACTER.intersection(words) or (is_bare and "name" in format.columns):
            name = format.name_of("name")
        else:
            name = format.name_of("player")
        is_last = {"last", "family", "surname"}.intersection(left) and "first" not in left
        return name._replace(number=_SURNAME) if name and is_last else name
    if name := _key_for(_subject(left), format):
        return name
    # `What gear do they carry?` names one key twice.
    keys = {_key_for(word, format) for word in left}
    return keys.pop() if len(keys) == 1 else None


def _key_for(subject: str, format: RosterFormat) -> ColumnName | None:
    if subject in _FOR_A_CONCEPT:
        return format.name_of("concept") or format.name_of(_FOR_A_CONCEPT[subject])
    return format.name_of(_ASKED_AS.get(subject, subject))


def _is_filler(word: str) -> bool:
    return word in _FILLER or re.sub(r"(ed|ing|ment)\Z", "", word) in _FILLER


def _is_private(question: str) -> bool:
    return len(question) > _LONGEST_QUESTION or not _PRIVATE.isdisjoint(_words(question))


def _is_open(words: Names) -> bool:
    """Tell whether it takes more than a yes or a no: `Might die`, but not `Might you come?`"""
    first, second, *_ = (*words, "", "")
    is_yes_or_no = first in _OPENERS and second in _FILLER
    return second in ("die", "dice", "score", "stat") or not is_yes_or_no


def _opening_words(question: str) -> Names:
    """Return the words of a question's first sentence, without its number and its asides."""
    bare = _BRACKETED.sub(" ", _NUMBERING.sub("", question))
    first = _END_OF_THE_QUESTION.split(_CONDITION.sub("", bare))[0]
    # A verb that opens the question stays, to show that it takes a yes or a no.
    return _words(first[:1] + _VERB.sub("", first[1:]))


@lru_cache(maxsize=1024)
def _words(text: str) -> Names:
    return tuple(re.findall(r"[^\W_]+", plain(_RECALLED.sub("character", text)).casefold()))


def _subject(left: list[str]) -> str:
    """Turn what is left of a question into a heading.

    >>> _subject(["first", "trait"]), _subject(["3", "traits"]), _subject(["gm", "name"])
    ('trait', 'traits', 'gm')
    """
    words = [word for word in left if not re.match("name|call", word)]
    if len(words) > 1 and (words[0].isdigit() or words[0] in ("first", "describe")):
        del words[0]
    return " ".join(words)
