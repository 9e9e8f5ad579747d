"""The powers that a hero has, and whom each can be aimed at."""

from game.heroes.cards import powers as pw
from game.heroes.cards.catalogue import Catalogue
from game.heroes.exchange import MONSTER, Exchange
from game.heroes.kit import Held as Held
from game.heroes.kit import powers_in
from game.heroes.options import Reason
from game.heroes.position import Position
from game.heroes.state import Sheet

_FAVOURS = {"strike": -1, "pilfer": -1, "reroll": 0, "flip": 0, "swap": 0}


def power_of(catalogue: Catalogue, source: str, number: int) -> pw.Power:
    if source in catalogue.heroes:
        return catalogue.heroes[source].abilities[number - 1]
    if source in catalogue.companions:
        return catalogue.companions[source].ability
    power = catalogue.items[source].power
    assert power, source
    return power


def powers_of(position: Position, sheet: Sheet) -> tuple[Held, ...]:
    return powers_in(
        position.catalogue, sheet.who, sheet.level, sheet.companion, sheet.equipped, sheet.inventory
    )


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
    if feat.do == "nudge" or feat.do == "hex" or feat.do == "mana":
        return 1 if feat.amount > 0 else -1
    return _FAVOURS.get(feat.do, 1)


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
    match feat.do:
        case "heal":
            patients = [each.seat for each in state.sheets if each.wounds or each.companion_wounds]
            return patients + [MONSTER] * (MONSTER in fighters and position.wounds_of(MONSTER) > 0)
        case "mana" if favour(feat) > 0:
            return [each.seat for each in state.sheets if each.spent]
        case "mana":
            return [each.seat for each in state.sheets if position.mana(each)]
    if exchange is None:
        return []
    match feat.do:
        case "strike":
            return fighters
        case "hex":
            return [] if exchange.stage == "retreat" else fighters
        case "boost":
            return [victor.who] if (victor := exchange.victor) else []
        case "shield":
            return [side.who for side in sides if exchange.damage_to(side)]
        case "nudge" | "reroll" | "flip":
            return [side.who for side in sides if side.die]
        case "swap":
            return fighters[:1] if len({side.die for side in sides}) > 1 else []
        case "leap":
            return [who for who in fighters if who != MONSTER]
        case "pilfer":
            return [who for who in fighters if who != MONSTER and state.sheets[who].inventory]
    return []


def beneficiaries(sheet: Sheet, feat: pw.Feat, target: int, exchange: Exchange | None) -> list[int]:
    """The rivals who stand to gain by it, and so may be asked for a fee."""
    foe = exchange.foe_of(target) if exchange else None
    his_foe = [foe.who] if foe else []
    gainers = {1: [target], -1: his_foe, 0: [target, *his_foe]}[favour(feat)]
    return [who for who in gainers if who not in (MONSTER, sheet.seat)]
