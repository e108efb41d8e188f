"""Copy a dropped file in one of our own formats as it is, with the pictures that it names."""

import re
from collections.abc import Collection, Iterator, Mapping
from pathlib import Path
from typing import NamedTuple

from sheetgen.authoring.undoing import text_of
from sheetgen.core.files.finding import YAML, stays_inside
from sheetgen.core.files.naming import free_path, slug
from sheetgen.core.files.writing import bytes_at
from sheetgen.core.problems import Report
from sheetgen.core.words import Values
from sheetgen.documents.loading import load_text, nodes_in
from sheetgen.documents.validating import identify
from sheetgen.editor.contents import Contents
from sheetgen.editor.creating import check_picture, is_a_picture
from sheetgen.editor.differences import changes_between


def is_in_our_format(path: Path, data: bytes) -> bool:
    if path.suffix.lower() != ".json":
        return path.suffix.lower() in YAML
    found = [identify(node, Report()) for node in nodes_in(path, text_of(data), Report())]
    return any(each and not each.keys.place.lenient for each in found)


class OwnFile(NamedTuple):
    path: Path
    data: bytes
    row: Values

    @classmethod
    def placed(cls, wanted: Path, data: bytes, taken: Collection[Path]) -> "OwnFile":
        """Choose its path. It replaces a file of its name only if that has the same documents."""
        path = wanted.with_name(_safe_name(wanted))
        names = _names_in(path, data)
        row = {"name": ", ".join(filter(None, names)) or path.stem, "state": "new", "changes": []}
        old = bytes_at(path) if stays_inside(path) and path not in taken else None
        if old is None or _names_in(path, old) != names:
            return cls(free_path(path, taken), data, row)
        changes = changes_between(path, old, data)
        return cls(
            path, data, row | {"state": "changed" if changes else "same", "changes": changes}
        )


def with_pictures(
    material: Mapping[str, bytes], documents: Mapping[Path, bytes], into: Path
) -> Iterator[OwnFile]:
    """Place each picture where a document looks for one of its name, or else in `art`."""
    pictures = {name: data for name, data in material.items() if is_a_picture(name)}
    if not pictures:
        return
    report = Report()
    for path, data in documents.items():
        load_text(text_of(data), path, report)
    wanted = {path.name.lower(): path for path in report.inputs if stays_inside(path)}
    for name, data in pictures.items():
        check_picture(name, data)
        path = wanted.get(name.lower(), into / "art" / _safe_name(Path(name)))
        is_there = path.is_file() and path.read_bytes() == data
        row = {"name": name, "state": "same" if is_there else "new", "changes": ()}
        yield OwnFile(path if is_there else free_path(path), data, row)


def _safe_name(path: Path) -> str:
    """Make a file's name safe. A plain one stays, since it may be another's hack or bestiary."""
    is_plain = re.fullmatch(r"\w[\w -]{0,80}", path.stem)
    return (path.stem if is_plain else slug(path.stem)) + path.suffix.lower()


def _names_in(path: Path, data: bytes) -> list[str]:
    return [each.name for each in Contents(path, text_of(data)).loaded]
