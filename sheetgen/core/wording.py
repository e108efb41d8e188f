"""Look up the words on the pages through gettext. Messages to the user stay English.

Give `_` a whole sentence with named placeholders, never a part of one: other languages order
their words differently. A table marks its labels with `N_`, and the page calls `_` on them.
"""

import re
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from fractions import Fraction
from gettext import NullTranslations
from typing import NamedTuple

from sheetgen.core.dice import rounded
from sheetgen.core.languages import catalogue_for

_TERM = re.compile(r"\{(\w+)(?::([^{}]+))?\}")
_CLAUSE = re.compile(r"\[([^\[\]]*\{[^\[\]]*)\]")
_ENGLISH = NullTranslations()
_catalogue = ContextVar("catalogue", default=_ENGLISH)


@contextmanager
def in_language(code: str) -> Iterator[None]:
    token = _catalogue.set(catalogue_for(code))
    try:
        yield
    finally:
        _catalogue.reset(token)


def _(message: str) -> str:
    return _catalogue.get().gettext(message)


def ngettext(singular: str, plural: str, count: int) -> str:
    return _catalogue.get().ngettext(singular, plural, count)


def pgettext(context: str, message: str) -> str:
    """Translate a word by its context, since another language may have two words for it."""
    return _catalogue.get().pgettext(context, message)


def N_(message: str) -> str:
    """Mark `message` for the catalogue, to be translated where it is printed."""
    return message


def with_terms(message: str, renamed: Mapping[str, str]) -> str:
    """Fill in a game's terms. One prints as it is written, unless the game has renamed it.

    >>> with_terms("{Armor:Pancerza} i {HP}", {}), with_terms("{Armor:Pancerza}", {"Armor": "Mail"})
    ('Pancerza i HP', 'Mail')

    A clause in square brackets is left out where its term has no word.

    >>> with_terms("Damage[ minus {Armor}] hurts.", {"Armor": ""})
    'Damage hurts.'
    """

    def kept(clause: re.Match[str]) -> str:
        is_unused = any(renamed.get(term) == "" for term, _ in _TERM.findall(clause[1]))
        return "" if is_unused else clause[1]

    whole = _CLAUSE.sub(kept, message)
    return _TERM.sub(lambda term: renamed.get(term[1]) or term[2] or term[1], whole)


class Title(NamedTuple):
    """Holds a booklet's title. Its form fields are named in English, in every language."""

    shown: str
    english: str

    @classmethod
    def of(cls, message: str, **values: str) -> "Title":
        return cls(_(message) % values, message % values)


def dice(notation: object) -> str:
    """Write a die, or damage such as `2d6+1`, with the language's letter for a die."""
    return re.sub(r"d([0-9]+)", lambda die: _("d%(sides)s") % {"sides": die[1]}, str(notation))


def percent(chance: Fraction) -> str:
    return _("%(number)d%%") % {"number": rounded(100 * chance)}


def one_decimal(number: Fraction) -> str:
    """Write a mean, such as `2.8`, with the language's mark before its tenths."""
    whole, tenths = divmod(rounded(10 * number), 10)
    return _("%(whole)d.%(tenths)d") % {"whole": whole, "tenths": tenths}


def all_of(things: Iterable[str]) -> str:
    return _series(things, _("%(others)s and %(last)s"))


def any_of(things: Iterable[str]) -> str:
    return _series(things, _("%(others)s or %(last)s"))


def _series(things: Iterable[str], pattern: str) -> str:
    *others, last = things
    if not others:
        return last
    return pattern % {"others": ", ".join(others), "last": last}
