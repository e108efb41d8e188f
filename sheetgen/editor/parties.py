"""Give an encounter that is shown or printed without characters those of its own folder."""

from sheetgen.building.booklets import Booklet, for_documents
from sheetgen.building.run_options import RunOptions
from sheetgen.core.seating import Tables
from sheetgen.core.wording import in_language
from sheetgen.core.words import listed
from sheetgen.documents.document import Document
from sheetgen.documents.kinds.encounter import EncounterKind
from sheetgen.documents.loading import Loaded, valid_documents
from sheetgen.editor.listing import Listing

_MOST_WITHOUT_A_TABLE = 12


def by_itself(loaded: Loaded, listing: Listing, options: RunOptions) -> tuple[Booklet, str]:
    """Return a document's booklet, and for an encounter a remark on its party."""
    assert loaded.document
    party, remark = _party(loaded, listing) if isinstance(loaded.kind, EncounterKind) else ([], "")
    with in_language(options.pages.language):
        return for_documents([loaded.document, *party], options)[0], remark


def _party(encounter: Loaded, listing: Listing) -> tuple[list[Document], str]:
    kind, document = encounter.kind, encounter.document
    assert kind and document
    everyone = listing.characters_below(encounter.file.parent)
    party = [each for each in everyone if each.kind and each.kind.game == kind.game]
    if names := kind.tables(document.content):
        tables = Tables(each.table for each in everyone)
        own = {table for name in names for table in tables.called(name)}
        party = [each for each in party if tables.own(each.table) in own]
    elif len(party) > _MOST_WITHOUT_A_TABLE:
        return [], "Give this encounter a table, and it has the figures for those who sit there."
    valid = valid_documents(party)
    said = []
    if valid:
        said.append(f"The party is {listed(each.name for each in valid)}.")
    if mistaken := [each.name or each.file.name for each in party if not each.document]:
        said.append(f"Left out for a mistake: {listed(mistaken)}.")
    return valid, " ".join(said) or "Characters in this folder will get figures here."
