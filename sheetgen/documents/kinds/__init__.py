"""List the kinds. Another kind of document is a module here, and an entry below."""

from sheetgen.documents.kind import Kind
from sheetgen.documents.kinds.character import CharacterKind
from sheetgen.documents.kinds.encounter import EncounterKind
from sheetgen.documents.kinds.foes import FoesKind
from sheetgen.documents.kinds.hack import HackKind
from sheetgen.documents.kinds.handout import HandoutKind
from sheetgen.documents.kinds.items import ItemsKind
from sheetgen.documents.kinds.pregens import PregensKind

# Of two markers in one document, the later kind's counts: an encounter has `foes` too.
KINDS: dict[str, type[Kind]] = {
    kind.name: kind
    for kind in (
        CharacterKind,
        FoesKind,
        HandoutKind,
        ItemsKind,
        EncounterKind,
        HackKind,
        PregensKind,
    )
}
DEFAULT_KIND = CharacterKind
