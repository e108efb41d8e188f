"""The editor makes these new files: starters, pregens, copies, imports and pictures."""

import tempfile
from dataclasses import replace
from pathlib import Path
from typing import Any

from sheetgen.authoring.pregens import draw_seed, named_pregens
from sheetgen.authoring.typed import typed_values, written_form
from sheetgen.authoring.yaml_text import yaml_text
from sheetgen.building.names import slug
from sheetgen.core import limits
from sheetgen.core.problems import Problem, Report, SheetgenError
from sheetgen.core.words import listed
from sheetgen.documents.kind import Kind
from sheetgen.documents.loading import nodes_in
from sheetgen.documents.validating import identify
from sheetgen.editor import folder
from sheetgen.games.game import Game
from sheetgen.reading.finding import SUFFIXES
from sheetgen.reading.images import UnusablePicture, scale
from sheetgen.reading.text import read_bytes
from sheetgen.records.pictures import PORTRAIT

_PICTURE_SUFFIXES = (".png", ".jpg", ".jpeg", ".webp", ".gif", ".avif")


def new(kind: Kind, name: str) -> Path:
    game = {"game": kind.game.name} if kind.belongs_to_game else {}
    return _write(name, game | kind.starter(name))


def pregen(game: Game) -> Path:
    character = next(named_pregens(game, draw_seed()))
    return _write(character["name"], character)


def duplicate(path: Path, text: str | None) -> Path:
    """A copy stands beside the file, to find the same pictures. `text` is for one not saved."""
    data = read_bytes(path) if text is None else text.encode(errors="replace")
    return folder.create(path.with_stem(f"{path.stem}-copy"), data)


def from_upload(name: str, data: bytes) -> tuple[list[Path], list[Problem]]:
    """Make editable files from one that was dropped in. YAML is that already, comments and all."""
    given = Path(name)
    suffix = given.suffix.lower()
    if suffix not in SUFFIXES:
        raise folder.Refused(f"{given.name} cannot be read; use {listed(SUFFIXES, 'or')}")
    if len(data) > limits.FILE_BYTES:
        raise folder.Refused(f"{given.name} is over the limit of {limits.FILE_MB} MB", 413)
    if suffix in (".yaml", ".yml"):
        return [folder.create(Path(slug(given.stem) + suffix), data)], []
    with tempfile.TemporaryDirectory() as scratch:
        path = Path(scratch, f"upload{suffix}")
        path.write_bytes(data)
        return editable_copies(path, given.name, Path())


def editable_copies(path: Path, name: str, beside: Path) -> tuple[list[Path], list[Problem]]:
    """Write a file for each character of a roster or an export, mistakes and all."""
    report = Report()
    nodes = nodes_in(path, None, report)
    found = [] if report.errors else [identify(node, report) for node in nodes]
    problems = [replace(problem, file=name) for problem in report.in_order()]
    if report.errors:
        raise SheetgenError(problems)
    made = []
    for kind, keys in filter(None, found):
        written = written_form(kind.record, typed_values(kind.record, keys))
        assert isinstance(written, dict)
        title = keys.text("name") or Path(name).stem
        made.append(_write(title, {"game": kind.game.name, **_unquoted(written)}, beside))
    return made, problems


def picture(document: Path, name: str, data: bytes) -> str:
    given = Path(name)
    with tempfile.TemporaryDirectory() as scratch:
        trial = Path(scratch, "upload")
        trial.write_bytes(data)
        try:
            scale(trial, PORTRAIT.pixels, only_checking=False)
        except UnusablePicture as error:
            raise folder.Refused(f"{given.name} {error}") from None
    # A picture is told by its content, but its name must not make it a document.
    suffix = given.suffix.lower() if given.suffix.lower() in _PICTURE_SUFFIXES else ".png"
    kept = folder.create(document.parent / "art" / (slug(given.stem) + suffix), data)
    return kept.relative_to(document.parent).as_posix()


def _write(name: str, data: dict[str, Any], beside: Path = Path()) -> Path:
    return folder.create(beside / f"{slug(name)}.yaml", yaml_text(data).encode(errors="replace"))


def _unquoted(data: Any) -> Any:
    """Turn plain numbers into numbers, which YAML then writes with no quotes."""
    if isinstance(data, dict):
        return {key: _unquoted(value) for key, value in data.items()}
    if isinstance(data, list):
        return list(map(_unquoted, data))
    if data.isascii() and data.isdigit() and len(data) < 10 and str(int(data)) == data:
        return int(data)
    return {"True": True, "False": False}.get(data, data)
