"""Take a change back through History, and leave the documents that it did not touch."""

from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from sheetgen.authoring.history import GONE, History, Version
from sheetgen.authoring.pieces import carried_over, changed, pieces
from sheetgen.core.files.naming import free_path
from sheetgen.core.files.writing import bytes_at
from sheetgen.core.problems import Place
from sheetgen.reading.text import decoded


class Step(NamedTuple):
    """Holds what one change did to one file."""

    version: Version
    earlier: Version | None
    file: Path  # Its name now.

    @property
    def can_be_undone(self) -> bool:
        return bool(self.earlier) or self.version.cause in ("created", "renamed", "removed", *GONE)

    def states(self, history: History) -> tuple[bytes | None, bytes | None]:
        """Return the file before and after."""
        data = history.read(self.version)
        if self.version.cause in ("removed", *GONE):
            return data, None
        return self.earlier and history.read(self.earlier), data


def steps_of(versions: Iterable[Version]) -> list[Step]:
    """Return the newest first. A file is followed through its renames."""
    latest: dict[Path, Version] = {}
    earlier = {}
    for each in versions:
        earlier[each] = latest.pop(each.file, None) if each.cause != "removed" else None
        if each.cause not in ("removed", *GONE):
            latest[each.file] = each
    new_names = {each.time: each.file for each in earlier if each.cause == "renamed"}
    names: dict[tuple[Path, int], Path] = {}  # By its name then, and when it gave that up.

    def name_now(file: Path, time: int) -> Path:
        later = [key for key in names if key[0] == file and key[1] > time]
        return names[min(later)] if later else file

    steps = []
    for each in reversed(earlier):
        if each.cause == "moved":
            names[each.file, each.time] = name_now(new_names.get(each.time, each.file), each.time)
        steps.append(Step(each, earlier[each], name_now(each.file, each.time)))
    return steps


def undone(
    steps: list[Step], history: History, only: int | None = None
) -> dict[Path, bytes | None]:
    """Return the files as they would be without a change, or `only` its part in one document."""
    files: dict[Path, bytes | None] = {}
    for step in steps:
        before, after = step.states(history)
        now = bytes_at(step.file)
        if after is None:
            files[free_path(step.file)] = before  # It takes the place of nothing.
        elif now == after and only is None:
            files[step.file] = before
        elif before and (text := carried_over(text_of(after), text_of(before), text_of(now), only)):
            files[step.file] = text.encode()
        else:
            fix = "undo what came later first, or restore an earlier version"
            raise Place(step.file).fatal(f"the same document has changed since; {fix}")
    return files


def next_step(file: Path, number: int | None, history: History, *, is_redo: bool) -> Step | None:
    """Find what Undo or Redo would take back in a document, or with no `number` in a file."""
    steps = steps_of(history.of(file))
    undoing = {each.version.time for each in steps if each.version.undoes}
    own = pieces(text_of(bytes_at(file)))
    for step in _not_undone(steps):
        if not step.earlier or step.version.cause in GONE:
            return None  # What came before is another file's past.
        before, after = (pieces(text_of(each)) for each in step.states(history))
        if number is not None and len(own) > 1:
            mine = own[min(number, len(own) - 1)].own.strip()
            runs = [
                x for x in changed(before, after) if mine in (after[at].own.strip() for at in x[1])
            ]
            if not runs:
                continue
            if tuple(map(len, runs[0])) != (1, 1):
                return None  # This is where the document came in.
        undoes = step.version.undoes
        if not undoes:
            return None if is_redo else step
        if is_redo and undoes not in undoing:
            return step
    return None


def _not_undone(steps: list[Step]) -> Iterator[Step]:
    taken_back = set()
    for step in steps:
        if step.version.time not in taken_back:
            taken_back.add(step.version.undoes)
            yield step


def text_of(data: bytes | None) -> str:
    return decoded(data or b"", Place())[0]
