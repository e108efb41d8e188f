"""Say whom an encounter has for its party, when it is shown or printed without characters."""

from collections.abc import Sequence
from itertools import chain

from sheetgen.building.booklets import parties_of
from sheetgen.building.tables import Seating
from sheetgen.core.words import listed, some_of
from sheetgen.documents.kinds.encounter import EncounterKind
from sheetgen.documents.loading import Loaded, valid_documents


def remark_on_its_party(loaded: Loaded, folder: Sequence[Loaded]) -> str:
    if not isinstance(loaded.kind, EncounterKind):
        return ""
    party = list(chain(*parties_of(loaded, Seating(folder))))
    said = []
    if valid := valid_documents(party):
        said.append(f"The party is {some_of([each.name for each in valid], 12)}.")
    if mistaken := [each.name or each.file.name for each in party if not each.document]:
        said.append(f"Left out for a mistake: {listed(mistaken)}.")
    return " ".join(said) or "Characters in this folder will get figures here."
