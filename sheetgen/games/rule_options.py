"""Declare the options that choose among the games' rules."""

from dataclasses import dataclass
from types import SimpleNamespace

from sheetgen.core.options import option
from sheetgen.core.words import Names, Texts
from sheetgen.games import GAMES, game_in
from sheetgen.games.game import Game


def _variants() -> Texts:
    """Return each variant, with what the editor calls it."""
    return {
        variant: f"{game.title}: {variant}" for game in GAMES.values() for variant in game.variants
    }


def _optional_rules() -> Texts:
    """Return each optional rule, with what the editor says of it."""
    return {
        rule: f"For {game.title}, with the {variant} variant."
        for game in GAMES.values()
        for rule, variant in game.optional_rules.items()
    }


@dataclass(frozen=True, kw_only=True)
class RuleOptions:
    """Holds the choices. Each game takes those that are its own, and otherwise its defaults."""

    variant: str | None = option(
        "choice",
        "A variant of one game's rules. By default, each game's first.",
        choices=_variants,
        names=_variants,
    )
    optional_rule: Names = option(
        "choices",
        "An optional rule of that variant. Repeat it for several.",
        default=(),
        choices=_optional_rules,
        names=_optional_rules,
    )

    def __post_init__(self) -> None:
        for game in GAMES.values():
            for rule in self._optional_rules_of(game):
                needed = game.optional_rules[rule]
                if needed != self._variant_of(game):
                    raise ValueError(f'the optional rule "{rule}" needs the variant "{needed}"')

    def for_templates(self, name: str, terms: object) -> object:
        """Return what a game's templates reach as `game`: its helpers, and the chosen rules."""
        game = game_in(name, terms)
        return SimpleNamespace(
            **{module.__name__.rpartition(".")[2]: module for module in game.helpers},
            name=game.name,
            title=game.title,
            variant=self._variant_of(game),
            optional_rules=self._optional_rules_of(game),
        )

    def _variant_of(self, game: Game) -> str | None:
        if self.variant in game.variants:
            return self.variant
        return game.variants[0] if game.variants else None

    def _optional_rules_of(self, game: Game) -> Names:
        return tuple(rule for rule in self.optional_rule if rule in game.optional_rules)
