"""The powers that a hero has, and whom each can be aimed at."""

from functools import cache
from typing import assert_never

from game.games.heroes.cards import powers as pw
from game.games.heroes.cards.catalogue import Catalogue
from game.games.heroes.cards.powers import favour
from game.games.heroes.exchange import MONSTER, Exchange
from game.games.heroes.kit import FeatKind, HeldPower, held_power, kind_of, powers_in
from game.games.heroes.options import Reason
from game.games.heroes.position import Position
from game.games.heroes.rewards import most_lasting_wounds
from game.games.heroes.routes import within
from game.games.heroes.state import Sheet

STRIKE_REACH = 3
"""How many sectors away a power can deal damage, outside a fight."""

Fighters = tuple[int, ...]
"""Some fighters, each given as a seat or as MONSTER."""

_NO_TARGETS: dict[FeatKind, Fighters] = dict.fromkeys(
    ("strike", "hex", "boost", "shield", "nudge", "reroll", "flip", "swap", "force", "leap"), ()
)
"""The kinds of feat that have no target unless the exchange gives them one, preset for speed."""


def power_of(catalogue: Catalogue, source: str, number: int) -> pw.Power:
    return held_power(catalogue, source, number).power


def powers_of(position: Position, sheet: Sheet) -> tuple[HeldPower, ...]:
    return powers_in(
        position.catalogue,
        sheet.who,
        sheet.level,
        sheet.companion,
        sheet.equipped,
        sheet.inventory,
        sheet.talents + sheet.boons + sheet.tricks,
    )


def uses_left(sheet: Sheet, held: HeldPower) -> int:
    if held.source in sheet.tricks:
        return int((held.source, held.number) not in sheet.used)
    if held.power.discard:
        return (sheet.equipped + sheet.inventory).count(held.source)
    copies = max(1, sheet.equipped.count(held.source))
    return held.power.uses * copies - sheet.used.count((held.source, held.number))


def why_unusable(position: Position, sheet: Sheet, held: HeldPower) -> Reason | None:
    power = held.power
    if held.source == sheet.companion and not position.companion_health(sheet):
        return "companion_down"
    if sheet.used and uses_left(sheet, held) <= 0:
        return "uses"
    if power.mana and power.mana > position.mana(sheet):
        return "mana"
    if power.health and power.health >= position.health(sheet):
        return "health"
    return None


@cache
def sensible_targets(
    found: Fighters, seat: int, foe: int | None, favour: int, selfish: bool
) -> Fighters:
    """Return the targets worth offering: nobody is offered a way to harm only himself."""
    suited = {1: (seat,), -1: (foe,), 0: (seat, foe)}[favour]
    return tuple(who for who in found if who in suited or not (selfish or who in (seat, foe)))


class PowerTargets(dict[FeatKind, Fighters]):
    """The possible targets of each kind of feat at one moment, shared by all seats."""

    __slots__ = ("_exchange", "_position", "foes")

    def __init__(self, position: Position, exchange: Exchange | None) -> None:
        self._position, self._exchange = position, exchange
        self.foes: dict[int, int] = {}
        self.update(_NO_TARGETS)
        if exchange is None:
            return
        one, other = exchange.sides[0], exchange.sides[-1]
        both: Fighters = (one.who,)
        if other is not one:
            both = (one.who, other.who)
            self.foes = {one.who: other.who, other.who: one.who}
        if one.die:
            self["nudge"] = self["reroll"] = self["flip"] = both
        victor = exchange.victor
        if victor or one.incoming or other.incoming:
            self["shield"] = tuple(
                [side.who for side in exchange.sides if exchange.damage_to(side)]
            )
        if position.state.fight:
            self["strike"] = both
            self["hex"] = () if exchange.stage == "retreat" else both
            is_a_blow = victor and (victor.stance != "guard" or victor.ripostes)
            self["boost"] = (victor.who,) if victor and is_a_blow else ()
            self["swap"] = both[:1] if one.die != other.die else ()
            self["leap"] = both[:1] if other.who == MONSTER else both
            self["force"] = self["leap"] if victor else ()

    def targets(self, sheet: Sheet, power: pw.Power) -> Fighters:
        """Return those on whom that power of his would do something."""
        found, foe = self.within_reach(sheet, power.feat), self.foes.get(sheet.seat)
        return sensible_targets(found, sheet.seat, foe, favour(power.feat), power.selfish)

    def within_reach(self, sheet: Sheet, feat: pw.Feat) -> Fighters:
        """Return those whom this feat of his could change, whether or not he would want to."""
        exchange, state = self._exchange, self._position.state
        if exchange is None and feat.do == "strike" and not state.visiting:
            near = sectors_in_reach(self._position, sheet) - {state.start}
            return tuple([each.seat for each in state.sheets if each.space in near])
        found = self[kind_of(feat)]
        if found and exchange and feat.do == "force":
            return tuple(
                it.who for it in exchange.sides if it.who in found and it.stance != feat.stance
            )
        return found

    def __missing__(self, kind: FeatKind) -> Fighters:
        """Work out the targets that depend on the sheets, only when somebody has such a power."""
        position = self._position
        sheets = position.state.sheets
        match kind:
            case "heal":
                found = [each.seat for each in sheets if each.wounds or each.companion_wounds]
                if MONSTER in self["strike"] and position.wounds_of(MONSTER):
                    found.append(MONSTER)
            case "mana":
                found = [each.seat for each in sheets if each.spent]
            case "drain":
                found = [each.seat for each in position.state.present() if position.mana(each)]
            case "pilfer":
                found = [who for who in self["leap"] if sheets[who].inventory]
            case "invoke":
                found = [each.seat for each in position.state.present()]
            case (
                "force"
                | "strike"
                | "hex"
                | "boost"
                | "shield"
                | "nudge"
                | "reroll"
                | "flip"
                | "swap"
                | "leap"
            ):
                found = []
            case _:
                assert_never(kind)
        self[kind] = aims = tuple(found)
        return aims


def sectors_in_reach(position: Position, sheet: Sheet) -> frozenset[str]:
    """Return the sectors in which his powers can deal damage, outside a fight."""
    steps = STRIKE_REACH * (1 + position.has_knack(sheet, "reaches_far"))
    return within(position.state, sheet.space, steps)


def monsters_in_reach(position: Position, sheet: Sheet) -> list[str]:
    """Return the sectors of the monsters that he could wound from where he stands."""
    near, monsters = sectors_in_reach(position, sheet), position.catalogue.monsters
    return [
        space
        for space, sector in position.state.sectors.items()
        if space in near
        and sector.card in monsters
        and not sector.done
        and sector.wounds < most_lasting_wounds(position, sector.card)
    ]
