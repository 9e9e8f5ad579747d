"""What a click on one of a person's items would do at this moment, or why it would do nothing."""

from collections.abc import Callable
from functools import partial
from typing import Literal, NamedTuple

from game.engine import Menu, Option
from game.heroes.options import Discard, Equip, Give, HeroesOption, PickItem, Sell, Unequip
from game.heroes.rules.equipment import add_changes
from game.heroes.state import Sheet
from game.text.grammar import sentence
from game.text.wording import Label
from game.ui.heroes.showing import Showing

Verb = Literal["discard", "trade", "use", "equip", "unequip"]


class ItemAction(NamedTuple):
    words: str
    """What the click does, or why there is none."""
    click: Callable[[], object] | None = None
    verb: Verb | None = None


class ItemActions:
    """For one hero's items, in one frame."""

    def __init__(self, showing: Showing, sheet: Sheet) -> None:
        self._showing, self._sheet = showing, sheet
        self._changes: Menu[HeroesOption] = Menu()
        add_changes(self._changes, showing.position, sheet)

    def on_click(self, card: str, is_worn: bool) -> ItemAction:
        showing, say, seat = self._showing, self._showing.say, self._sheet.seat
        if pick := showing.moment.taking(PickItem(seat, card)):
            return ItemAction(say("Click to part with it."), pick, "discard")
        if showing.state.phase == "trade" and not is_worn:
            return self._trade(card)
        item, change = showing.position.catalogue.items[card], self.change(card, is_worn)
        has_power = item.power and (is_worn or item.power.discard)
        if change.click or not has_power:
            return change
        uses = showing.uses_of(seat, card, 1)
        if len(uses) == 1:
            words = showing.warned(Label("", say("Click to use it.")), uses[0]).detail
            return ItemAction(words, showing.moment.taking(uses[0]), "use")
        is_for_using = uses or item.type == "potion"
        return ItemAction(showing.why_no_use(seat, card, 1)) if is_for_using else change

    def change(self, card: str, is_worn: bool, instead_of: str | None = None) -> ItemAction:
        """Return the action that takes it off, or equips it, if possible in place of that item."""
        showing, say = self._showing, self._showing.say

        def is_meant(option: Option) -> bool:
            kind = Unequip if is_worn else Equip
            return isinstance(option, kind) and getattr(option, "card", "") == card

        ways = list(filter(is_meant, self._changes.options))
        aimed = [it for it in ways if isinstance(it, Equip) and instead_of in it.replaces] or ways
        if not ways:
            barred = [each for each in self._changes.barred if is_meant(each.option)]
            if barred:
                return ItemAction(sentence(showing.words.reason(barred[0])))
            return ItemAction(say("Another of these is already worn."))
        if not (take := showing.moment.taking(aimed[0])):
            return ItemAction(self._why_no_change())
        if len(aimed) > 1:
            return ItemAction(say("Both slots are full: drag it onto the one to replace."))
        if is_worn:
            return ItemAction(say("Click to put it away."), take, "unequip")
        return ItemAction(say("Click to equip it."), take, "equip")

    def _why_no_change(self) -> str:
        say, state = self._showing.say, self._showing.state
        if state.phase == "trade":
            return say("Wait for your turn at the stall.")
        if state.fight and self._sheet.seat in (state.fight.attacker, state.fight.defender):
            return say("Equipment cannot be changed in a fight.")
        if state.acting == self._sheet.seat:
            return say("Equipment is changed before the roll, or after the turn.")
        return say("Equipment can be changed again in a moment.")

    def _trade(self, card: str) -> ItemAction:
        showing, decision = self._showing, self._showing.moment.decision

        def is_a_deal(option: Option) -> bool:
            is_parting = isinstance(option, Sell | Give | Discard)
            return is_parting and (option.seat, getattr(option, "card", "")) == own

        own = (self._sheet.seat, card)
        if any(map(is_a_deal, showing.moment.options)):
            select = partial(setattr, showing.memory, "selected", card)
            return ItemAction(showing.say("Click to see the deals for it."), select, "trade")
        barred = [each for each in decision.barred if is_a_deal(each.option)] if decision else []
        change = self.change(card, is_worn=False)
        if barred and not change.click:
            return ItemAction(sentence(showing.words.reason(barred[0])))
        return change
