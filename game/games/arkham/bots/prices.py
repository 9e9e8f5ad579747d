"""The prices on which the levels differ. The unit is one clue, as the normal bot values it."""

from game.engine import Value
from game.games.arkham.bots import weights as w


class Prices(Value):
    """The prices that every level has. The defaults are the normal bot's."""

    patience: float = 0.7
    """The share of an errand's worth that is left after a round's wait."""
    left_to_another: float = 0.55
    """The share of an errand's worth that is left when somebody else is better placed for it."""
    encounter_trust: float = 0.8

    clue: float = w.CLUE
    clue_momentum: float = 0.12
    """Clues cannot be traded, so each is worth more to one who already has some."""
    enough_to_seal: float = 1.0
    dollar: float = w.DOLLAR
    points: float = 1.0
    """A factor on the usual worth of Sanity and Stamina."""
    collapse: float = 2.5
    peril: float = 1.0
    """A factor on the usual chance of collapsing in an Other World."""
    blessing: float = w.STATUS["blessed"]
    sign: float = 9.5
    winning_trophy: float = 3.5
    """A gate trophy that the team needs in order to win by closing every gate."""

    doom: float = w.DOOM
    monsters: float = 1.0
    """A factor on the usual worth of one monster fewer."""
    seal: float = w.SEAL
    seal_per_mythos_share: float = 20.0
    """Added to a seal's worth, times the share of Mythos cards that name the place."""
    closing: float = 1.0
    last_gates: float = 1.0
    """A factor on what is usually added when closing all the gates would win."""

    arming: float = 2.0
    """How much more weapons, allies and blessings are worth when the battle is certain."""


class HardPrices(Prices):
    """The common prices, and those of the things that only the hard bot foresees."""

    hit: float = 0.7
    """The worth of a hit, when the battle is as likely to be won as the race for the gates."""
    dearest_hit: float = 2.5
    dearest_hit_in_acts: float = 0.15
    hits_per_dollar: float = 0.15
    last_seals: float = 12.0
    """Added for the seal that would win, and in part for those just before."""
    wariness: float = 0.7
    """A factor on the harm of the monsters that may come upon him."""
    reopening: float = 20.0
    """Taken off an unsealed closing, times the share of Mythos cards that name the place."""


NORMAL = Prices()
EASY = Prices(closing=6, peril=0, arming=0)
HARD = HardPrices(
    patience=0.73,
    encounter_trust=0.9,
    clue_momentum=0.1,
    enough_to_seal=1.4,
    sign=10,
    winning_trophy=4.2,
    monsters=0.85,
    seal=6,
    seal_per_mythos_share=55,
    closing=2.2,
    arming=0.7,
)
"""The hard bot's prices, set by hand along the slopes that tools/fit_arkham.py gives."""
