"""Declare what every game's records start from. The shared pages rely on nothing else."""

from typing import Any

from sheetgen.core.words import Texts
from sheetgen.printing.text.styled import StyledText
from sheetgen.records.labelled import LabelledValues
from sheetgen.records.pictures import PORTRAIT, Picture
from sheetgen.records.record import Key, frozen_model, key
from sheetgen.records.scalars import (
    COPIES,
    FLAG,
    FLAG_ON,
    LANGUAGE,
    NAME,
    PROSE,
    TEXT,
    OrDice,
    TableNames,
    Text,
)

A_PICTURE = "a PNG, JPEG or WebP in this file's folder"
MARKDOWN = Key(FLAG_ON, "whether **bold**, *italic*, ## headings and - lists are read as such")
CREDIT = Key(Text(300), "whose words these are, and their license; it prints at the foot")
TABLES = Key(TableNames(), "the tables whose packets get it; every table if not given")


def markdown() -> Any:
    """Declare the field `markdown`, which any document's model can have."""
    return key(MARKDOWN.shape, MARKDOWN.about, None)


@frozen_model
class BaseCharacter:
    name: str = key(NAME, "what they are called")
    pronouns: str = key(NAME, "such as she/they", "")
    player: str = key(TEXT, "who plays them", "")
    portrait: Picture | None = key(PORTRAIT, A_PICTURE, None)
    details: Texts = key(
        LabelledValues(TEXT),
        "your own labelled fields; an empty one is a line for pencil",
        dict,
    )
    notes: str = key(PROSE, "anything else", "")
    table: str = key(NAME, "the table that they sit at", "")
    gm: str = key(NAME, "who runs that table", "", label="GM")
    large_print: bool | None = key(FLAG, "whether their own pages are in large print", None)
    language: str | None = key(LANGUAGE, "the language of their own pages", None)
    markdown: bool | None = markdown()
    credit: str = key(CREDIT.shape, CREDIT.about, "")

    @property
    def role(self) -> StyledText:
        """Say in a line who they are, for covers, menus and the overview."""
        return ()


@frozen_model
class Titled:
    name: str = key(NAME, "what it is called")

    @property
    def title(self) -> str:
        """Return what heads its card."""
        return self.name


@frozen_model
class BaseCreature(Titled):
    count: int = key(OrDice(COPIES), "how many there are, or a die to roll for that", 1)
    notes: str = key(PROSE, "anything else", "", aliases=("note",))


@frozen_model
class BaseFoe(BaseCreature):
    image: Picture | None = key(PORTRAIT, A_PICTURE, None, after="count")


@frozen_model
class OnACard:
    """Holds the keys that an item also has where it is printed by itself."""

    image: Picture | None = key(PORTRAIT, A_PICTURE, None)
    count: int = key(COPIES, "how many cards to print", 1)
