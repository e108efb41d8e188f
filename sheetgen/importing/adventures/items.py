"""Find an adventure's items.

One has gear tags, or stands under a heading of treasure. The text below it is its note.
"""

import re
from dataclasses import replace

from sheetgen.core import limits
from sheetgen.importing.adventures.book import Book
from sheetgen.importing.adventures.names import name_in
from sheetgen.importing.adventures.outline import BookLine, as_markdown, belongs_to

# These may as well be a trap's, or belong to the item above.
_WEAK = {"damage", "blast", "recharge"}


def items_in(book: Book) -> list[dict[str, str]]:
    items = []
    index = 0
    is_below_a_title = False  # In plain text, a title of treasure has no level to tell its end by.
    while index < len(book.lines):
        line, end = book.lines[index], index + 1
        if index in book.taken or line.level or (line.is_title and line.bullet):
            is_below_a_title = False
        if index not in book.taken and line.bullet != "|" and len(line.text) <= limits.TEXT:
            is_treasure = is_below_a_title or any(
                _is_of_treasure(each, book) for each in line.under
            )
            if (line.level or line.is_title) and _is_of_treasure(line, book):
                is_below_a_title = not line.level
            elif found := _item_at(book, index, is_treasure=is_treasure):
                item, end = found
                items.append(item)
        index = end
    return items


def _is_of_treasure(heading: BookLine, book: Book) -> bool:
    """Tell whether a heading stands over treasure.

    `Holy Relic` is one item, and an adventure may well be called `The Lost Treasure`.
    """
    words = name_in(heading.text[: limits.NAME], 0).text.split()
    if heading.number == book.lines[0].number and len(words) > 2:
        return False
    # `Items of Note` is about its first word, and `Treasure Room` about its last.
    telling = words[-1:]
    if len(words) > 2 and not words[1].istitle():
        telling.append(words[0])
    meanings = {word.lower(): book.vocabulary.meaning_of(word) for word in telling}
    return any(
        meaning == "treasure" or (meaning == "relic" and word.endswith("s"))
        for word, meaning in meanings.items()
    )


def _item_at(book: Book, index: int, *, is_treasure: bool) -> tuple[dict[str, str], int] | None:
    """Return the item that starts here, and where it ends."""
    line = book.lines[index]
    is_a_heading = line.level or (line.is_title and not _is_bold_lead(line))
    is_marked = is_a_heading or line.is_bold
    is_gear = _has_tags(book, index) if is_marked else _is_gear(line, book)
    if not (is_gear or (is_marked and is_treasure)):
        return None
    end = _end_of_note(book, index)
    if is_a_heading:
        below = book.passage(index + 1, end)
        if not is_gear and all(map(_is_bold_lead, below)):
            return None  # A heading over nothing but other items only groups them.
    else:
        line, *below = book.passage(index, end)
    entry = book.item_tags.split(line.text)
    name = name_in(entry.name, index)
    lines = [
        replace(each, text=book.item_tags.without_tags(each.text, entry.tags)) for each in below
    ]
    text = as_markdown([each for each in lines if each.text])
    note = "\n".join(filter(None, [entry.note, text, name.aside]))
    return ({"name": name.text, **entry.tags, "note": note}, end) if name.text else None


def _has_tags(book: Book, index: int) -> bool:
    """Tell whether a heading has an item's tags, which may be on the line below it."""
    line, below = book.lines[index], book.lines[index + 1 : index + 2]
    tags = book.item_tags.split(line.text).tags
    if tags.keys() == {"damage"}:
        # The die of `Rumors (d6)` is rolled on the table that follows it.
        return not any(
            each.bullet not in ("", "-") or each.level > line.level > 0 for each in below
        )
    is_counted = line.is_short and any(
        book.item_tags.starts_with_a_count(each.text) for each in below
    )
    return bool(tags) or is_counted or _is_gear(line, book)


def _is_bold_lead(line: BookLine) -> bool:
    """Tell whether a line starts in bold, and goes on."""
    return line.is_bold and not re.fullmatch(r"[*_]+[^*_]+[*_]+", line.text)


def _is_gear(line: BookLine, book: Book) -> bool:
    """Tell whether a line starts with a name and its tags, as it must if no mark sets it off."""
    entry = book.item_tags.split(line.text[: limits.TEXT])
    name = BookLine(0, entry.name)
    is_a_weapon = "damage" in entry.tags and line.plain.startswith(f"{entry.name} (")
    is_a_relic = [book.vocabulary.meaning_of(each) for each in entry.notes] == ["relic"]
    has_tags = entry.tags.keys() - _WEAK or (is_a_weapon and name.is_title)
    is_named = name.is_short and entry.name[0].isupper() and not entry.may_be_several
    return is_named and bool(has_tags or is_a_relic)


def _end_of_note(book: Book, index: int) -> int:
    owner = book.lines[index]
    start = index + 1
    for end in range(start, len(book.lines)):
        line = book.lines[end]
        is_first = end == start and owner.is_title and owner.after_gap and not line.is_title
        has_ended = not (is_first or belongs_to(owner, book.lines, end))
        is_a_peer = line.indent <= owner.indent and not (line.bullet and owner.is_short)
        may_be_next = is_a_peer and (end == start or not owner.level)
        is_set_off = (
            line.is_bold and not owner.level and not book.item_tags.is_a_recharge(line.text)
        )
        is_another = (
            may_be_next
            and _may_start_an_item(line, book.lines[end - 1], book)
            and (is_set_off or _is_gear(line, book))
        )
        has_own_tags = (
            line.is_bold and book.item_tags.split(line.text[: limits.TEXT]).tags.keys() - _WEAK
        )
        is_listed = has_own_tags and line.bullet and line.indent <= owner.indent
        if has_ended or is_another or is_listed or line.level or end in book.taken:
            return end
    return len(book.lines)


def _may_start_an_item(line: BookLine, above: BookLine, book: Book) -> bool:
    """Rule out a line that only wraps, since that may well start with a word in bold."""
    is_finished = above.plain.endswith(".") or above.is_title or _is_gear(above, book)
    return is_finished or not above.may_run_on_to(line)
