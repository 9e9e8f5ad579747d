"""A hero's slots and inventory. An item is clicked or dragged between them, or onto the track."""

from collections.abc import Hashable
from functools import partial

from pygame import FRect

from game.engine import Menu, Option
from game.heroes.options import Drop, Equip, HeroesOption, PickItem, Unequip, Use
from game.heroes.rules.equipment import add_changes
from game.heroes.state import Sheet
from game.ui.drawing import theme
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.hotspots import Carry, Hotspot
from game.ui.drawing.layout import around, cut_top, fan, grid, inset
from game.ui.drawing.pictures import Icon, Round
from game.ui.heroes.showing import Showing
from game.ui.widgets.cards import small_card

_SLOTS = (
    ("melee", "broadsword"),
    ("ranged", "crossbow"),
    ("armour", "vest"),
    ("artifact", "gem-pendant"),
    ("artifact", "gem-pendant"),
    ("legendary", "crown"),
)
_ITEM_WIDTH = 44


class Belongings:
    """One frame of them."""

    def __init__(self, canvas: Canvas, showing: Showing, sheet: Sheet, panel: FRect) -> None:
        self._canvas, self._showing, self._sheet, self._panel = canvas, showing, sheet, panel
        self._worn = self._fill_slots()
        self._is_a_persons = sheet.seat in showing.moment.setup.people

    def draw(self, room: FRect) -> None:
        canvas, showing, sheet = self._canvas, self._showing, self._sheet
        for number, cell in enumerate(grid(cut_top(room, 52, gap=2), len(_SLOTS), gap=3)):
            self._draw_slot(cell, number)
        refusal = showing.memory.refusal
        about = partial(showing.note, "inventory")
        canvas.gloss(cut_top(room.copy(), 30), about)
        canvas.write(
            refusal or self._hint(),
            cut_top(room, 30),
            theme.CAPTION.inked(theme.BAD if refusal else theme.MIST),
        )
        canvas.offer(Hotspot(("inventory",), room.copy(), tip=about, tab_stop=False))
        canvas.plate(room, theme.veiled(theme.NIGHT, 110), canvas.skin.raised, radius=4)
        for number, place in enumerate(fan(inset(room, 3), len(sheet.inventory), _ITEM_WIDTH, 3)):
            card = sheet.inventory[number]
            self._draw_item(("carried", number), place, card, is_worn=False)

    def _hint(self) -> str:
        showing = self._showing
        if not (self._sheet.inventory and self._is_a_persons):
            return showing.words.term("inventory")
        if showing.state.phase == "trade":
            return showing.say("Inventory: click to sell, drag to equip")
        return showing.say("Inventory: click or drag to equip")

    def _fill_slots(self) -> list[str | None]:
        """A weapon for both hands lies in both their slots."""
        worn: list[str | None] = [None] * len(_SLOTS)
        for card in self._sheet.equipped:
            free = [number for number in self._slots_for(card) if worn[number] is None]
            is_weapon = self._showing.position.catalogue.items[card].type == "weapon"
            for number in free if is_weapon else free[:1]:
                worn[number] = card
        return worn

    def _slots_for(self, card: str) -> list[int]:
        item = self._showing.position.catalogue.items[card]
        fits = {item.type, "melee" * item.is_melee, "ranged" * item.is_ranged}
        return [number for number, (word, _) in enumerate(_SLOTS) if word in fits]

    def _draw_slot(self, box: FRect, number: int) -> None:
        canvas, (word, emblem) = self._canvas, _SLOTS[number]
        if card := self._worn[number]:
            self._draw_item(("slot", number), box, card, is_worn=True)
        else:
            canvas.offer(
                Hotspot(
                    ("slot", number),
                    box.copy(),
                    tip=partial(self._showing.note, word),
                    tab_stop=False,
                )
            )
            canvas.plate(box, theme.veiled(theme.NIGHT, 150), canvas.skin.raised, radius=5)
            canvas.picture(Icon(emblem, (104, 78, 60)), around(box.center, 26))
        match canvas.attention.carried:
            case ("carried", int(place)) if place < len(self._sheet.inventory):
                if number in self._slots_for(self._sheet.inventory[place]):
                    canvas.glow(box, theme.GOLD, 4)

    def _draw_item(self, key: Hashable, box: FRect, card: str, is_worn: bool) -> None:
        canvas, showing = self._canvas, self._showing
        picture, colour = showing.looks.picture(card)
        hotspot = Hotspot(
            key, box.copy(), tip=partial(showing.looks.card, card), tip_beside=self._panel
        )
        if showing.moment.decision and self._is_a_persons:
            hotspot.click = partial(self._click, card, is_worn)
            hotspot.carry = Carry(Round(picture), partial(self._drop, card, is_worn))
        canvas.offer(hotspot)
        small_card(canvas, box, picture, colour, "")
        if self._uses(card) or (showing.memory.selected == card and not is_worn):
            canvas.glow(box, theme.GOLD, 4)

    def _uses(self, card: str) -> list[Option]:
        seat = self._sheet.seat
        return [
            each
            for each in self._showing.moment.options
            if each == PickItem(seat, card)
            or (isinstance(each, Use) and (each.seat, each.source) == (seat, card))
        ]

    def _click(self, card: str, is_worn: bool) -> None:
        showing, uses = self._showing, self._uses(card)
        is_potion = showing.position.catalogue.items[card].type == "potion"
        if len(uses) == 1 and (is_potion or isinstance(uses[0], PickItem)):
            showing.moment.choose(uses[0])
        elif showing.state.phase == "trade" and not is_worn:
            showing.memory.selected = card
        elif uses and is_potion:
            showing.memory.refusal = showing.say("Pick whom it is for in the bar below.")
        else:
            self._change(card, is_worn, None)

    def _drop(self, card: str, is_worn: bool, target: Hashable) -> None:
        showing = self._showing
        match target:
            case ("slot", int(number)) if not is_worn:
                if number in self._slots_for(card) or not self._slots_for(card):
                    self._change(card, is_worn, self._worn[number])
                else:
                    showing.memory.refusal = showing.say("It does not go in that slot.")
            case ("carried" | "inventory", *_) if is_worn:
                self._change(card, is_worn, None)
            case "board" | "stage" | ("space" | "token" | "items", _) if not is_worn:
                self._leave(card)

    def _leave(self, card: str) -> None:
        """On the track, or say why not."""
        showing, say, question = self._showing, self._showing.say, self._showing.moment.question
        if drop := showing.moment.taking(Drop(self._sheet.seat, card)):
            drop()
        elif question and (question.topic, question.seat) == ("end", self._sheet.seat):
            showing.memory.refusal = say("This turn was cut short: drop it on your next.")
        else:
            showing.memory.refusal = say("Items are dropped on your own turn, outside a fight.")

    def _change(self, card: str, is_worn: bool, instead_of: str | None) -> None:
        """Equip it or take it off, or say why not."""
        showing, say = self._showing, self._showing.say
        menu: Menu[HeroesOption] = Menu()
        add_changes(menu, showing.position, self._sheet)

        def is_meant(option: Option) -> bool:
            return (
                isinstance(option, Unequip if is_worn else Equip)
                and getattr(option, "card", "") == card
            )

        ways = list(filter(is_meant, menu.options))
        aimed = [
            each for each in ways if isinstance(each, Equip) and instead_of in each.replaces
        ] or ways
        barred = [each for each in menu.barred if is_meant(each.option)]
        if not ways:
            showing.memory.refusal = (
                showing.words.reason(barred[0])
                if barred
                else say("Another of these is already worn.")
            )
        elif not (take := showing.moment.taking(aimed[0])):
            showing.memory.refusal = say(
                "Equipment is changed between turns, and never in a fight."
            )
        elif len(aimed) > 1:
            showing.memory.refusal = say("Both slots are full: drag it onto the one to replace.")
        else:
            take()
