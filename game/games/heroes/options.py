"""What Hero of Heroes asks, and every answer that a seat can give."""

from typing import Any, ClassVar, Literal

from game.engine import Option, Value, fact
from game.games.heroes.cards.effects import Effects, Offer, Roll, Trial

Topic = Literal[
    "start",  # RollDie; and here and in the next three: Use, Drop, PickUp. Equip, Unequip
    "move",  # Walk
    "act",  # Accept, PickLock, AttackMonster, AttackHero, Catch; Pass to end the turn
    "end",  # Pass; Equip, Unequip
    "fight",  # RollDie, Retreat, Use
    "react",  # Use, Haggle and Pass, for every seat that has anything to do
    "name_fee",  # AskFee
    "pay_fee",  # Agree; Pass
    "share_damage",  # Share
    "share_healing",  # Share
    "choose",  # Accept
    "advance",  # Walk, for a card's sake
    "discard",  # PickItem
    "trophy",  # PickTrophy
    "target",  # PickSeat
    "companion",  # Keep
    "pass_companion",  # PickSeat; Pass to send it away
    "trade",  # Buy, Sell, Give, Discard, Equip, Unequip; Pass
]
Reason = Literal[
    "health",
    "mana",
    "experience",
    "trophy",
    "item",
    "uses",
    "companion_down",
    "condition",
    "class",
    "not_equipment",
    "would_kill",
    "would_drain",
    "other_locks",
    "just_traded",
    "no_price",
    "too_many_items",
]
"""Why an option is barred. The first five say what he is short of."""


class HeroesOption(Option):
    game: ClassVar[str] = "heroes"
    kinds: ClassVar[dict[str, type[Any]]] = {}
    shows_intent: ClassVar[bool] = True


@fact("pass")
class Pass(HeroesOption):
    """Do no more, as the topic has it."""

    shows_intent: ClassVar[bool] = False


@fact("roll_die")
class RollDie(HeroesOption):
    shows_intent: ClassVar[bool] = False


@fact("walk")
class Walk(HeroesOption):
    path: tuple[str, ...]

    @property
    def space(self) -> str:
        return self.path[-1]


@fact("use")
class Use(HeroesOption):
    source: str
    """The hero, the item or the companion whose power it is."""
    number: int
    """An ability's. Any other power has 1."""
    target: int
    """A seat, or MONSTER."""


@fact("haggle")
class Haggle(HeroesOption):
    """Offer to use a power for a fee, which he names next."""

    source: str
    number: int
    target: int
    payer: int


@fact("ask_fee")
class AskFee(HeroesOption):
    experience: int = 0
    item: str | None = None


@fact("agree")
class Agree(HeroesOption):
    pass


@fact("retreat")
class Retreat(HeroesOption):
    pass


@fact("share")
class Share(HeroesOption):
    amount: int
    """The companion's part."""


@fact("accept")
class Accept(HeroesOption):
    label: str
    """The offer's label in English."""


@fact("pick_lock")
class PickLock(HeroesOption):
    pass


@fact("attack_monster")
class AttackMonster(HeroesOption):
    pass


@fact("attack_hero")
class AttackHero(HeroesOption):
    target: int


@fact("catch")
class Catch(HeroesOption):
    pass


@fact("equip")
class Equip(HeroesOption):
    card: str
    replaces: tuple[str, ...] = ()


@fact("unequip")
class Unequip(HeroesOption):
    card: str


@fact("drop")
class Drop(HeroesOption):
    card: str


@fact("pick_up")
class PickUp(HeroesOption):
    card: str


@fact("pick_item")
class PickItem(HeroesOption):
    card: str


@fact("pick_trophy")
class PickTrophy(HeroesOption):
    card: str


@fact("pick_seat")
class PickSeat(HeroesOption):
    target: int


@fact("keep")
class Keep(HeroesOption):
    card: str


@fact("buy")
class Buy(HeroesOption):
    card: str
    price: int


@fact("sell")
class Sell(HeroesOption):
    card: str
    price: int


@fact("give")
class Give(HeroesOption):
    card: str
    to: int


@fact("discard")
class Discard(HeroesOption):
    card: str


_FOLLOW_UPS: tuple[Topic, ...] = (
    *("name_fee", "share_healing", "choose", "advance", "discard", "trophy"),
    *("target", "companion", "pass_companion"),
)


class Question(Value):
    topic: Topic
    seat: int
    """Who is asked. In a reaction window, whose roll, hit or decision it is."""
    cause: str = ""
    amount: int = 0
    """Damage or healing to share."""
    offers: tuple[Offer, ...] = ()
    """What the labels of `Accept` stand for."""
    stakes: Trial | Roll | None = None
    """What hangs on the die."""
    effects: Effects = ()
    """What happens to the seat that is picked."""
    later: Effects = ()
    """What the card does to him after this roll, hit or choice, however that goes."""
    deal: Haggle | None = None
    fee: AskFee | None = None
    meddlers: tuple[int, ...] = ()
    """Who has already acted in this window."""

    def offer(self, label: str) -> Offer:
        return next(offer for offer in self.offers if offer.label.en == label)

    @property
    def is_follow_up(self) -> bool:
        """Whether it carries on an action, and is undone with it."""
        return self.topic in _FOLLOW_UPS
