"""A hero's slots and inventory. An item is clicked or dragged between them, or onto the track."""

from collections.abc import Hashable
from functools import partial

from pygame import FRect

from game.games.heroes.options import Drop, EndQuestion
from game.games.heroes.state import Sheet
from game.games.heroes.ui.context import ViewContext
from game.games.heroes.ui.item_actions import ItemAction, ItemActions, Verb
from game.text import phrase
from game.ui.drawing import theme
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.hotspots import DragItem, Hotspot
from game.ui.drawing.layout import around, cut_left, cut_top, fan, grid, inset
from game.ui.drawing.pictures import Greyed, Icon, Round
from game.ui.widgets.cards import draw_main_figure, small_card

_SLOTS = (
    ("melee", "broadsword"),
    ("ranged", "crossbow"),
    ("armour", "vest"),
    ("artifact", "gem-pendant"),
    ("artifact", "gem-pendant"),
    ("legendary", "crown"),
)
_ITEM_WIDTH = 38
_LEAST_FOR_WORDS = 84
"""The least width that the items must leave of the inventory for its caption."""
_ADVICE = theme.CAPTION.sized(11)
_GLOWING = ("use", "discard")
_INVITATIONS: dict[Verb, str] = {
    "discard": phrase("Inventory: click an item to part with it"),
    "trade": phrase("Inventory: click to see the deals"),
    "use": phrase("Inventory: click a glowing item to use it"),
    "equip": phrase("Inventory: click or drag to equip"),
}


class Belongings:
    """Draws a hero's slots and inventory for one frame."""

    def __init__(self, canvas: Canvas, context: ViewContext, sheet: Sheet, panel: FRect) -> None:
        self._canvas, self._context, self._sheet, self._panel = canvas, context, sheet, panel
        self._worn = self._fill_slots()
        self._items = ItemActions(context, sheet)
        self._actions: dict[Hashable, ItemAction] = {}
        """The action of each hotspot. There are none on a bot's sheet, or while nobody decides."""
        if context.moment.decision and sheet.seat in context.moment.setup.people:
            for number, card in enumerate(sheet.inventory):
                self._actions["carried", number] = self._items.on_click(card, is_worn=False)
            for number, worn in enumerate(self._worn):
                if worn:
                    self._actions["slot", number] = self._items.on_click(worn, is_worn=True)
        carried = (self._actions.get(("carried", n)) for n in range(len(sheet.inventory)))
        self._verbs = list({action.verb for action in carried if action and action.verb})
        """The verbs of the inventory's clicks. If there are any, items with no click are grey."""

    def draw(self, room: FRect) -> None:
        canvas, context, sheet = self._canvas, self._context, self._sheet
        slots = cut_top(room, min(52, room.height / 2), gap=2)
        for number, cell in enumerate(grid(slots, len(_SLOTS), gap=3)):
            self._draw_slot(cell, number)
        about = partial(context.note, "inventory")
        room.height = min(room.height, 56)
        canvas.offer(Hotspot(("inventory",), room.copy(), tip=about, tab_stop=False))
        canvas.plate(room, theme.with_alpha(theme.NIGHT, 110), canvas.skin.raised, radius=4)
        for number, place in enumerate(fan(inset(room, 1), len(sheet.inventory), _ITEM_WIDTH, 3)):
            card = sheet.inventory[number]
            self._draw_item(("carried", number), place, card, is_worn=False)
        spare = inset(room, 4, 1)
        cut_left(spare, len(sheet.inventory) * (_ITEM_WIDTH + 3))
        if spare.width >= _LEAST_FOR_WORDS:
            canvas.write(self._caption(), spare, _ADVICE, abridged=True)

    def draw_advice(self, box: FRect) -> bool:
        """Draw why an item was refused, or what a click on the one that is pointed at does.

        Return whether there was anything to say.
        """
        canvas, refusal = self._canvas, self._context.memory.refusal
        pointed_at = (it.words for key, it in self._actions.items() if canvas.is_pointed_at(key))
        if advice := refusal or next(pointed_at, ""):
            canvas.write(advice, box, _ADVICE.inked(theme.BAD if refusal else theme.CREAM))
        return bool(advice)

    def _caption(self) -> str:
        """Return what a click does to the items that are in colour."""
        context = self._context
        match self._verbs:
            case []:
                return context.words.term("inventory")
            case [verb]:
                return context.say(_INVITATIONS[verb])
        return context.say("Inventory: point at an item to see what it can do")

    def _fill_slots(self) -> list[str | None]:
        """Return the item in each slot. One that takes slots of two kinds lies in both."""
        worn: list[str | None] = [None] * len(_SLOTS)
        for card in self._sheet.equipped:
            free = [number for number in self._slots_for(card) if worn[number] is None]
            for number in {_SLOTS[each][0]: each for each in reversed(free)}.values():
                worn[number] = card
        return worn

    def _slots_for(self, card: str) -> list[int]:
        item = self._context.position.catalogue.items[card]
        fits = {item.type, "melee" * item.is_melee, "ranged" * item.is_ranged}
        fits.add("legendary" * item.is_legendary)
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
                    tip=partial(self._context.note, word),
                    tab_stop=False,
                )
            )
            canvas.plate(box, theme.with_alpha(theme.NIGHT, 150), canvas.skin.raised, radius=5)
            canvas.picture(Icon(emblem, (104, 78, 60)), around(box.center, 22))
        match canvas.input_state.carried:
            case ("carried", int(place)) if place < len(self._sheet.inventory):
                if number in self._open_slots(self._sheet.inventory[place]):
                    canvas.glow(box, theme.GOLD, 4)

    def _draw_item(self, key: Hashable, box: FRect, card: str, is_worn: bool) -> None:
        canvas, context, action = self._canvas, self._context, self._actions.get(key)
        picture, colour = context.card_art.picture(card)
        hotspot = Hotspot(
            key, box.copy(), tip=partial(context.card_art.card, card), tip_beside=self._panel
        )
        if action:
            hotspot.click = action.click
            if self._can_be_moved(card, is_worn):
                hotspot.drag_item = DragItem(Round(picture), partial(self._drop, card, is_worn))
            if self._verbs and not (is_worn or action.click or self._open_slots(card)):
                picture, colour = Greyed(picture), canvas.skin.sunk
        is_pointed_at = canvas.offer(hotspot)
        small_card(canvas, box, picture, colour, "")
        draw_main_figure(canvas, box, context.card_art.card(card))
        is_selected = context.memory.selected == card and not is_worn
        if action and action.click and (is_pointed_at or is_selected or action.verb in _GLOWING):
            canvas.glow(box, theme.GOLD, 4)

    def _open_slots(self, card: str) -> list[int]:
        """Return the slots that a carried item could be dragged to now."""
        ways = {n: self._items.change(card, False, self._worn[n]) for n in self._slots_for(card)}
        return [number for number, way in ways.items() if way.click]

    def _can_be_moved(self, card: str, is_worn: bool) -> bool:
        if is_worn:
            return bool(self._items.change(card, is_worn).click)
        drop = self._context.moment.taking(Drop(self._sheet.seat, card))
        return bool(drop or self._open_slots(card))

    def _drop(self, card: str, is_worn: bool, target: Hashable) -> None:
        context = self._context
        match target:
            case ("slot", int(number)) if not is_worn:
                if number in self._slots_for(card) or not self._slots_for(card):
                    self._change(card, is_worn, self._worn[number])
                else:
                    context.memory.refusal = context.say("It does not go in that slot.")
            case ("carried" | "inventory", *_) if is_worn:
                self._change(card, is_worn, None)
            case "board" | "stage" | ("space" | "token" | "items", _) if not is_worn:
                self._leave(card)

    def _leave(self, card: str) -> None:
        """Drop an item on the track, or say why it cannot be dropped."""
        context, say, question = self._context, self._context.say, self._context.moment.question
        if drop := context.moment.taking(Drop(self._sheet.seat, card)):
            drop()
        elif question == EndQuestion(self._sheet.seat):
            context.memory.refusal = say("This turn was cut short: drop it on your next.")
        else:
            context.memory.refusal = say("Items are dropped on your own turn, outside a fight.")

    def _change(self, card: str, is_worn: bool, instead_of: str | None) -> None:
        """Equip the item or take it off, or say why that cannot be done."""
        action = self._items.change(card, is_worn, instead_of)
        if action.click:
            action.click()
        else:
            self._context.memory.refusal = action.words
