"""Using an ability, a Trick, or the power of an item, a companion or a perk."""

from functools import lru_cache
from typing import assert_never

from game.engine import Barred, Flow, Menu
from game.games.heroes.cards import powers as pw
from game.games.heroes.events import (
    ExchangeAltered,
    Hexed,
    ItemPassed,
    MonsterWounded,
    PowerUsed,
    Rule,
    TrickLost,
)
from game.games.heroes.exchange import MONSTER
from game.games.heroes.kit import HeldPower
from game.games.heroes.options import Answer, Haggle, Reason, Use
from game.games.heroes.position import Position
from game.games.heroes.power_targets import (
    Fighters,
    PowerTargets,
    monsters_in_reach,
    power_of,
    powers_of,
    sensible_targets,
    why_unusable,
)
from game.games.heroes.rewards import glory_for_playing, is_meddling
from game.games.heroes.rules.belongings import discard
from game.games.heroes.rules.distance import strike_a_hero, strike_a_monster
from game.games.heroes.rules.perks import change_glory
from game.games.heroes.rules.table import FightEscaped, HeroesTable, followed_by
from game.games.heroes.rules.triggers import fire
from game.games.heroes.rules.vitals import change_mana, heal, pay_health
from game.games.heroes.state import Sheet


def add_powers(
    menu: Menu[Answer], position: Position, sheet: Sheet, power_targets: PowerTargets
) -> None:
    seat = sheet.seat
    foe = power_targets.foes.get(seat)
    for held in powers_of(position, sheet):
        is_plain = held.kind != "strike" and held.kind != "force"
        found = (
            power_targets[held.kind]
            if is_plain
            else power_targets.within_reach(sheet, held.power.feat)
        )
        is_afar = held.kind == "strike" and not (position.state.exchange or held.power.selfish)
        if not (found or is_afar):
            continue
        bar = why_unusable(position, sheet, held)
        uses, barred = _uses(held, found, seat, foe, bar)
        if bar:
            menu.barred += barred
            continue
        menu.options += uses
        if is_afar:
            spaces = monsters_in_reach(position, sheet)
            menu.options += [Use(seat, held.source, held.number, MONSTER, at) for at in spaces]


@lru_cache(maxsize=16384)
def _uses(
    held: HeldPower, found: Fighters, seat: int, foe: int | None, bar: Reason | None
) -> tuple[tuple[Use, ...], tuple[Barred, ...]]:
    aims = sensible_targets(found, seat, foe, held.favour, held.power.selfish)
    uses = tuple(Use(seat, held.source, held.number, target) for target in aims)
    return uses, tuple(Barred(use, bar) for use in uses) if bar else ()


def use_power(table: HeroesTable, use: Use | Haggle, is_hired: bool = False) -> Flow[None]:
    """Pay for a power and perform its feat.

    A leap raises FightEscaped, and a strike that fells the acting hero raises TurnOver.
    """
    state, source = table.state, use.source
    sheet, space = state.sheets[use.seat], use.space if isinstance(use, Use) else ""
    power, is_a_trick = power_of(table.catalogue, source, use.number), source in sheet.tricks
    meddles = is_meddling(table, use.seat, use.target) and not sheet.used
    glory = glory_for_playing(table, use.seat, source, use.target)
    table.emit(PowerUsed(use.seat, source, use.number, use.target, space))
    if not (is_hired and power.fee):
        change_mana(table, sheet, -power.mana, source)
    pay_health(table, sheet, power.health, source)
    if is_a_trick:
        table.emit(TrickLost(use.seat, source, Rule.PLAYED))
        change_glory(table, sheet, glory, source)
    elif power.discard:
        discard(table, sheet, source, source)

    def aftermath() -> Flow[None]:
        yield from table.resolve(sheet, power.then, source)
        if is_a_trick:
            yield from fire(table, "trick_played", sheet)
        if meddles:
            yield from fire(table, "meddled", sheet)

    yield from followed_by(
        _perform(table, sheet, power.feat, use.target, space, source), aftermath()
    )


def _perform(
    table: HeroesTable, sheet: Sheet, feat: pw.Feat, target: int, space: str, source: str
) -> Flow[None]:
    state = table.state
    match feat:
        case pw.Strike() if space:
            yield from strike_a_monster(table, sheet, space, feat.amount)
        case pw.Strike() if not state.fight:
            yield from strike_a_hero(table, state.sheets[target], feat.amount, source)
        case pw.Heal() if target == MONSTER:
            assert state.fight
            mended = min(feat.amount, table.wounds_of(MONSTER))
            table.emit(MonsterWounded(state.fight.space, state.fight.card, -mended))
            table.emit(ExchangeAltered(table.exchange.after(feat, target, source)))
        case pw.Heal():
            yield from heal(table, state.sheets[target], feat.amount, source)
        case pw.Infuse():
            change_mana(table, state.sheets[target], feat.amount, source)
        case pw.Invoke():
            yield from table.resolve(state.sheets[target], feat.then, source)
        case pw.Hex():
            table.emit(Hexed(target, feat.amount, source))
            table.emit(ExchangeAltered(table.exchange.after(feat, target, source)))
        case pw.Strike() | pw.Boost() | pw.Shield() | pw.Nudge() | pw.Force():
            table.emit(ExchangeAltered(table.exchange.after(feat, target, source)))
        case pw.Sleight():
            _play_sleight(table, sheet, feat, target, source)
        case _:
            assert_never(feat)


def _play_sleight(
    table: HeroesTable, sheet: Sheet, sleight: pw.Sleight, target: int, source: str
) -> None:
    match sleight.do:
        case "leap":
            raise FightEscaped(target)
        case "pilfer":
            if pockets := sorted(table.state.sheets[target].inventory):
                table.emit(ItemPassed(target, sheet.seat, table.pick("pilfer", pockets), source))
        case "reroll" | "flip" | "swap":
            face = table.roll(target) if sleight.do == "reroll" else 0
            table.emit(ExchangeAltered(table.exchange.after(sleight, target, source, face)))
        case _:
            assert_never(sleight.do)
