"""People answer a form again, to change something. This finds which answer came later."""

import re
from collections.abc import Iterator, Sequence
from datetime import datetime
from functools import cmp_to_key

from sheetgen.core.words import fold
from sheetgen.reading.rows import Answer


def replaced_answers(answers: Sequence[Answer]) -> Iterator[tuple[Answer, Answer]]:
    """Yield each earlier answer of one person, with their last."""
    # Typeform and Jotform put the newest first. That decides between answers of the same time.
    people = list(_people(answers))
    is_newest_first = bool(people) and _compared(answers[0], answers[-1]) > 0
    for rows in people:
        *earlier, last = sorted(rows[::-1] if is_newest_first else rows, key=cmp_to_key(_compared))
        yield from ((each, last) for each in earlier)


def _people(answers: Sequence[Answer]) -> Iterator[list[Answer]]:
    """Group the answers of those who gave more than one."""
    groups: list[list[Answer]] = []
    known: dict[object, list[Answer]] = {}
    for answer in (each for each in answers if not each.error):
        marks = _marks(answer)
        group = next((known[mark] for mark in marks if mark in known), None)
        if group is None:
            groups.append(group := [])
        group.append(answer)
        known |= dict.fromkeys(marks, group)
    return (group for group in groups if len(group) > 1)


def _marks(answer: Answer) -> list[object]:
    """Two answers that share one of these are from one person."""
    player = fold(answer.keys.text("player"))
    character = fold(answer.keys.text("name")) if answer.has_a_character else ""
    # With no character to go by, two players called Sam are told apart by their addresses.
    is_telling = character or (answer.is_from_a_form and not answer.address)
    return [
        *filter(None, [answer.address]),
        *([(player, character)] if player and is_telling else []),
    ]


def _compared(first: Answer, second: Answer) -> int:
    """It is 0 where the order depends on whether the day or the month comes first."""
    orders = set()
    for is_day_first in (False, True):
        one, other = (_time(each.time, is_day_first) for each in (first, second))
        orders.add((one > other) - (one < other) if one and other else 0)
    return orders.pop() if len(orders) == 1 else 0


def _time(text: str, is_day_first: bool) -> datetime | None:
    from dateutil import parser

    is_year_first = bool(re.match("[0-9]{4}", text))
    try:
        return parser.parse(text, dayfirst=is_day_first and not is_year_first, ignoretz=True)
    except (ValueError, OverflowError):
        return None
