"""The powers that a hero has, and whom each can be aimed at."""

from collections.abc import Iterator
from typing import NamedTuple

from game.heroes.cards import powers as pw
from game.heroes.cards.catalogue import Catalogue
from game.heroes.exchange import MONSTER, Exchange
from game.heroes.options import Reason
from game.heroes.position import Position
from game.heroes.state import Sheet


class Held(NamedTuple):
    source: str
    number: int
    power: pw.Power


def power_of(catalogue: Catalogue, source: str, number: int) -> pw.Power:
    if source in catalogue.heroes:
        return catalogue.heroes[source].abilities[number - 1]
    if source in catalogue.companions:
        return catalogue.companions[source].ability
    power = catalogue.items[source].power
    assert power, source
    return power


def powers_of(position: Position, sheet: Sheet) -> Iterator[Held]:
    catalogue = position.catalogue
    for number, ability in enumerate(catalogue.heroes[sheet.who].abilities[: sheet.level], start=1):
        yield Held(sheet.who, number, ability)
    if sheet.companion:
        yield Held(sheet.companion, 1, catalogue.companions[sheet.companion].ability)
    for card in dict.fromkeys(sheet.equipped + sheet.inventory):
        power = catalogue.items[card].power
        if power and (power.discard or card in sheet.equipped) and not position.is_the_burden(card):
            yield Held(card, 1, power)


def uses_left(sheet: Sheet, held: Held) -> int:
    if held.power.discard:
        return (sheet.equipped + sheet.inventory).count(held.source)
    copies = max(1, sheet.equipped.count(held.source))
    return held.power.uses * copies - sheet.used.count((held.source, held.number))


def hindrance(position: Position, sheet: Sheet, held: Held) -> Reason | None:
    if held.source == sheet.companion and not position.companion_health(sheet):
        return "companion_down"
    if uses_left(sheet, held) <= 0:
        return "uses"
    if held.power.mana and held.power.mana > position.mana(sheet):
        return "mana"
    if held.power.health and held.power.health >= position.health(sheet):
        return "health"
    return None


def favour(feat: pw.Feat) -> int:
    """1 if it helps its target, -1 if it harms him, and 0 if that depends."""
    match feat:
        case pw.Nudge() | pw.Hex() | pw.Infuse():
            return 1 if feat.amount > 0 else -1
        case pw.Strike() | pw.Trick(do="pilfer"):
            return -1
        case pw.Trick(do="reroll" | "flip" | "swap"):
            return 0
    return 1


def targets(
    position: Position, sheet: Sheet, power: pw.Power, exchange: Exchange | None
) -> list[int]:
    """Those on whom it would do something. Nobody is offered a way to harm only himself."""
    found = _within_reach(position, power.feat, exchange)
    if not found:
        return found
    foe = exchange.foe_of(sheet.seat) if exchange else None
    himself, his_foe = {sheet.seat}, {foe.who} if foe else set()
    suited = {1: himself, -1: his_foe, 0: himself | his_foe}[favour(power.feat)]
    if power.selfish:
        return [who for who in found if who in suited]
    return [who for who in found if who in suited or who not in himself | his_foe]


def _within_reach(position: Position, feat: pw.Feat, exchange: Exchange | None) -> list[int]:
    state = position.state
    sides = exchange.sides if exchange else ()
    fighters = [side.who for side in sides] if state.fight else []
    match feat:
        case pw.Heal():
            patients = [*range(len(state.sheets)), *([MONSTER] if MONSTER in fighters else [])]
            return [who for who in patients if position.wounds_of(who)]
        case pw.Infuse(amount=amount):
            return [
                each.seat
                for each in state.sheets
                if (each.spent if amount > 0 else position.mana(each))
            ]
    if exchange is None:
        return []
    match feat:
        case pw.Strike():
            return fighters
        case pw.Hex():
            return [] if exchange.stage == "retreat" else fighters
        case pw.Boost():
            return [exchange.victor.who] if exchange.victor else []
        case pw.Shield():
            return [side.who for side in sides if exchange.damage_to(side)]
        case pw.Nudge() | pw.Trick(do="reroll" | "flip"):
            return [side.who for side in sides if side.die]
        case pw.Trick(do="swap"):
            return fighters[:1] if len({side.die for side in sides}) > 1 else []
        case pw.Trick(do="leap"):
            return [who for who in fighters if who != MONSTER]
        case pw.Trick(do="pilfer"):
            return [who for who in fighters if who != MONSTER and state.sheets[who].inventory]
    return []


def beneficiaries(sheet: Sheet, feat: pw.Feat, target: int, exchange: Exchange | None) -> list[int]:
    """The rivals who stand to gain by it, and so may be asked for a fee."""
    foe = exchange.foe_of(target) if exchange else None
    his_foe = [foe.who] if foe else []
    gainers = {1: [target], -1: his_foe, 0: [target, *his_foe]}[favour(feat)]
    return [who for who in gainers if who not in (MONSTER, sheet.seat)]
