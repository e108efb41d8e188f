"""Show what an import makes of one document, with all that the user may choose about it."""

from sheetgen.core.seating import table_name
from sheetgen.core.words import Values, between
from sheetgen.documents.loading import errors_in
from sheetgen.editor.advice import as_data
from sheetgen.importing.folder import WorkingFolder
from sheetgen.importing.merging import in_words
from sheetgen.importing.results import Choices, Result, Tick
from sheetgen.printing.text.markdown import parse


def row_of(result: Result, folder: WorkingFolder, choices: Choices) -> Values:
    values, kind = result.values, result.kind
    errors = []
    if result.path in folder.new and result.state != "same":
        errors = errors_in(folder.text(result.path), result.path)
    open_to_choice = [
        x for x in (*result.made, *result.kept) if x.is_conflict and result.is_ticked(x)
    ]
    conflicts = [
        {
            "id": result.id_of(each),
            "where": each.where,
            "ours": in_words(each.ours),
            "theirs": in_words(each.theirs),
            "isTaken": each in result.made,
        }
        for each in sorted(open_to_choice, key=lambda each: each.way)
    ]
    changes = [each.as_made() for each in result.made if each not in open_to_choice]
    changes += [each.as_kept() for each in result.kept if each not in open_to_choice]
    state: str = "mistaken" if errors else result.state
    if result.has_changed_meanwhile and state == "left out":
        changes.append("The source has changed it since. Tick it to bring it back.")
    table = "" if kind.has_entries else table_name(values.get("table", ""))
    whole = result.ticks.get("")
    return {
        "id": result.id,
        "name": values.get("name") or values.get("player") or kind.list_name.capitalize(),
        "about": between(" · ", values.get("player"), kind.game.title, table),
        "file": result.path and result.path.as_posix(),
        "state": "conflict" if conflicts and not errors else state,
        "changes": changes,
        "conflicts": conflicts,
        "problems": as_data(errors),
        "tick": whole and {"id": whole.id, "isOn": whole.is_on},
        "entries": [_entry(tick) for name, tick in result.ticks.items() if name],
        "owners": [[x.id, f"{x.values.get('name')}, in {x.path}"] for x in result.candidates],
        "owner": choices.files.get(result.id, ""),
    }


def _entry(tick: Tick) -> Values:
    values = {"name": tick.entry} if isinstance(tick.entry, str) else tick.entry
    about = " · ".join(_said(key, value) for key, value in values.items() if key != "name")
    return {"id": tick.id, "name": values["name"], "about": about, "isOn": tick.is_on}


def _said(key: str, value: str) -> str:
    if key in ("statline", "note", "notes"):
        return " ".join(block.text for block in parse(value))
    return key if value == "true" else f"{key}: {value}"
