"""What a click on one of a person's items would do at this moment, or why it would do nothing."""

from collections.abc import Callable
from functools import partial
from typing import Literal, NamedTuple

from game.engine import Menu, Option
from game.games.heroes.options import Answer, Discard, Equip, Give, PickItem, Sell, Swap, Unequip
from game.games.heroes.rules.equipment import add_changes
from game.games.heroes.state import Sheet
from game.games.heroes.ui.context import ViewContext
from game.text.grammar import sentence
from game.text.wording import Label

Verb = Literal["discard", "trade", "use", "equip", "unequip"]


class ItemAction(NamedTuple):
    words: str
    """What the click does, or why there is none."""
    click: Callable[[], object] | None = None
    verb: Verb | None = None


class ItemActions:
    """Works out the actions of one hero's items, for one frame."""

    def __init__(self, context: ViewContext, sheet: Sheet) -> None:
        self._context, self._sheet = context, sheet
        self._changes: Menu[Answer] = Menu()
        add_changes(self._changes, context.position, sheet)

    def on_click(self, card: str, is_worn: bool) -> ItemAction:
        context, say, seat = self._context, self._context.say, self._sheet.seat
        if pick := context.moment.taking(PickItem(seat, card)):
            return ItemAction(say("Click to part with it."), pick, "discard")
        if context.state.phase == "trade" and not is_worn:
            return self._trade(card)
        item, change = context.position.catalogue.items[card], self.change(card, is_worn)
        has_power = item.power and (is_worn or item.power.discard)
        if change.click or not has_power:
            return change
        uses = context.uses_of(seat, card, 1)
        if len(uses) == 1:
            words = context.warned(Label("", say("Click to use it.")), uses[0]).detail
            return ItemAction(words, context.moment.taking(uses[0]), "use")
        if uses:
            return ItemAction(
                context.why_no_use(seat, card, 1), context.using(seat, card, 1), "use"
            )
        return ItemAction(context.why_no_use(seat, card, 1)) if item.type == "potion" else change

    def change(self, card: str, is_worn: bool, instead_of: str | None = None) -> ItemAction:
        """Return the action that takes the card off, or equips it, if possible for `instead_of`."""
        context, say = self._context, self._context.say

        def is_meant(option: Option) -> bool:
            kind = Unequip if is_worn else Equip
            return isinstance(option, kind) and getattr(option, "card", "") == card

        ways = list(filter(is_meant, self._changes.options))
        aimed = [it for it in ways if isinstance(it, Equip) and instead_of in it.replaces] or ways
        if not ways:
            barred = [each for each in self._changes.barred if is_meant(each.option)]
            if barred:
                return ItemAction(sentence(context.words.reason(barred[0])))
            return ItemAction(say("Another of these is already worn."))
        take, later = context.moment.taking(aimed[0]), context.moment.when_allowed
        if not (take or (later and self._is_waiting())):
            return ItemAction(self._why_no_change())
        if len(aimed) > 1:
            return ItemAction(say("Both slots are full: drag it onto the one to replace."))
        words = say("Click to put it away.") if is_worn else say("Click to equip it.")
        if later and not take:
            words, take = (
                f"{words} {say('It is done at the next free moment.')}",
                partial(later, aimed[0]),
            )
        return ItemAction(words, take, "unequip" if is_worn else "equip")

    def _is_waiting(self) -> bool:
        """Return whether he is a person who looks on, so that a change can be made in a moment."""
        context, seat = self._context, self._sheet.seat
        state = context.state
        is_busy = state.acting == seat or (state.fight and state.fight.defender == seat)
        return seat in context.moment.setup.people and state.phase != "trade" and not is_busy

    def _why_no_change(self) -> str:
        say, state = self._context.say, self._context.state
        if state.phase == "trade":
            return say("Wait for your turn at the stall.")
        if state.fight and self._sheet.seat in (state.fight.attacker, state.fight.defender):
            return say("Equipment cannot be changed in a fight.")
        if state.acting == self._sheet.seat:
            return say("Equipment is changed before the roll, or after the turn.")
        return say("Equipment can be changed again in a moment.")

    def _trade(self, card: str) -> ItemAction:
        context, decision = self._context, self._context.moment.decision

        def is_a_deal(option: Option) -> bool:
            is_parting = isinstance(option, Sell | Give | Swap | Discard)
            return is_parting and (option.seat, getattr(option, "card", "")) == own

        own = (self._sheet.seat, card)
        if any(map(is_a_deal, context.moment.options)):
            select = partial(setattr, context.memory, "selected", card)
            return ItemAction(context.say("Click to see the deals for it."), select, "trade")
        barred = [each for each in decision.barred if is_a_deal(each.option)] if decision else []
        change = self.change(card, is_worn=False)
        if barred and not change.click:
            return ItemAction(sentence(context.words.reason(barred[0])))
        return change
