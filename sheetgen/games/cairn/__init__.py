"""Define Cairn with soulslike defense: fight back, dodge, block or parry."""

from dataclasses import replace
from functools import cache, partial

from sheetgen.games.cairn import (
    attack_types,
    damage,
    defense,
    kettlewright,
    listing,
    odds,
    panel,
    rules,
    sheet,
    together,
    warden,
    weapons,
)
from sheetgen.games.cairn.character import character_record, gauges, house_rules
from sheetgen.games.cairn.foe import (
    CreatureRecord,
    Foe,
    only_names,
)
from sheetgen.games.cairn.generate import scores
from sheetgen.games.cairn.hack_starters import starters
from sheetgen.games.cairn.items import item_record
from sheetgen.games.cairn.parsing import vocabulary_of
from sheetgen.games.cairn.terms import CAIRN_TERMS, Terms
from sheetgen.games.game import Game, ListFormat


@cache
def cairn_in(terms: Terms) -> Game:
    """Make the game with these attributes and words."""
    vocabulary = vocabulary_of(terms)
    game = Game(
        name="cairn",
        title="Cairn",
        package=__name__,
        terms=terms,
        character=character_record(vocabulary),
        foe=CreatureRecord(Foe, "a foe", vocabulary),
        foe_list=ListFormat(
            {"types": attack_types.KEY},
            (attack_types.give_types, attack_types.warn_of_untyped),
            attack_types.names_to_type,
        ),
        item_card=item_record(vocabulary, is_a_card=True),
        encounter=ListFormat(
            {"together": together.KEY}, (only_names, together.names_attacks), together.choices
        ),
        foreign_headings=vocabulary.foreign_labels,
        scores=partial(scores, terms),
        gauges=partial(gauges, terms),
        house_rules=house_rules,
        helpers=(damage, defense, listing, odds, panel, rules, sheet, together, warden, weapons),
        convert_export=kettlewright.convert_export,
        variants=defense.VARIANTS,
        optional_rules=defense.OPTIONAL_RULES,
    )
    return _as_a_hack(game, terms) if terms.hack else game


def _as_a_hack(game: Game, terms: Terms) -> Game:
    game = replace(
        game,
        title=terms.hack,
        starters=starters(terms),
        more_styles=("cairn/hack/theme.css", "cairn/hack/style.css"),
    )
    if terms.has_cairns_rules:
        return game
    return replace(
        game,
        foe_list=ListFormat(game.foe_list.keys, (attack_types.give_types,)),
        variants=(defense.NONE,),
        optional_rules={},
        has_rules=bool(terms.own_rules),
        pages_instead=dict.fromkeys(("reference", "screen"), "own-rules"),
    )


CAIRN = cairn_in(CAIRN_TERMS)
