"""What the team has agreed on: orders given to a seat, and what a seat has claimed for itself."""

from typing import Literal

from game.engine import Value

AimKind = Literal[
    "seal",
    "close",
    "hunt",
    "clear",  # a space, of all its monsters
    "gather",
    "quell",  # the Rumor
    "heal",
    "buy",
    "bring",
    "go",
    "wait",  # for a round
    "hold",  # until the giver is out of an Other World
]
Obstacle = Literal[
    "battle",
    "absent",
    "no_gate",
    "no_seal",
    "few_clues",
    "no_monster",
    "out_of_reach",
    "no_clues",
    "no_rumor",
    "unhurt",
    "no_money",
    "no_card",
    "no_trade",
    "gate_there",
    "shut",
    "no_way",
    "there",
    "abroad",
    "giver_gone",
]
"""Why an order cannot be carried out, as the board stands."""
OrderEnd = Literal[
    Obstacle,
    "done",
    "withdrawn",
    "replaced",
    "claimed",
    "fell",
    "unsealed",
    "nothing_bought",
    "never_left",
    "game_over",
]


class Aim(Value):
    """Something to be done, and what to."""

    kind: AimKind
    space: str = ""
    monster: int | None = None
    name: str = ""
    """The kind of the monster to hunt, the card to bring, the Rumor, or the vital to restore."""

    @property
    def is_at_a_gate(self) -> bool:
        return self.kind in ("seal", "close")

    def as_a_claim(self) -> "Aim":
        """Return the claim to the same thing. A claim to a gate does not say how it is shut."""
        return Aim("close", self.space) if self.is_at_a_gate else self


class Order(Value):
    seat: int
    """Who is to carry it out."""
    by: int
    aim: Aim
    until: int = 0
    """The round of the move that a waiting order waits out: his own, or the giver's."""


class Claim(Value):
    seat: int
    aim: Aim
