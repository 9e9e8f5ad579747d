"""The chance of winning before the Ancient One wakes. tools/fit_arkham.py fits it to self-play."""

from math import exp, log

from game.games.arkham.bots.outlook import Outlook

LOG_ODDS = {
    "constant": -9.18,
    "seals": 0.47,
    "omens_sealed": 4.11,
    "log_doom_left": 2.17,
    "gates": -0.34,
    "omens_open": 1.11,
    "seals_under_way": 0.48,
    "clues": 0.04,
    "signs": 0.92,
    "log_team": 2.13,
}
"""What one more of each feature adds to the log odds of winning."""


def features(outlook: Outlook) -> dict[str, float]:
    """Return the features of the position. No trade of items changes any of them."""
    state = outlook.state
    return {
        "constant": 1,
        "seals": len(state.seals),
        "omens_sealed": sum(map(outlook.mythos_share, state.seals)),
        "log_doom_left": log(max(1, state.doom_track - state.doom)),
        "gates": len(state.gates),
        "omens_open": sum(map(outlook.mythos_share, state.gates)),
        "seals_under_way": outlook.seals_under_way,
        "clues": sum(min(each.clues, outlook.seal_cost(each) + 3) for each in state.sheets),
        "signs": outlook.signs,
        "log_team": log(outlook.team_size),
    }


def race_chance(outlook: Outlook) -> float:
    return logistic(sum(LOG_ODDS[name] * amount for name, amount in features(outlook).items()))


def logistic(log_odds: float) -> float:
    return 1 / (1 + exp(-log_odds))
