"""Items and Trophies changing hands."""

from typing import ClassVar

from game.engine import fact
from game.engine.piles import without
from game.games.heroes.events.base import HeroesEvent, change_sector, put_in, take_from
from game.games.heroes.state import HeroesState, PileName


@fact("item_gained")
class ItemGained(HeroesEvent):
    seat: int
    card: str
    pile: PileName
    cause: str

    def apply(self, state: HeroesState) -> None:
        take_from(state, self.pile, self.card)
        state.sheets[self.seat].inventory += (self.card,)


@fact("gift_missed")
class GiftMissed(HeroesEvent):
    """The item or the companion that a card names for him has been taken already."""

    seat: int
    card: str
    cause: str


@fact("item_discarded")
class ItemDiscarded(HeroesEvent):
    """An item goes back in the box. Of two copies, it is the one that is not equipped."""

    seat: int
    card: str
    cause: str

    def apply(self, state: HeroesState) -> None:
        sheet = state.sheets[self.seat]
        if self.card in sheet.inventory:
            sheet.inventory = without(sheet.inventory, self.card)
        else:
            sheet.equipped = without(sheet.equipped, self.card)
        put_in(state, "box", self.card)


@fact("item_equipped")
class ItemEquipped(HeroesEvent):
    seat: int
    card: str
    replaced: tuple[str, ...]

    def apply(self, state: HeroesState) -> None:
        sheet = state.sheets[self.seat]
        for item in self.replaced:
            sheet.equipped = without(sheet.equipped, item)
        sheet.inventory = without(sheet.inventory, self.card) + self.replaced
        sheet.equipped += (self.card,)


@fact("item_unequipped")
class ItemUnequipped(HeroesEvent):
    seat: int
    card: str

    def apply(self, state: HeroesState) -> None:
        sheet = state.sheets[self.seat]
        sheet.equipped = without(sheet.equipped, self.card)
        sheet.inventory += (self.card,)


@fact("item_dropped")
class ItemDropped(HeroesEvent):
    seat: int
    card: str
    space: str

    def apply(self, state: HeroesState) -> None:
        sheet = state.sheets[self.seat]
        sheet.inventory = without(sheet.inventory, self.card)
        change_sector(state, self.space, items=(*state.sectors[self.space].items, self.card))


@fact("loot_left")
class LootLeft(HeroesEvent):
    """A monster that was killed from a distance leaves a Loot card where it lay."""

    card: str
    space: str

    def apply(self, state: HeroesState) -> None:
        take_from(state, "loot", self.card)
        change_sector(state, self.space, items=(*state.sectors[self.space].items, self.card))


@fact("item_picked_up")
class ItemPickedUp(HeroesEvent):
    seat: int
    card: str
    space: str

    def apply(self, state: HeroesState) -> None:
        change_sector(state, self.space, items=without(state.sectors[self.space].items, self.card))
        state.sheets[self.seat].inventory += (self.card,)


@fact("item_passed")
class ItemPassed(HeroesEvent):
    """An item changes hands as a gift, as a fee, or by theft."""

    seat: int
    to: int
    card: str
    cause: str

    def apply(self, state: HeroesState) -> None:
        giver, taker = state.sheets[self.seat], state.sheets[self.to]
        giver.inventory = without(giver.inventory, self.card)
        taker.inventory += (self.card,)
        if state.phase == "trade":
            taker.traded += (self.card,)


@fact("item_bought")
class ItemBought(HeroesEvent):
    seat: int
    card: str
    price: int

    def apply(self, state: HeroesState) -> None:
        take_from(state, "dealer", self.card)
        sheet = state.sheets[self.seat]
        sheet.experience -= self.price
        sheet.inventory += (self.card,)
        sheet.traded += (self.card,)


@fact("item_sold")
class ItemSold(HeroesEvent):
    seat: int
    card: str
    price: int

    def apply(self, state: HeroesState) -> None:
        sheet = state.sheets[self.seat]
        sheet.inventory = without(sheet.inventory, self.card)
        sheet.experience += self.price
        put_in(state, "dealer", self.card)


@fact("swap_answered")
class SwapAnswered(HeroesEvent):
    shows_intent: ClassVar[bool] = True
    seat: int
    """Who was asked."""
    asker: int
    offered: str
    wanted: str
    agreed: bool


@fact("trophy_escaped")
class TrophyEscaped(HeroesEvent):
    """A Trophy that the goal counts has gone back into the Milestone deck."""

    seat: int
    card: str

    def apply(self, state: HeroesState) -> None:
        sheet = state.sheets[self.seat]
        sheet.trophies = without(sheet.trophies, self.card)
        put_in(state, "milestones", self.card)


@fact("trophy_spent")
class TrophySpent(HeroesEvent):
    seat: int
    card: str
    cause: str

    def apply(self, state: HeroesState) -> None:
        sheet = state.sheets[self.seat]
        sheet.trophies = without(sheet.trophies, self.card)
        put_in(state, "box", self.card)
