"""Trying a text in several looks, from the roomiest down, to find one that fits its page."""

from collections.abc import Callable, Sequence
from typing import NamedTuple, TypeVar

Look = TypeVar("Look")


class Trial(NamedTuple):
    """Some HTML as it was laid out by itself. Lengths are in millimeters."""

    faces: list[str]  # A name for each of its pages, by which `data-face` shows that page.
    height: float  # Of what is on its first page.
    widths: list[float]  # Of the text in each `data-measure`, were it on one line.


def first_that_fits(
    try_out: Callable[[str], Trial], looks: Sequence[Look], html_of: Callable[[Look], str]
) -> tuple[Look, Trial]:
    """The first look that takes only one page, or else the last."""
    for look in looks:
        trial = try_out(html_of(look))
        if len(trial.faces) == 1:
            break
    return look, trial
