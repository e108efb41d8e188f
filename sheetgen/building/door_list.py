"""Make the list for an event's door, which tells each player where to sit."""

from sheetgen.building.booklets import Booklet
from sheetgen.building.tables import Seating, gms_of
from sheetgen.core.problems import Place, Report
from sheetgen.core.wording import N_, Title
from sheetgen.core.words import in_natural_order, unaccented
from sheetgen.documents.loading import valid_documents

# These letters have no accent to take off, and an index files them like this.
_FILED_AS = str.maketrans({"ø": "o", "đ": "d", "ð": "d", "ı": "i", "æ": "ae", "œ": "oe", "þ": "th"})


def door_list(seating: Seating) -> Booklet:
    """List the whole event, also where the run prints only one of its tables."""
    seats = [(each, seating.title(table)) for table, own in seating.at.items() for each in own]
    characters = valid_documents(each for each, _ in seats)
    if not characters:
        raise Place().fatal("a door list is of an event's players; add their roster or characters")
    tables = [
        (
            seating.title(table),
            gms_of(table, valid_documents(own), Report()),
            [x.player for x in own],
        )
        for table, own in seating.at.items()
    ]
    players = sorted(
        (_filed_under(each.player), each.player, each.name, table)
        for each, table in seats
        if each.player
    )
    title = Title.of(N_("Door list"))
    job = characters[0].printed_as.game.job("door", title.shown, players=players, tables=tables)
    return Booklet(title, [job], two_sided=True, stem="door-list")


def _filed_under(name: str) -> list[str | int]:
    return in_natural_order(unaccented(name.casefold()).translate(_FILED_AS).lstrip("'\"‘“("))
