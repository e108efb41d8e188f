"""The table of kinds. Another kind of document is a module here, and an entry below."""

from sheetgen.documents.kind import Kind
from sheetgen.documents.kinds.character import CharacterKind
from sheetgen.documents.kinds.foes import FoesKind
from sheetgen.documents.kinds.handout import HandoutKind

KINDS: dict[str, type[Kind]] = {kind.name: kind for kind in (CharacterKind, FoesKind, HandoutKind)}
DEFAULT_KIND = CharacterKind
