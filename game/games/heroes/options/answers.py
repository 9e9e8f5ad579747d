"""Every answer that a seat can give, and the reasons for which one may be barred."""

from typing import Any, ClassVar, Literal

from game.engine import Option, fact, field, id_from_words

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
    """The hero, the item or the companion whose power it is."""
    number: int
    """The ability's number. Any other power has 1."""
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
Deal = Buy | Sell | Give | Discard
