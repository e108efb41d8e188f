"""Find the document that the browser holds in its file again, while others come and go."""

from pathlib import Path
from typing import Any, NamedTuple

from sheetgen.authoring.excerpts import Excerpt, excerpt_at, spans
from sheetgen.editor.contents import Contents
from sheetgen.editor.folder import Saved
from sheetgen.editor.paths import Refused, is_editable


class Held(NamedTuple):
    """Holds a document's text as it was last read or saved, and where in its file that was."""

    text: str | None
    start: int
    version: str


def found_again(saved: Saved, held: Held) -> Excerpt | None:
    """Return the held document's excerpt, or None if its own text has changed."""
    text, own = saved.text or "", held.text or ""
    if saved.version == held.version:
        return excerpt_at(text, held.start, held.start + len(own))
    same = [(start, end) for start, end in spans(text) if text[start:end] == own]
    if not same:
        return None
    return excerpt_at(text, *min(same, key=lambda span: abs(span[0] - held.start)))


def already_saved(saved: Saved, held: Held, texts: list[str]) -> Excerpt | None:
    """Find one of `texts` in the held document's place.

    A reload may lose the answer to a save. What that wrote is no conflict.
    """
    for text in texts:
        found = found_again(saved, Held(text, held.start, version=""))
        if found and len(found.above) == held.start:
            return found
    return None


def number_of(contents: Contents, link: dict[str, Any]) -> int:
    """Return the number of the document that `link` means. That line of the listing may be old."""
    summaries, number = contents.summaries, int(link["number"])
    alike = [
        each["number"]
        for each in summaries
        if (each["name"], each["kind"]) == (link.get("name"), link.get("kind"))
    ]
    if alike:
        return int(min(alike, key=lambda each: abs(each - number)))
    if not any(each["kind"] for each in summaries):
        return 0  # The whole file is shown, to be mended.
    # With as many documents as before, it has only been renamed.
    if number < len(summaries) == int(link.get("of", len(summaries))):
        return number
    raise Refused(f"{link.get('name', 'that')} is no longer in {contents.file}", 404)


def excerpt_of(file: Path, saved: Saved, contents: Contents, number: int) -> tuple[Excerpt, int]:
    """Return a document's excerpt, and its number within that.

    The excerpt is the whole file, unless each document has lines of its own.
    """
    text = saved.text or ""
    found = list(spans(text)) if is_editable(file) else []
    if len(found) == len(contents.loaded) > 1:
        return excerpt_at(text, *found[number]), 0
    return Excerpt("", text, ""), number
