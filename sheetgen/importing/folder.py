"""Hold the folder as an import would leave it, in memory until all of it can be written."""

from contextlib import suppress
from pathlib import Path

from sheetgen.authoring.stored import Stored, documents_of
from sheetgen.core.files.finding import YAML, folders_with, walk
from sheetgen.core.files.ledger import LEDGER, Ledger
from sheetgen.core.files.naming import FreeNames
from sheetgen.core.files.writing import NewFiles, bytes_at
from sheetgen.core.problems import Place, Report, SheetgenError
from sheetgen.documents.kinds.character import CharacterKind
from sheetgen.reading.text import check_bytes, decoded, read_bytes


class WorkingFolder:
    """Has each file that was read as `old`, and each that is to be written as `new`."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.old: dict[Path, bytes | None] = {}
        self.new: NewFiles = {}
        self._documents: dict[Path, list[Stored]] = {}
        self._ledgers: dict[Path, Ledger] = {}
        self._names: dict[Path, FreeNames] = {}

    def ledger(self, folder: Path) -> Ledger:
        if folder not in self._ledgers:
            self.old[folder / LEDGER] = bytes_at(folder / LEDGER)
            self._ledgers[folder] = Ledger.of(folder)
        return self._ledgers[folder]

    def ledgers(self) -> list[Ledger]:
        """Return the folder's own record of imports, and then those of its sub-folders."""
        for folder in folders_with(LEDGER, self.path):
            self.ledger(folder)
        return list(self._ledgers.values())

    def imported_files(self) -> set[Path]:
        ledgers = self.ledgers()
        return {
            file for each in ledgers for origin in each.origins for file in each.files_of(origin)
        }

    def text(self, path: Path) -> str:
        if path not in self.old:
            self.old[path] = read_bytes(path) if path.is_file() else None
        return decoded(self.new.get(path) or self.old[path] or b"", Place(path))[0]

    def documents(self, path: Path) -> list[Stored]:
        """Return those of one file, if it is there. Raise SheetgenError if it cannot be read."""
        if path not in self._documents:
            self._documents[path] = list(documents_of(path, self.text(path)))
        return self._documents[path]

    def everything(self) -> list[Stored]:
        """Return the documents of each file, in and below the folder, that can be read."""
        found = []
        for path in sorted({*walk(self.path, Report()), *self.new}):
            if path.suffix.lower() in YAML:
                with suppress(SheetgenError):
                    found += self.documents(path)
        return found

    def characters(self) -> list[Stored]:
        return [each for each in self.everything() if isinstance(each.kind, CharacterKind)]

    def put(self, path: Path, text: str) -> None:
        self.new[path] = text.encode(errors="replace")
        check_bytes(self.new[path], Place(path))
        self.old.setdefault(path, None)
        self._documents.pop(path, None)

    def free_path(self, folder: Path, stem: str) -> Path:
        """Name a new file. The name of one that was imported stays taken, also once it is gone."""
        if folder not in self._names:
            self._names[folder] = FreeNames([*folder.glob("*"), *self.imported_files()])
        return self._names[folder].take_path(folder / f"{stem}.yaml")

    def changes(self) -> NewFiles:
        """Return what there is to write. The records come last, so that none is ever ahead."""
        kept = (
            ledger for ledger in self._ledgers.values() if ledger.origins or ledger.games_played
        )
        files = self.new | {ledger.folder / LEDGER: ledger.as_bytes() for ledger in kept}
        return {path: data for path, data in files.items() if data != self.old[path]}
