"""A roster's columns can be headed with what our translations call the stats."""

from sheetgen.games.rosters import by_heading

_STATS = {
    "might": "kraft, vigor, vigueur, vigore, krzepa",
    "spirit": "geist, espíritu, esprit, spirito, duch, espírito",
    "grace": "anmut, gracia, grâce, grazia, gracja, graça",
    "intellect": "verstand, intelecto, intelletto, intelekt",
}


def stat_headings() -> dict[str, str]:
    return by_heading(_STATS)
