"""Describe what goes into the renderer."""

import zlib
from collections.abc import Hashable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple, Protocol

from sheetgen.core.words import Names


class GameTerms(Hashable, Protocol):
    """Holds the words that a game's pages let the user change."""

    @property
    def renamed(self) -> Mapping[str, str]: ...


class Needs(NamedTuple):
    """Holds a player's own needs, which win over the run's options. None leaves one as it is."""

    language: str | None = None
    large_print: bool | None = None


@dataclass(frozen=True)
class RenderJob:
    """A job is one template's worth of pages, such as a sheet. Equal jobs are rendered once."""

    template: str
    stylesheets: Names
    title: str
    context: dict[str, object] = field(default_factory=dict)
    game: str = ""  # Its templates come before the default ones.
    terms: GameTerms | None = None
    is_flowing: bool = False  # In one column, over as many pages as it needs.
    needs: Needs = Needs()

    def __hash__(self) -> int:
        return self._checksum

    @cached_property
    def _checksum(self) -> int:
        """Sum up the job with its context, which cannot be hashed: many may share one title."""
        return zlib.crc32(ascii(self).encode())
