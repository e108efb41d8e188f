"""List the folder, and notice what other programs do to its files."""

import os
import re
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from sheetgen.building.tables import Seating
from sheetgen.core.files.ledger import imported_among
from sheetgen.core.files.signatures import Signatures, signatures_of
from sheetgen.core.problems import Place, SheetgenError
from sheetgen.core.words import Values
from sheetgen.documents.hacks import is_a_hacks_file, read_hack
from sheetgen.documents.loading import Loaded
from sheetgen.editor import paths
from sheetgen.editor.contents import Contents
from sheetgen.editor.folder import Folder, version_of
from sheetgen.games import GAMES
from sheetgen.games.game import Game
from sheetgen.reading.text import read_bytes

# Most JSON on a computer is other programs'. One of ours that has a mistake still has such a key.
_OUR_JSON = re.compile(rb'(?i)"(stats|foes|handout|encounter|hack)"\s*:')


class Known(NamedTuple):
    inputs: Signatures
    data: bytes | None
    contents: Contents

    @property
    def facts(self) -> Values:
        file = self.contents.file
        return {
            "file": file.as_posix(),
            "version": version_of(self.data or b""),
            # The preview follows its pictures, and whatever else it names.
            "inputs": str([self.inputs[path] for path in sorted(self.inputs) if path != file]),
            "isEditable": paths.is_editable(file),
        }

    @property
    def is_ours(self) -> bool:
        is_json = self.contents.file.suffix.lower() == ".json"
        loaded = self.contents.loaded
        is_meant_for_us = any(each.kind for each in loaded) and _OUR_JSON.search(self.data or b"")
        return not is_json or any(each.document for each in loaded) or bool(is_meant_for_us)

    def names(self, path: Path) -> bool:
        if self.contents.loaded and not self.contents.loaded[0].kind:  # Its syntax is broken.
            return os.fsencode(path.name) in (self.data or b"")
        return path.resolve() in map(Path.resolve, self.inputs)


class Listing:
    """Reads a file again only when that, or one that it names, has changed."""

    def __init__(self, folder: Folder) -> None:
        self._folder = folder
        self._known: dict[Path, Known] = {}

    def current(self) -> dict[Path, Known]:
        files = paths.files()
        with self._folder.lock:
            for gone in self._known.keys() - set(files):
                known = self._known.pop(gone)
                if known.is_ours and not gone.exists():
                    self._folder.history.saw(gone, known.data, None)
        return {path: known for path in files if (known := self.look_at(path)).is_ours}

    def as_data(self) -> Values:
        """List the documents by file. A source that has been imported has none of its own."""
        current = self.current()
        imported = [current.pop(path) for path in sorted(imported_among(current))]
        printed = current.values()
        seating = Seating(each for known in printed for each in known.contents.loaded)
        titles = {table: seating.title(table) for table in seating.at if table.typed}
        files = []
        for known in printed:
            documents = []
            for summary, each in zip(known.contents.summaries, known.contents.loaded, strict=True):
                packets = [titles[table] for table in seating.tables_of(each) if table.typed]
                documents.append(summary | {"packets": packets})
            files.append(known.facts | {"documents": documents})
        return {"files": files, "sources": [each.facts for each in imported]}

    def loaded(self) -> list[Loaded]:
        return [each for known in self._printed() for each in known.contents.loaded]

    def naming(self, path: Path) -> list[Path]:
        """Return the files that name a bestiary or a hack, with that file itself."""
        return [known.contents.file for known in self._printed() if known.names(path)]

    def _printed(self) -> list[Known]:
        current = self.current()
        sources = imported_among(current)
        return [known for path, known in current.items() if path not in sources]

    def look_at(self, path: Path) -> Known:
        with self._folder.lock:
            known = self._known.get(path)
            if known and signatures_of(known.inputs) == known.inputs:
                return known
            # Noted before reading, so that a save in the meantime counts as a change.
            before, data = signatures_of([path]), None
            with suppress(SheetgenError):
                data = read_bytes(path)
            contents = Contents(path)
            now = self._known[path] = Known(signatures_of(contents.inputs) | before, data, contents)
            if data is not None and (now.is_ours or (known and known.is_ours)):
                self._folder.history.saw(path, known and known.data, data)
            return now


def game_called(name: str) -> Game:
    """Return a game by its name, or a hack by its file."""
    return read_hack(paths.document_file(name), Place()) if is_a_hacks_file(name) else GAMES[name]
