"""Show an import before it is written. What is then written is what was shown."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path

from sheetgen.authoring.pregens import draw_seed
from sheetgen.core.files.ledger import LEDGER
from sheetgen.core.files.writing import NewFiles, bytes_at
from sheetgen.core.problems import Place, Problem, Report, SheetgenError
from sheetgen.core.repeats import without_repeats
from sheetgen.core.words import Values
from sheetgen.editor.advice import as_data, in_a_review
from sheetgen.editor.columns import columns_of
from sheetgen.editor.creating import is_a_picture
from sheetgen.editor.folder import version_of
from sheetgen.editor.import_rows import row_of
from sheetgen.editor.listing import game_called
from sheetgen.editor.own_files import OwnFile, is_in_our_format, with_pictures
from sheetgen.editor.paths import Refused, document_file, inside
from sheetgen.importing.drafts import SourceData
from sheetgen.importing.folder import WorkingFolder
from sheetgen.importing.planning import Import
from sheetgen.importing.results import Choices
from sheetgen.reading.text import check_bytes


@dataclass
class Material:
    """Has some files by name. That may be one of the folder's own, its `source`."""

    files: dict[str, bytes]
    source: Path | None = None
    seed: str = field(default_factory=draw_seed)

    @cached_property
    def sources(self) -> dict[str, SourceData]:
        """Return each file but the pictures. Those of a dropped folder are one source."""
        sources: Values = {}
        for name, data in self.files.items():
            top, is_in_a_folder, _ = name.partition("/")
            if is_in_a_folder:
                sources.setdefault(top, {})[Path(name)] = data
            elif not is_a_picture(name):
                sources[name] = data
        return sources


class Review:
    """Is an import as it would go with the choices that the user has `asked` for."""

    def __init__(self, given: Material, asked: Values) -> None:
        self._given = given
        into = given.source.parent if given.source else inside(asked.get("into", ""))
        self._import = Import(WorkingFolder(into), _choices(given, asked), Report())
        folder = self._import.folder
        own = self._read()
        self._rows = [row_of(each, folder, self._import.choices) for each in self._import.results]
        for file in own:
            self._add(file)
        for file in with_pictures(given.files, self._documents(own), into):
            self._add(file)
        self.before, self.files = folder.old, folder.changes()
        self.count = sum(path.name != LEDGER for path in self.files)
        # This changes with anything that would be written.
        self.basis = version_of(repr(self.files).encode())

    def as_data(self) -> Values:
        return {
            "material": list(self._given.sources or self._given.files),
            "isInTheFolder": self._given.source is not None,
            "columns": columns_of(self._import.forms),
            "rows": self._rows,
            "tables": self._import.tables_to_reprint(),
            "problems": as_data(_shown(self._import.report.in_order())),
            "count": self.count,
            "hasChoices": len(self.files) > self.count,
            "basis": self.basis,
        }

    def _read(self) -> list[OwnFile]:
        """Import other people's material, and return the files that are in our own formats."""
        own: list[OwnFile] = []
        for name, data in self._given.sources.items():
            path = self._import.folder.path / name
            try:
                check_bytes(
                    data if isinstance(data, bytes) else b"".join(data.values()), Place(name)
                )
                if isinstance(data, bytes) and is_in_our_format(path, data):
                    own.append(OwnFile.placed(path, data, [each.path for each in own]))
                else:
                    self._import.add(path, data)
            except SheetgenError as error:
                self._import.report.extend(error.problems)
            except ValueError as error:  # A column was given a key that its game lacks.
                raise Refused(str(error)) from None
        return own

    def _documents(self, own: list[OwnFile]) -> NewFiles:
        """Return the text of each file that the import concerns, also if it stays as it is."""
        folder = self._import.folder
        paths = filter(None, (each.path for each in self._import.results))
        return {path: folder.text(path).encode() for path in paths} | {x.path: x.data for x in own}

    def _add(self, file: OwnFile) -> None:
        id = file.path.as_posix()
        is_on = self._import.choices.ticks.get(id, True)
        self._rows.append({"id": id, "file": id, "tick": {"id": id, "isOn": is_on}, **file.row})
        if is_on and file.row["state"] != "same":
            self._import.folder.old[file.path] = bytes_at(file.path)
            self._import.folder.new[file.path] = file.data


def _choices(given: Material, asked: Values) -> Choices:
    return Choices(
        given.seed,
        update=True,
        columns=[f"{header}={key}" for header, key in asked.get("columns", {}).items()],
        game=game_called(asked["game"]) if asked.get("game") else None,
        pregens=list(map(document_file, asked.get("pregens", []))),
        ticks=asked.get("ticks", {}),
        taken=[id for id, is_taken in asked.get("taken", {}).items() if is_taken],
        files=asked.get("files", {}),
    )


def _shown(problems: list[Problem]) -> Iterator[Problem]:
    """Leave out how the columns are read, which the review's own table says."""
    for problem, others in without_repeats(problems):
        if not (problem.hint and problem.hint.remedy == "change the reading"):
            file = Path(problem.file or "").name
            line = f", line {problem.line}" if problem.line and not problem.cell else ""
            worded = problem.worded(in_a_review)
            yield replace(worded, message=worded.message + others, file=file + line or None)
