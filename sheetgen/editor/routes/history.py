"""List what has changed in the folder, and take changes back."""

from flask import Blueprint

from sheetgen.authoring.history import GONE
from sheetgen.authoring.pieces import changed, pieces
from sheetgen.authoring.undoing import Step, next_step, steps_of, text_of, undone
from sheetgen.core.files.finding import is_input
from sheetgen.core.files.writing import bytes_at
from sheetgen.core.words import Values, some_of
from sheetgen.editor.differences import changes_between
from sheetgen.editor.folder import read
from sheetgen.editor.paths import Question, Refused
from sheetgen.editor.routes.state import asked, asked_file, editor

api = Blueprint("history", __name__)
_DELETIONS = ("deleted", "cut", "removed")


@api.post("/history")
def history() -> Values:
    """Send the newest steps that are asked for, each with what it changed."""
    editor.listing.current()
    kept = editor.folder.history
    steps = [
        each
        for each in steps_of(kept.everything())
        if is_input(each.file)
        and each.version not in kept.in_memory
        and each.version.cause != "moved"
    ]
    wanted = [each for each in steps if asked.get("file") in (None, "", each.file.as_posix())]
    if asked.get("onlyDeleted"):
        wanted = [each for each in wanted if each.version.cause in _DELETIONS]
    return {
        "files": sorted({each.file.as_posix() for each in steps}),
        "rows": list(map(_row, wanted[: asked.get("most")])),
        "total": len(wanted),
    }


def _row(step: Step) -> Values:
    version = step.version
    has_no_change = version.cause in ("found", "renamed")
    return {
        "file": step.file.as_posix(),
        "time": version.time,
        "cause": "undone" if version.undoes else version.cause,
        "changes": []
        if has_no_change
        else changes_between(step.file, *step.states(editor.folder.history)),
        "canUndo": step.can_be_undone,
        "canRestore": version.cause not in (*GONE, "removed"),
    }


@api.post("/undo")
def undo() -> Values:
    """Take back one change, in all of its files or only in the one that is asked for."""
    steps = _steps_at(asked["time"], asked.get("file"))
    files = undone(steps, editor.folder.history)
    return editor.folder.act("That is undone", files, "restored", undoes=asked["time"])


@api.post("/step")
def step() -> Values:
    """Undo or redo a document's last change, or with no `number` its file's."""
    folder, file, number = editor.folder, asked_file(), asked["number"]
    editor.listing.look_at(file)
    if read(file).text != asked["text"]:
        raise Refused("this file has just changed; try again", 409)
    if not (found := next_step(file, number, folder.history, is_redo=asked["isRedo"])):
        raise Refused(f"there is nothing to {'redo' if asked['isRedo'] else 'undo'}")
    time = found.version.time
    # A rename goes back in all of its files. An import stays in the others.
    if found.version.cause in ("edited", "restored"):
        files = undone(_steps_at(time), folder.history)
    else:
        files = undone([found], folder.history, only=number)
    return folder.act("", files, "restored", undoes=time) | {"text": read(file).text}


@api.post("/restore")
def restore() -> Values:
    """Make a file as one step left it. If that changes several documents, ask first."""
    folder, file = editor.folder, asked_file()
    data = folder.history.read(_steps_at(asked["time"], asked["file"])[0].version)
    old, new = (pieces(text_of(each)) for each in (bytes_at(file), data))
    if sum(max(map(len, run)) for run in changed(old, new)) > 1 and not asked.get("isSure"):
        changes = some_of(changes_between(file, bytes_at(file), data), 8)
        raise Question(
            f"That changes several documents of {file}: {changes}. "
            "To take back one change, use its Undo."
        )
    return folder.act(f"Restored {file}", {file: data}, "restored")


@api.post("/empty")
def empty() -> Values:
    if not asked.get("isSure"):
        raise Question(
            "Every earlier version, and all that was deleted, will be gone for good. "
            "Your files stay as they are."
        )
    editor.listing.current()  # Or it would bring back what it last saw.
    editor.folder.history.empty()
    return {"words": "History is empty"}


def _steps_at(time: int, file: str | None = None) -> list[Step]:
    steps = (x for x in steps_of(editor.folder.history.everything()) if x.version.time == time)
    if found := [each for each in steps if file in (None, each.file.as_posix())]:
        return found
    raise Refused("that version is no longer kept", 404)
