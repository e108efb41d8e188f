"""Find a document in its file again, while others come and go."""

from sheetgen.editor.contents import Contents
from sheetgen.editor.json_data import Json
from sheetgen.editor.paths import Refused


def number_of(contents: Contents, link: Json) -> int:
    """Return the number of the document that `link` means. That line of the listing may be old."""
    summaries, number = contents.summaries, int(link["number"])
    known_as = link.get("name"), link.get("kind")
    alike = [each["number"] for each in summaries if (each["name"], each["kind"]) == known_as]
    if alike:
        return int(min(alike, key=lambda each: abs(each - number)))
    # A file that is broken is shown whole, to be mended. Of several, no neighbor stands in.
    is_alone = len(summaries) == 1 == int(link.get("of", 1))
    if is_alone or not any(each["kind"] for each in summaries):
        return 0 if is_alone else number
    if not link.get("kind") and number < len(summaries):
        return number
    raise Refused(f"{link.get('name', 'that')} is no longer in {contents.file}", 404)
