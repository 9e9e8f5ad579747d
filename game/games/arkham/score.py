"""How well a won game was won."""

from typing import Literal

from game.games.arkham.state import ArkhamState

ScoreLine = Literal[
    "doom_track", "terror", "loans", "signs", "gate_trophies", "monster_trophies", "survivors"
]


def score(state: ArkhamState) -> dict[ScoreLine, int]:
    """Return the points of each line; the score is their sum."""
    sheets = state.sheets
    living = [sheet for sheet in sheets if sheet.absence != "devoured"]
    return {
        "doom_track": state.doom_track,
        "terror": -state.terror,
        "loans": -sum("loan" in sheet.statuses or sheet.defaulted for sheet in living),
        "signs": -state.signs_used,
        "gate_trophies": sum(len(sheet.gate_trophies) for sheet in sheets),
        "monster_trophies": sum(len(sheet.monster_trophies) for sheet in sheets) // 3,
        "survivors": sum(sheet.sanity > 0 for sheet in living),
    }


def honoured_seat(state: ArkhamState) -> int:
    """Return who gets the honorary title: by gate trophies, then monsters, then turn order."""
    ranked = state.in_turn_order()
    return max(ranked, key=lambda each: (len(each.gate_trophies), len(each.monster_trophies))).seat
