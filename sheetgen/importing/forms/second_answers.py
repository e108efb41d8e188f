"""Keep each person's last answer, since people answer a form again to change something."""

import re
from collections import defaultdict
from collections.abc import Sequence
from datetime import datetime

from dateutil import parser

from sheetgen.core.problems import Report
from sheetgen.core.seating import Tables
from sheetgen.core.words import fold
from sheetgen.importing.forms.answers import Answer


def last_answers(answers: Sequence[Answer], report: Report) -> list[Answer]:
    tables = Tables(answer.keys.text("table") for answer in answers)
    by_seat = defaultdict(list)
    for answer in answers:
        for seat in _seats(answer, tables):
            by_seat[seat].append(answer)
    orders = _orders_of_day_and_month([answer.time for answer in answers])
    kept = []
    for answer in answers:
        alike = (each for seat in _seats(answer, tables) for each in by_seat[seat])
        own = [each for each in alike if each is not answer and _may_be_one_person(answer, each)]
        if later := [each for each in own if _is_before(answer, each, orders)]:
            reason = f"{later[-1].keys.place.cell} is the same person's later answer"
            report.warn(answer.keys.place, f"this is left out, since {reason}")
            continue
        kept.append(answer)
        if unordered := [each for each in own if not _is_before(each, answer, orders)]:
            report.warn(
                answer.keys.place,
                f"{unordered[0].keys.place.cell} may be the same person's. Nothing shows which is "
                "later, so both are kept; if they are one, delete the other's file",
            )
    return kept


def mark_of(answer: Answer) -> str:
    """Return a row's time, however a spreadsheet has written that, or else its ID."""
    return str(_time(answer.time, is_day_first=False) or answer.time or answer.id)


def _seats(answer: Answer, tables: Tables) -> list[tuple[object, ...]]:
    """Return what a second answer would share with it: its player, and its character or table."""
    player = fold(answer.keys.text("player"))
    character = fold(answer.keys.text("name")) if answer.has_a_character else ""
    table = tables.own(answer.keys.text("table"))
    return [(player, character), (player, table)] if player else []


def _may_be_one_person(one: Answer, other: Answer) -> bool:
    if one.address and other.address and one.address != other.address:
        return False
    # With no table to go by, two characters are two.
    names = {fold(each.keys.text("name")) for each in (one, other) if each.has_a_character}
    return bool(one.keys.text("table")) or len(names) < 2


def _orders_of_day_and_month(times: list[str]) -> list[bool]:
    """Return whether the day comes first: both answers, unless some date shows which it is."""
    for time in times:
        if date := re.match(r"([0-9]{1,2})\W([0-9]{1,2})\W", time):
            first, second = map(int, date.groups())
            if max(first, second) > 12:
                return [first > 12]
    return [False, True]


def _is_before(one: Answer, other: Answer, orders: list[bool]) -> bool:
    for is_day_first in orders:
        first, second = _time(one.time, is_day_first), _time(other.time, is_day_first)
        if not (first and second and first < second):
            return False
    return True


def _time(text: str, is_day_first: bool) -> datetime | None:
    is_year_first = bool(re.match("[0-9]{4}", text))
    try:
        return parser.parse(text, dayfirst=is_day_first and not is_year_first, ignoretz=True)
    except (ValueError, OverflowError):
        return None
