"""An import is read and shown first. What is then written is what was shown."""

import hashlib
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from pathlib import Path

from sheetgen.authoring.pregens import draw_seed
from sheetgen.core.files.naming import free_path
from sheetgen.core.problems import Place, Problem, Report, SheetgenError
from sheetgen.core.repeats import without_repeats
from sheetgen.core.seating import table_name
from sheetgen.documents.loading import load_text, read_options
from sheetgen.editor.advice import as_data, in_a_review
from sheetgen.editor.columns import columns_of
from sheetgen.editor.json_data import Json
from sheetgen.editor.listing import game_called
from sheetgen.editor.own_files import OwnFile, is_in_our_format, with_pictures
from sheetgen.editor.paths import Refused, inside, stays_inside
from sheetgen.importing.drafts import Draft, Importer
from sheetgen.importing.planning import PlannedFile, plan
from sheetgen.printing.text.markdown import parse
from sheetgen.reading.text import check_bytes

_TEXTS = ("statline", "note", "notes")


@dataclass
class Import:
    """It has the material by name. That may be one of the folder's own files, its `source`."""

    material: dict[str, bytes]
    source: Path | None = None
    seed: str = field(default_factory=draw_seed)


class Review:
    """This is an import as it would go with the choices that the user has `asked` for."""

    def __init__(self, given: Import, asked: Json) -> None:
        self._given, self._asked = given, asked
        self._into = given.source.parent if given.source else inside(asked.get("into", ""))
        self._report = Report(only_checking=True)
        self._columns: list[Json] = []
        self._entries: list[Json] = []
        self._rows: list[Json] = []
        self._planned: dict[Path, bytes] = {}  # This also has the files that stay as they are.
        self.files: dict[Path, bytes | None] = {}
        drafts, own = self._read()
        self._plan([draft for draft in map(self._as_ticked, drafts) if draft.size])
        for file in own:
            self._add(file.path, file.data, file.row)
        for file in with_pictures(given.material, dict(self._planned), self._into):
            self._add(file.path, file.data, file.row)
        if given.source and self.files and not self._report.errors:
            # Left as it is, it would print everyone a second time.
            aside = free_path(given.source.with_name(f"{given.source.name}.imported"))
            self.files |= {aside: given.material[given.source.name], given.source: None}

    def as_data(self) -> Json:
        source = self._given.source
        return {
            "columns": self._columns,
            "entries": self._entries,
            "rows": self._rows,
            "problems": as_data(self._report.in_order()),
            "setAside": source.name if source and source in self.files else None,
            "count": sum(path.suffix != ".imported" and path != source for path in self.files),
            "basis": self.basis,
        }

    @property
    def basis(self) -> str:
        """This changes with anything that would be written."""
        return hashlib.sha256(repr(self.files).encode()).hexdigest()

    def _read(self) -> tuple[list[Draft], list[OwnFile]]:
        game = game_called(self._asked["game"]) if self._asked.get("game") else None
        chosen = [f"{header}={key}" for header, key in self._asked.get("columns", {}).items()]
        try:
            importer = Importer(read_options(*[game.roster] if game else [], column=chosen), game)
        except ValueError as error:
            raise Refused(str(error)) from None
        drafts: list[Draft] = []
        own: list[OwnFile] = []
        for name, data in self._given.material.items():
            if OwnFile.is_a_picture(name):
                continue
            found, path = Report(), self._into / name
            try:
                check_bytes(data, Place(name))
                if is_in_our_format(path, data):
                    own.append(OwnFile.placed(path, data, [each.path for each in own]))
                else:
                    drafts += importer.drafts_of(path, data, found)
            except SheetgenError as error:
                found.extend(error.problems)
            self._report.extend(_shown(found.problems))
        self._columns = columns_of(importer.forms)
        return drafts, own

    def _as_ticked(self, draft: Draft) -> Draft:
        if not draft.kind.is_cut_up:
            return draft
        kept = []
        for index, entry in enumerate(draft.data[draft.kind.name]):
            name = f"{draft.stem} {index}"
            about = " · ".join(_said(*pair) for pair in list(entry.items())[1:])
            shown = {"id": name, "name": entry["name"], "about": about}
            self._entries.append(shown | {"kind": draft.kind.list_name})
            kept += [] if name in self._asked.get("leftOut", ()) else [entry]
        return draft._replace(data={draft.kind.name: kept})

    def _plan(self, drafts: list[Draft]) -> None:
        found = Report(only_checking=True)
        try:
            planned = plan(drafts, self._into, self._given.seed, found)
        except SheetgenError as error:
            found.extend(error.problems)
        else:
            for file in planned.files:
                self._add(file.path, file.data, _row(file))
            self._rows += [
                {"name": each.text("player") or each.text("name"), "state": "absent"}
                | {"file": each.path.as_posix(), "changes": [], "problems": []}
                for each in planned.absent
                if stays_inside(each.path)
            ]
        self._report.extend(_shown(found.problems))

    def _add(self, path: Path, data: bytes, row: Json) -> None:
        self._planned[path] = data
        self._rows.append({"file": inside(str(path)).as_posix(), "problems": [], **row})
        if row["state"] != "same" and (self._asked.get("update", True) or not path.exists()):
            self.files[path] = data


def _said(key: str, value: str) -> str:
    if key in _TEXTS:
        return " ".join(block.text for block in parse(value))
    return key if value == "true" else f"{key}: {value}"


def _row(file: PlannedFile) -> Json:
    draft, existing = file.placed.draft, file.placed.existing
    found = Report(only_checking=True)
    load_text(file.text, file.path, found)
    numbers = (None, existing.number if existing else 0)
    errors = [x for x in found.in_order() if x.severity == "error" and x.document in numbers]
    state = "pregen" if file.placed.is_a_new_pregen else "new"
    if file.old is not None:
        state = "changed" if file.changes else "same"
    if errors and state != "same":
        state = "mistaken"
    said = {key: existing.text(key) for key in existing.data} if existing else {}
    said |= draft.data
    about = [said.get("player"), draft.kind.game.title, table_name(said.get("table") or "")]
    return {
        "name": said.get("name") or file.path.stem,
        "about": " · ".join(filter(None, about)),
        "state": state,
        "changes": list(file.changes),
        "problems": as_data(errors),
    }


def _shown(problems: list[Problem]) -> Iterator[Problem]:
    """The review's own table says how the columns are read, and its menus change that."""
    for problem, others in without_repeats(problems):
        if not (problem.hint and problem.hint.remedy == "change the reading"):
            file = Path(problem.file or "").name
            line = f", line {problem.line}" if problem.line and not problem.cell else ""
            worded = problem.worded(in_a_review)
            yield replace(worded, message=worded.message + others, file=file + line or None)
