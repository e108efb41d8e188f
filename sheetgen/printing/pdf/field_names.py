"""Name a form's fields. Users' scripts and played sheets rely on these names."""

# A field's name has this much of a sheet's title, and of an item's name.
LONGEST_TITLE, LONGEST_NAME = 60, 40
# Some viewers drop a field's default value, but keep keys that they do not know. These hold what
# was printed, and how many played sheets had been imported by then.
PRINTED_KEY, EDITION_KEY = "/SheetgenPrinted", "/SheetgenEdition"


def field_name(words: str) -> str:
    """Take out the full stops, each of which would start a level of hierarchy."""
    return " ".join(words.replace(".", " ").split())
