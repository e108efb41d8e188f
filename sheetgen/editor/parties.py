"""Give an encounter that is shown or printed without characters those of the folder."""

from sheetgen.building.booklets import Booklet, for_documents, parties_of
from sheetgen.building.run_options import RunOptions
from sheetgen.building.tables import Seating
from sheetgen.core.wording import in_language
from sheetgen.core.words import listed, some_of
from sheetgen.documents.kinds.encounter import EncounterKind
from sheetgen.documents.loading import Loaded, valid_documents
from sheetgen.editor.listing import Listing


def by_itself(loaded: Loaded, listing: Listing, options: RunOptions) -> tuple[Booklet, str]:
    """Return a document's booklet, and for an encounter a remark on its party."""
    party, remark = [], ""
    if isinstance(loaded.kind, EncounterKind):
        party = [x for group in parties_of(loaded, Seating(listing.loaded())) for x in group]
        remark = _remark_on(party)
    with in_language(options.pages.language):
        return for_documents(valid_documents([loaded, *party]), options)[0], remark


def _remark_on(party: list[Loaded]) -> str:
    said = []
    if valid := valid_documents(party):
        said.append(f"The party is {some_of([each.name for each in valid], 12)}.")
    if mistaken := [each.name or each.file.name for each in party if not each.document]:
        said.append(f"Left out for a mistake: {listed(mistaken)}.")
    return " ".join(said) or "Characters in this folder will get figures here."
