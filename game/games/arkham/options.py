"""What Arkham Gates asks, and every answer that a seat can give."""

from typing import Any, ClassVar, Literal

from game.engine import Option, Value, fact
from game.games.arkham.cards.effects import Effects, Offer
from game.games.arkham.cards.terms import Vital
from game.games.arkham.state import Stops

Topic = Literal[
    "prepare",  # SetSliders, anywhere
    "upkeep",  # SetSliders, which ends it; Use; RepayLoan; GiveEvidence
    "reappear",  # PickSpace, after being lost
    "move",  # Walk, Drive, Fetch, Use, Trade; Pass to stay
    "journey",  # Use, Trade; Pass to go on through the Other World
    "linger",  # Trade; Pass to be done
    "way_back",  # PickSpace: the gate to return by
    "trade",  # Give, Take; Pass to be done
    "monsters",  # Evade, Fight; Pass, on the turn of a return
    "combat",  # Attack, Wield, Release, Use, Flee
    "check",  # SpendClue, Use; Pass to let the dice stand
    "ward",  # Use; Pass to suffer the loss
    "task",  # TryTask; Pass
    "visit",  # HaveEncounter, Accept
    "gate",  # Close, Use; Pass
    "seal",  # Seal; Pass
    "choose",  # Accept
    "keep",  # PickCard
    "shop",  # Buy; Pass
    "discard",  # PickCard
    "trophy",  # PickMonsterTrophy, PickGateTrophy
    "destination",  # PickSpace
    "target",  # PickSeat
    "clue_taker",  # PickSeat
    "banish",  # PickMonster
    "close_gate",  # PickSpace
    "surge",  # PickSpace: a gate that gets one monster more
    "prey",  # PickSpace: where a monster goes, on a tie
    "fork",  # PickSpace: the first area of either world of a Split gate
    "gate_order",  # PickSpace: the Moving gate that goes next
    "make_room",  # PickMonster: who goes to the Outskirts, for a Monstrous gate's monster
]
Reason = Literal[
    "money",
    "clues",
    "sanity",
    "stamina",
    "moves",
    "trophies",
    "exhausted",
    "condition",
    "pointless",
    "forbidden",
    "delayed",
    "hands",
    "immune",
    "too_tough",
    "ambush",
    "committed",
    "stable",
]
"""Why an option is barred. The first six say what he is short of."""


_FOLLOW_UPS: tuple[Topic, ...] = (
    *("trade", "choose", "keep", "shop", "discard", "trophy"),
    *("destination", "target", "banish", "close_gate"),
)


class Question(Value):
    topic: Topic
    seat: int
    cause: str = ""
    """The card, monster, place or rule that asks."""
    amount: int = 0
    """What is at stake or still owed: points to lose, cards to pick, toughness or clues to pay."""
    vital: Vital | None = None
    partner: int | None = None
    offers: tuple[Offer, ...] = ()
    """What the labels of `Accept` stand for."""
    gains: Effects = ()
    """What follows a passed check, or happens to the seat that is picked."""
    risks: Effects = ()
    """What follows a failed check."""
    is_leaving: bool = False
    """Of monsters: he is on his way elsewhere, and a fight would end his move here."""
    has_arrived: bool = False
    """Of a move: no destination is left to pick."""

    def offer(self, label: str) -> Offer:
        return next(offer for offer in self.offers if offer.label.en == label)

    @property
    def is_follow_up(self) -> bool:
        """Whether it carries on an action, and is undone with it."""
        return self.topic in _FOLLOW_UPS


class ArkhamOption(Option):
    game: ClassVar[str] = "arkham"
    kinds: ClassVar[dict[str, type[Any]]] = {}


@fact("pass")
class Pass(ArkhamOption):
    """Do no more: stay, decline or be done, as the topic has it."""


@fact("set_sliders")
class SetSliders(ArkhamOption):
    stops: Stops


@fact("use")
class Use(ArkhamOption):
    """The power of a card, or of the investigator himself."""

    card: str


@fact("repay_loan")
class RepayLoan(ArkhamOption):
    pass


@fact("give_evidence")
class GiveEvidence(ArkhamOption):
    """One clue towards the raid, in the district where he stands."""


@fact("walk")
class Walk(ArkhamOption):
    """A step of the path may be by train, and the last by boat: see `routes.passage`."""

    path: tuple[str, ...]
    fare: int = 0

    @property
    def space(self) -> str:
        return self.path[-1]


@fact("drive")
class Drive(ArkhamOption):
    space: str


@fact("fetch")
class Fetch(ArkhamOption):
    """Send the boat for another investigator."""

    target: int
    fare: int


@fact("trade")
class Trade(ArkhamOption):
    partner: int


@fact("give")
class Give(ArkhamOption):
    card: str | None
    """None is a dollar."""


@fact("take")
class Take(ArkhamOption):
    card: str | None
    """None is a dollar."""


@fact("evade")
class Evade(ArkhamOption):
    monster: int


@fact("fight")
class Fight(ArkhamOption):
    monster: int


@fact("attack")
class Attack(ArkhamOption):
    weapons: tuple[str, ...]
    """What he holds in the hands that his wielded spells and weapons leave free."""


@fact("wield")
class Wield(ArkhamOption):
    """Pay for a spell or another weapon that has a cost."""

    card: str


@fact("release")
class Release(ArkhamOption):
    card: str


@fact("flee")
class Flee(ArkhamOption):
    pass


@fact("spend_clue")
class SpendClue(ArkhamOption):
    pass


@fact("try_task")
class TryTask(ArkhamOption):
    pass


@fact("have_encounter")
class HaveEncounter(ArkhamOption):
    pass


@fact("accept")
class Accept(ArkhamOption):
    label: str
    """The offer's label in English."""


@fact("close")
class Close(ArkhamOption):
    skill: Literal["lore", "fight"]


@fact("seal")
class Seal(ArkhamOption):
    pass


@fact("buy")
class Buy(ArkhamOption):
    card: str
    price: int


@fact("pick_card")
class PickCard(ArkhamOption):
    card: str


@fact("pick_monster_trophy")
class PickMonsterTrophy(ArkhamOption):
    kind: str


@fact("pick_gate_trophy")
class PickGateTrophy(ArkhamOption):
    marker: str


@fact("pick_space")
class PickSpace(ArkhamOption):
    space: str


@fact("pick_seat")
class PickSeat(ArkhamOption):
    target: int


@fact("pick_monster")
class PickMonster(ArkhamOption):
    monster: int
