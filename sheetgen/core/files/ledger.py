"""Keep a folder's record of what each source said when it was last imported.

With that, an update knows whether the source or the user changed a value. The record is stored
data, so a change to its format needs a new version, and a way to read the old one.
"""

import json
import os
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import asdict, dataclass, field
from pathlib import Path

from sheetgen.core.words import Texts, Values

LEDGER = ".sheetgen-imports.json"
_VERSION = 1


@dataclass
class Delivery:
    """Holds one document that a source brought, as plain data in the file format."""

    kind: str
    values: Values
    file: str = ""  # From the record's folder. It has none if it was never written.
    mark: str = ""  # A digest of a row's time or ID, which outlives a corrected name.
    pregen: Values | None = None  # What a row with no character was dealt.
    unticked: list[str] = field(default_factory=list)  # Its entries by name, or "" for all of it.
    # These entries stay out, even if they leave the source and return.
    deleted: list[str] = field(default_factory=list)


@dataclass
class Origin:
    """Holds one source: a book, a table or an export."""

    paths: list[str] = field(default_factory=list)  # Each place that its file has had.
    deliveries: list[Delivery] = field(default_factory=list)
    columns: list[str] = field(default_factory=list)  # As --column has them.
    game: str = ""
    pregens: list[str] = field(default_factory=list)  # The files of tables that were chosen.


@dataclass
class Printout:
    """Holds a fillable sheet that is played on, as it was when it was last imported."""

    digest: str  # Of what was printed on it.
    file: str
    character: str  # A digest that tells it from others in that file.
    saves: list[str] = field(default_factory=list)  # A digest of each PDF that was imported.
    fields: Texts = field(default_factory=dict)  # Those that are not as printed.
    last_saved: str = ""  # The time that the viewer gave it, if any.
    binned: Values = field(default_factory=dict)  # The entries removed, by their bins.


@dataclass
class Ledger:
    folder: Path
    origins: list[Origin]
    printouts: list[Printout]

    @classmethod
    def of(cls, folder: Path) -> "Ledger":
        """Read a folder's record. One that is lost or damaged counts as none."""
        with suppress(OSError, ValueError, TypeError, LookupError):
            stored = json.loads((folder / LEDGER).read_bytes())
            if stored["version"] == _VERSION:
                printouts = [Printout(**each) for each in stored["sheets"]]
                return cls(folder, list(map(_origin, stored["sources"])), printouts)
        return cls(folder, [], [])

    def as_bytes(self) -> bytes:
        sources = list(map(asdict, self.origins))
        sheets = [asdict(each) for each in self.printouts if each.saves]
        stored = {"version": _VERSION, "sources": sources, "sheets": sheets}
        return json.dumps(stored, indent=1).encode()

    def name_for(self, path: Path) -> str:
        """Return a path as the record has it."""
        try:
            return Path(os.path.relpath(path, self.folder)).as_posix()
        except ValueError:  # It is on another of Windows' drives.
            return path.name

    def files_of(self, origin: Origin) -> list[Path]:
        return [self.folder / each.file for each in origin.deliveries if each.file]

    def follow(self, old: Path, new: Path) -> None:
        """Take note that a source, or a file that came from one, has another name."""
        was, now = self.name_for(old), self.name_for(new)
        for origin in self.origins:
            if was in origin.paths:
                origin.paths.append(now)
            if was in origin.pregens:
                origin.pregens.append(now)
            for delivery in origin.deliveries:
                if delivery.file == was:
                    delivery.file = now
        for printout in self.printouts:
            if printout.file == was:
                printout.file = now

    @property
    def games_played(self) -> int:
        """Count the played sheets that were imported, which tells one printing from the next."""
        return sum(len(printout.saves) for printout in self.printouts)


def imported_among(files: Iterable[Path]) -> set[Path]:
    """Return the sources among `files` that have been imported into others of them."""
    by_place = {os.path.abspath(path): path for path in files}  # noqa: PTH100 (links stay)
    sources = set()
    for folder in {folder for place in by_place for folder in Path(place).parents}:
        ledger = Ledger.of(folder)
        for origin in ledger.origins:
            if any(str(file) in by_place for file in ledger.files_of(origin)):
                # A source may have been moved in beside its files.
                names = [*origin.paths, *(Path(path).name for path in origin.paths)]
                sources |= {os.path.normpath(folder / name) for name in names}
    return {by_place[place] for place in sources & by_place.keys()}


def _origin(stored: Values) -> Origin:
    """Raise TypeError for what sheetgen did not write."""
    origin = Origin(**stored)
    origin.deliveries = [Delivery(**each) for each in stored["deliveries"]]
    for each in origin.deliveries:
        if not (isinstance(each.values, dict) and isinstance(each.file, str)):
            raise TypeError
    return origin
