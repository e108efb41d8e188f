"""What gets printed for each document, and what is added to them: references and overviews."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from sheetgen.building.options import Options
from sheetgen.documents import Document
from sheetgen.games import GAMES
from sheetgen.printing.pieces import Piece

PARTY_ON_A_PAGE = 6
# Layout slows down on very long flows. This many cards fill whole pages.
_CARDS_AT_A_TIME = 120


@dataclass(frozen=True)
class Booklet:
    """Pages that go to one person. Whatever its pieces leave over follows the last of them."""

    title: str
    pieces: Sequence[Piece]
    documents: Sequence[Document] = ()
    copies: int = 1
    bare_backs: bool = False  # It gets cut up, so nothing may be printed behind it.
    two_sided: bool = False  # Its second page is meant for the back of its first.
    stem: str = ""  # For a booklet that comes from no one file.


def reference_piece(game: str) -> Piece:
    return Piece(f"{game}/reference.html", game, f"{game.title()} rules")


def reference(game: str, copies: int = 1) -> Booklet:
    piece = reference_piece(game)
    return Booklet(piece.title, [piece], copies=copies, stem=f"{game}-reference")


def blank(game: str, copies: int) -> Booklet:
    sheet = Piece(f"{game}/sheet.html", game, f"{game.title()} character", {"character": None})
    pieces = [sheet, reference_piece(game)]
    return Booklet(sheet.title, pieces, copies=copies, two_sided=True, stem=f"{game}-blank")


def for_document(document: Document, options: Options) -> Booklet:
    game, name, content = document.game, document.name, document.content
    if game is None:
        letter = Piece("handout.html", None, name, {"handout": content})
        return Booklet(name, [letter], [document], document.copies)
    if document.kind == "foes":
        title = f"{game.title()} foes"
        cards = _cards(content["foes"])
        pieces = [
            Piece(f"{game}/foes.html", game, title, {"cards": cards[at : at + _CARDS_AT_A_TIME]})
            for at in range(0, len(cards), _CARDS_AT_A_TIME)
        ]
        return Booklet(title, pieces, [document], bare_backs=True)
    sheet = Piece(f"{game}/sheet.html", game, name, {"character": content})
    behind = [reference_piece(game)] if options.reference == "each" else []
    return Booklet(name, [sheet, *behind], [document], two_sided=bool(behind))


def extras(documents: Sequence[Document], options: Options) -> Iterator[Booklet]:
    for game in GAMES:
        party = [d for d in documents if d.kind == "character" and d.game == game]
        if party and options.reference == "once":
            yield reference(game)
        if party and options.party:
            title = f"{game.title()} party"
            members = [document.content for document in party]
            pages = [
                Piece(
                    f"{game}/party.html", game, title, {"party": members[at : at + PARTY_ON_A_PAGE]}
                )
                for at in range(0, len(members), PARTY_ON_A_PAGE)
            ]
            yield Booklet(title, pages, party, stem=f"{game}-party")


def _cards(foes: Sequence[Any]) -> list[tuple[Any, int | None]]:
    """A foe and a number for each card. Foes of one name are numbered through."""
    copies = [foe for foe in foes for _ in range(foe.count)]
    totals, seen = Counter(foe.name for foe in copies), Counter[str]()
    cards: list[tuple[Any, int | None]] = []
    for foe in copies:
        seen[foe.name] += 1
        cards.append((foe, seen[foe.name] if totals[foe.name] > 1 else None))
    return cards
