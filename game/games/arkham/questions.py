"""What Arkham Gates asks: one struct for each question, joined in the union `Question`.

A question's base class says whether it carries on an action, and which options answer it.
To add one, put it in the union; mypy then names each match that lacks a case for it.
"""

from collections.abc import Sequence
from typing import ClassVar, Generic, TypeVar, cast

from game.engine import Option, Value
from game.games.arkham import options as op
from game.games.arkham.cards.effects import Effects, Offer
from game.games.arkham.cards.terms import Vital

_O = TypeVar("_O", bound=op.ArkhamOption)

UpkeepOption = op.SetSliders | op.Use | op.RepayLoan | op.GiveEvidence | op.Trade | op.Retire
MoveOption = op.Walk | op.Drive | op.Fetch | op.BreakJail | op.Use | op.Trade | op.Pass
JourneyOption = op.Use | op.Trade | op.Pass
TradeOption = op.Give | op.Take | op.Pass
MonstersOption = op.Fight | op.Evade | op.Pass
CombatOption = op.Attack | op.Wield | op.Release | op.Use | op.Flee | op.Shield | op.WorkRite
CheckOption = op.SpendClue | op.Use | op.Pass
GateOption = op.Close | op.Use | op.Pass
VisitOption = op.Accept | op.HaveEncounter
TrophyOption = op.PickMonsterTrophy | op.PickGateTrophy
DiscardOption = op.PickCard | TrophyOption


class AnsweredBy(Value, Generic[_O]):
    """A question to one seat, which options of the given types answer."""

    seat: int

    def narrow(self, options: Sequence[Option]) -> Sequence[_O]:
        """Return a decision's options with the types that this question declares."""
        return cast("Sequence[_O]", options)


class Standalone(AnsweredBy[_O]):
    """A question whose answer is undone by itself."""

    is_follow_up: ClassVar[bool] = False


class FollowUp(AnsweredBy[_O]):
    """A question that carries on an action, and is undone with it."""

    is_follow_up: ClassVar[bool] = True


# Upkeep and Movement


class Prepare(Standalone[op.SetSliders]):
    """Where a new investigator's sliders start."""

    topic = "prepare"


class Upkeep(Standalone[UpkeepOption]):
    """What to do at Upkeep. Setting the sliders ends it."""

    topic = "upkeep"
    focus: int


class Reappear(Standalone[op.PickSpace]):
    """Where an investigator who was lost comes back."""

    topic = "reappear"


class Move(Standalone[MoveOption]):
    """Where to go in town. `Pass` stays."""

    topic = "move"
    has_arrived: bool = False
    """Whether no destination is left to pick."""


class Journey(Standalone[JourneyOption]):
    """What to do before going on through an Other World."""

    topic = "journey"


class Linger(Standalone[op.Trade | op.Pass]):
    """Whether to trade once the move is over."""

    topic = "linger"


class WayBack(Standalone[op.PickSpace]):
    """Which gate to return by."""

    topic = "way_back"


class Fork(Standalone[op.PickSpace]):
    """Which world of a Split gate to enter. Each option is a world's first area."""

    topic = "fork"


class Trade(FollowUp[TradeOption]):
    """What changes hands next."""

    topic = "trade"
    partner: int


# Monsters and dice


class Monsters(Standalone[MonstersOption]):
    """Which monster to fight or evade."""

    topic = "monsters"
    is_leaving: bool = False
    """Whether he is on his way elsewhere, so that a fight would end his move here."""
    may_pass: bool = False
    """Whether he may leave them alone, as on the turn of his return."""


class Combat(Standalone[CombatOption]):
    """What to do in a round of combat."""

    topic = "combat"
    foe: str


class Check(Standalone[CheckOption]):
    """Whether to help a check that has fallen short. `Pass` lets the dice stand."""

    topic = "check"
    gains: Effects = ()
    """What follows if it is passed."""
    risks: Effects = ()
    """What follows if it is failed."""


class Ward(Standalone[op.Use | op.Pass]):
    """Whether to ward off a loss of Sanity or Stamina."""

    topic = "ward"
    cause: str
    amount: int
    vital: Vital


class Scar(Standalone[op.TakeScar | op.Pass]):
    """Whether one who has collapsed takes a scar. `Pass` takes the usual loss."""

    topic = "scar"
    vital: Vital
    card: str | None
    """The scar, or None if he must draw it unseen."""


# Encounters


class Task(Standalone[op.TryTask | op.Pass]):
    """Whether to try a Rumor's task."""

    topic = "task"
    rumor: str


class Pursue(Standalone[op.TryTask | op.Pass]):
    """Whether to try the task of his personal story."""

    topic = "pursue"
    story: str


class Visit(Standalone[VisitOption]):
    """Whether to have an encounter at a location, or take one of its services."""

    topic = "visit"
    cause: str
    """The location."""
    offers: tuple[Offer, ...]


class Gate(Standalone[GateOption]):
    """How to close an explored gate."""

    topic = "gate"
    space: str


class Seal(Standalone[op.Seal | op.Pass]):
    """Whether to seal the gate that has just been closed."""

    topic = "seal"
    space: str
    clues: int


# What a card asks. `cause` is the card, monster, place or rule that asks.


class Choose(FollowUp[op.Accept]):
    """Which of a card's offers to take."""

    topic = "choose"
    cause: str
    offers: tuple[Offer, ...]


class Keep(FollowUp[op.PickCard]):
    """Which of the drawn cards to keep."""

    topic = "keep"
    count: int
    """How many are still to be picked."""


class Shop(FollowUp[op.Buy | op.Pass]):
    """Which of the cards on show to buy."""

    topic = "shop"


class Discard(FollowUp[DiscardOption]):
    """Which card or trophy to give up."""

    topic = "discard"
    cause: str
    count: int
    """How many are still to be picked."""


class Trophy(FollowUp[TrophyOption]):
    """Which trophy to pay with."""

    topic = "trophy"
    owed: int
    """The toughness that is still to be paid."""


class Destination(FollowUp[op.PickSpace]):
    """Where a card moves him."""

    topic = "destination"
    cause: str


class Target(FollowUp[op.PickSeat]):
    """Which investigator the effects happen to."""

    topic = "target"
    cause: str
    effects: Effects


class Banish(FollowUp[op.PickMonster]):
    """Which monster returns to the cup."""

    topic = "banish"
    cause: str


class CloseGate(FollowUp[op.PickSpace]):
    """Which gate a card closes."""

    topic = "close_gate"
    cause: str


# What the first player settles for the team


class ClueTaker(Standalone[op.PickSeat]):
    """Who takes the clues that have appeared where several investigators stand."""

    topic = "clue_taker"
    space: str


class Surge(Standalone[op.PickSpace]):
    """Which gate gets one monster more in a surge."""

    topic = "surge"


class Prey(Standalone[op.PickSpace]):
    """Where a hunting monster goes, on a tie."""

    topic = "prey"
    kind: str


class GateOrder(Standalone[op.PickSpace]):
    """Which Moving gate goes next."""

    topic = "gate_order"


class MakeRoom(Standalone[op.PickMonster]):
    """Which monster goes to the Outskirts, to make room for a Monstrous gate's monster."""

    topic = "make_room"


Question = (
    Prepare
    | Upkeep
    | Reappear
    | Move
    | Journey
    | Linger
    | WayBack
    | Fork
    | Trade
    | Monsters
    | Combat
    | Check
    | Ward
    | Scar
    | Task
    | Pursue
    | Visit
    | Gate
    | Seal
    | Choose
    | Keep
    | Shop
    | Discard
    | Trophy
    | Destination
    | Target
    | Banish
    | CloseGate
    | ClueTaker
    | Surge
    | Prey
    | GateOrder
    | MakeRoom
)


def offer_of(question: Visit | Choose, option: op.Accept) -> Offer:
    """Return the offer that the option accepts."""
    return next(offer for offer in question.offers if offer.key == option.offer)
