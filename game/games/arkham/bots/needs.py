"""What a bot would ask of a person: only a clear need, and only one that he can meet."""

from collections.abc import Iterator
from typing import Literal

from game.engine import Value
from game.games.arkham.bots import weights as w
from game.games.arkham.bots.appraisal import Appraisal
from game.games.arkham.bots.trips import is_on_foot, stranding
from game.games.arkham.foes import HANDS
from game.games.arkham.state import Sheet

NeedKind = Literal["way_home", "claimed_gate", "fare", "weapon", "doctor"]
_GRAVELY_HURT = 1
_WELL_OFF = 2 * w.DOCTORS_FEE


class Need(Value):
    kind: NeedKind
    seat: int
    """The bot's."""
    about: str = ""
    """The gate's space, or the card that he asks for."""


def needs_of(me: Appraisal, person: Sheet) -> Iterator[Need]:
    """Yield what the bot needs of this person, the most pressing first."""
    state, outlook, sheet, seat = me.state, me.outlook, me.sheet, me.sheet.seat
    if state.waking or sheet.absence or person.absence:
        return
    if person.explored and sheet in outlook.stranded_by_closing(person.space):
        yield Need("way_home", seat, person.space)
    if sheet.explored and outlook.agreed.claimed_gates.get(sheet.space) == person.seat:
        yield Need("claimed_gate", seat, sheet.space)
    if not _can_hand_over(me, person):
        return
    if stranding(outlook, sheet.space, sheet.money) and person.money > outlook.fares:
        yield Need("fare", seat)
    if person.space != sheet.space:
        return
    if weapon := _spare_weapon(me, person):
        yield Need("weapon", seat, weapon)
    is_poor = sheet.money < w.DOCTORS_FEE and person.money >= _WELL_OFF
    if is_poor and min(sheet.sanity, sheet.stamina) <= _GRAVELY_HURT:
        yield Need("doctor", seat)


def _can_hand_over(me: Appraisal, person: Sheet) -> bool:
    """Return whether the person could walk up and trade in one move, and lose nothing by it."""
    state, outlook, there = me.state, me.outlook, me.sheet.space
    if not (state.in_town(there) and state.in_town(person.space)):
        return False
    if outlook.forbids("trading", person) or outlook.forbids("trading", me.sheet):
        return False
    if there == person.space:
        return True
    is_free = not (person.explored or person.delayed or there in state.gates)
    is_near = outlook.links_to(there)[person.space] <= outlook.movement_points(person)
    return is_free and is_near and is_on_foot(outlook, person.space, there)


def _spare_weapon(me: Appraisal, person: Sheet) -> str | None:
    """Return the least of the person's weapons, if he has more than hands and the bot has none."""
    outlook, cards = me.outlook, me.catalogue.cards
    held = {card: cards[card].weapon for card in outlook.holdings(person, "item")}
    weapons = {card: each for card, each in held.items() if each and not each.cost}
    is_unarmed = not any(cards[card].weapon for card in me.sheet.cards)
    if not is_unarmed or len(weapons) < 2:
        return None
    least = min(weapons, key=lambda card: weapons[card].bonus)
    others = sum(each.hands for card, each in weapons.items() if card != least)
    return least if others >= HANDS else None
