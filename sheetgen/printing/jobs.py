"""A render job is what goes into the renderer."""

import zlib
from collections.abc import Hashable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple, Protocol


class GameTerms(Hashable, Protocol):
    """A game may have words that its pages let the user change."""

    @property
    def renamed(self) -> Mapping[str, str]: ...


class Needs(NamedTuple):
    """A player's own needs win over the run's options. None leaves an option as it is."""

    language: str | None = None
    large_print: bool | None = None


@dataclass(frozen=True)
class RenderJob:
    """It is one template's worth of pages, such as a sheet. Equal jobs are rendered once."""

    template: str
    stylesheets: tuple[str, ...]
    title: str
    context: dict[str, object] = field(default_factory=dict)
    game: str = ""  # Its templates come before the default ones.
    terms: GameTerms | None = None
    is_flowing: bool = False  # In one column, over as many pages as it needs.
    needs: Needs = field(default_factory=Needs)

    def __hash__(self) -> int:
        return self._checksum

    @cached_property
    def _checksum(self) -> int:
        """The context holds lists and dicts, but has to count: many jobs may share one title."""
        return zlib.crc32(ascii(self).encode())
