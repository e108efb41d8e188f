"""Find an adventure's items.

One has gear tags, or stands under a heading of treasure. The text below it is its note.
"""

import re
from collections.abc import Iterator
from dataclasses import replace

from sheetgen.core import limits
from sheetgen.core.words import Values, between
from sheetgen.games.cairn.parsing import is_a_sentence, without_markup
from sheetgen.games.cairn.spells import Spell, spell_in
from sheetgen.games.tagged import Tagged
from sheetgen.importing.adventures.book import Book
from sheetgen.importing.adventures.names import name_in
from sheetgen.importing.adventures.outline import BookLine, as_markdown, belongs_to
from sheetgen.printing.text.styled import brief

# These may as well be a trap's, or belong to the item above.
_WEAK = {"damage", "blast", "recharge"}
_MAGIC = ("relic", "spell", "scroll")
_UNDER_THE_HEAD = re.compile(r"\|[\s|:]*-[\s|:-]*\Z")


def items_in(book: Book) -> Iterator[Values]:
    title = None  # In plain text, a title of treasure has no level to tell its end by.
    for index, line in enumerate(book.lines):
        if index in book.stat_lines or line.level or (line.is_title and line.bullet):
            title = None
        if index in book.taken:
            continue
        if (line.level or line.is_title) and _hoard_below(line, book):
            title = None if line.level else line
            continue
        headings = filter(None, [title, *reversed(line.under)])
        hoard = next(filter(None, (_hoard_below(each, book) for each in headings)), "")
        read = _item_in_a_row if line.bullet == "|" else _item_at
        if found := read(book, index, bool(hoard)):
            entry, lines = found
            book.taken.update(lines)
            yield _as_values(entry, hoard, book)


def _as_values(entry: Tagged, hoard: str, book: Book) -> Values:
    """Name a spellbook or a scroll for its spell, so that each has a name of its own."""
    values = {"name": entry.name, **entry.tags, "note": entry.note}
    spell = spell_in(entry.name, entry.note, book.vocabulary)
    if not spell and hoard in ("spell", "scroll"):
        spell = Spell(entry.name, hoard == "scroll", entry.note)
    elif not spell or spell.title == entry.name:
        return values
    if spell.is_a_scroll:
        return values | {"name": f"{spell.title} (scroll)", "petty": "true", "note": spell.note}
    return values | {"name": f"{spell.title} (spellbook)", "note": spell.note}


def _hoard_below(heading: BookLine, book: Book) -> str:
    """Return "treasure", "relic", "spell" or "scroll" if a heading stands over those.

    `Holy Relic` is one item, and an adventure may well be called `The Lost Treasure`.
    """
    words = name_in(heading.text[: limits.NAME], 0).text.split()
    if heading.number == book.lines[0].number and len(words) > 2:
        return ""
    # `Items of Note` is about its first word, and `Treasure Room` about its last.
    telling = words[-1:]
    if len(words) > 2 and not words[1].istitle():
        telling.append(words[0])
    for word in telling:
        meaning = book.vocabulary.meaning_of(word)
        if meaning == "treasure" or (meaning in _MAGIC and word.lower().endswith("s")):
            return meaning
    return ""


def _item_in_a_row(book: Book, index: int, is_treasure: bool) -> tuple[Tagged, range] | None:
    """The first cell that is no number names the item, and the others are its note."""
    cells = book.lines[index].cells
    is_the_head = any(_UNDER_THE_HEAD.match(x.text) for x in book.lines[index + 1 : index + 2])
    if is_the_head or not cells:
        return None
    entry = book.item_tags.split(without_markup(cells[0]))
    others = [book.item_tags.without_tags(cell, entry.tags) for cell in cells[1:]]
    if len(entry.name) > limits.NAME:
        entry = Tagged(brief(entry.name), entry.tags, text=cells[0])
    entry.text = between("; ", entry.text, *others)
    is_gear = entry.tags and not is_a_sentence(entry.name.rstrip("."))
    return (entry, range(index, index + 1)) if entry.name and (is_treasure or is_gear) else None


def _item_at(book: Book, index: int, is_treasure: bool) -> tuple[Tagged, range] | None:
    """Return the item that starts here, and its lines."""
    line = book.lines[index]
    is_a_heading = line.level or (line.is_title and not _is_bold_lead(line))
    is_marked = is_a_heading or line.is_bold
    is_gear = _has_tags(book, index) if is_marked else _is_gear(line, book)
    if not (is_gear or (is_marked and is_treasure)):
        return None
    end = _end_of_note(book, index)
    if is_a_heading:
        below = book.passage(index + 1, end)
        if not is_gear and all(_is_bold_lead(each) or each.bullet == "|" for each in below):
            return None  # A heading over nothing but other items only groups them.
    else:
        line, *below = book.passage(index, end)
    entry = book.item_tags.split(line.text)
    name = name_in(entry.name, index)
    lines = [replace(x, text=book.item_tags.without_tags(x.text, entry.tags)) for x in below]
    if lines:
        lines[0] = replace(lines[0], text=book.item_tags.after_its_tags(lines[0].text, entry.tags))
    text = as_markdown([each for each in lines if each.text])
    note = between("\n", entry.note, text, name.aside)
    return (Tagged(name.text, entry.tags, text=note), range(index, end)) if name.text else None


def _has_tags(book: Book, index: int) -> bool:
    """Tell whether a heading has an item's tags, which may be on the line below it."""
    line, below = book.lines[index], book.lines[index + 1 : index + 2]
    tags = book.item_tags.split(line.text).tags
    if tags.keys() == {"damage"}:
        # The die of `Rumors (d6)` is rolled on the table that follows it.
        return not any(
            each.bullet not in ("", "-") or each.level > line.level > 0 for each in below
        )
    if line.is_short and below and index + 1 not in book.taken:
        book.item_tags.after_its_tags(below[0].text, tags)
    return bool(tags) or _is_gear(line, book)


def _is_bold_lead(line: BookLine) -> bool:
    """Tell whether a line starts in bold, and goes on."""
    return line.is_bold and not re.fullmatch(r"[*_]+[^*_]+[*_]+", line.text)


def _is_gear(line: BookLine, book: Book) -> bool:
    """Tell whether a line starts with a name and its tags, as it must if no mark sets it off."""
    entry = book.item_tags.split(line.text)
    name = BookLine(0, entry.name)
    is_a_weapon = "damage" in entry.tags and line.plain.startswith(f"{entry.name} (")
    meanings = map(book.vocabulary.meaning_of, [entry.name, *entry.notes])
    is_magic = entry.notes and any(each in _MAGIC for each in meanings)
    has_tags = entry.tags.keys() - _WEAK or (is_a_weapon and name.is_title)
    is_named = name.is_short and entry.name[0].isupper() and not entry.may_be_several
    return is_named and bool(has_tags or is_magic)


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
        has_own_tags = line.is_bold and book.item_tags.split(line.text).tags.keys() - _WEAK
        is_listed = has_own_tags and line.bullet and line.indent <= owner.indent
        if has_ended or is_another or is_listed or line.level or end in book.taken:
            return end
    return len(book.lines)


def _may_start_an_item(line: BookLine, above: BookLine, book: Book) -> bool:
    """Rule out a line that only wraps, since that may well start with a word in bold."""
    is_finished = above.plain.endswith(".") or above.is_title or _is_gear(above, book)
    return is_finished or not above.may_run_on_to(line)
