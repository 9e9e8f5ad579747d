"""Every answer that a seat can give, and the reasons for which one may be barred."""

from typing import Any, ClassVar, Literal

from game.engine import Option, fact, field, id_from_words
from game.games.heroes.cards.terms import Stance

Reason = Literal[
    "health",
    "mana",
    "experience",
    "trophy",
    "item",
    "glory",
    "trick",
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
    "no_room",
]
"""Why an option is barred. The first seven say what he is short of."""


class HeroesOption(Option):
    game: ClassVar[str] = "heroes"
    kinds: ClassVar[dict[str, type[Any]]] = {}
    shows_intent: ClassVar[bool] = True


@fact("pass")
class Pass(HeroesOption):
    """Decline, or do no more. What that means depends on the question."""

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
    """The hero, or the card, whose power it is."""
    number: int
    """The ability's number. Any other power has 1."""
    target: int
    """A seat, or MONSTER."""
    space: str = ""
    """The sector of a monster that is struck from a distance."""


@fact("haggle")
class Haggle(HeroesOption):
    """Offer to use a power for a fee, which he names next; or threaten to, unless he is paid."""

    source: str
    number: int
    target: int
    payer: int
    is_a_threat: bool = False


@fact("plead")
class Plead(HeroesOption):
    """Ask all his rivals for help, for a fee that he names next."""


@fact("ask_fee")
class AskFee(HeroesOption):
    """Name a bargain's price, or counter with another."""

    experience: int = 0
    item: str | None = None
    """An item or a Trick."""


@fact("agree")
class Agree(HeroesOption):
    pass


@fact("take_stance")
class TakeStance(HeroesOption):
    stance: Stance


@fact("fight_it_out")
class FightItOut(HeroesOption):
    """Take the best stance, round after round, while the win is sure and nobody meddles."""


@fact("retreat")
class Retreat(HeroesOption):
    pass


@fact("share")
class Share(HeroesOption):
    amount: int
    """The companion's part of the damage or the healing."""


@fact("accept")
class Accept(HeroesOption):
    offer: str = field(name="label")
    """The offer's key."""

    def with_ids(self) -> "Accept":
        return Accept(self.seat, id_from_words(self.offer))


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


@fact("learn")
class Learn(HeroesOption):
    card: str
    """A Talent."""


@fact("train")
class Train(HeroesOption):
    """At the level cap, spend a level's Experience on a Talent."""


@fact("buy_boon")
class BuyBoon(HeroesOption):
    card: str
    price: int


@fact("swap")
class Swap(HeroesOption):
    """Propose to give an item for one of a rival's."""

    card: str
    to: int
    wanted: str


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


Answer = (
    Pass
    | RollDie
    | Walk
    | Use
    | Haggle
    | Plead
    | TakeStance
    | FightItOut
    | Learn
    | Train
    | BuyBoon
    | Swap
    | AskFee
    | Agree
    | Retreat
    | Share
    | Accept
    | PickLock
    | AttackMonster
    | AttackHero
    | Catch
    | Equip
    | Unequip
    | Drop
    | PickUp
    | PickItem
    | PickTrophy
    | PickSeat
    | Keep
    | Buy
    | Sell
    | Give
    | Discard
)
"""Any option. The rules can offer no other."""
FreeAction = Use | Equip | Unequip | Drop | PickUp
"""What a hero may do on his turn without using up the decision."""
SectorAction = Accept | PickLock | AttackMonster | AttackHero | Catch
Preparation = Train | BuyBoon
"""What a hero may buy before he rolls for his move."""
Deal = Buy | Sell | Give | Swap | Discard
