"""Rolls and hits that anyone may meddle with, and a hero's fall."""

from collections.abc import Sequence

from game.engine import Flow
from game.games.heroes.cards.effects import Effects, Roll, Trial
from game.games.heroes.cards.moves import MOVES
from game.games.heroes.events import (
    DiceRolled,
    ExchangeBegan,
    ExchangeEnded,
    Fell,
    HowlInterrupted,
    ItemDropped,
    MonsterWounded,
    Restored,
    Rule,
    SentHome,
    TrophyEscaped,
)
from game.games.heroes.exchange import MONSTER, Exchange, Side
from game.games.heroes.odds import trial_roll
from game.games.heroes.options import ReactQuestion
from game.games.heroes.rewards import forfeit, trophy_at_stake
from game.games.heroes.rules.perks import draw_tricks
from game.games.heroes.rules.table import HeroesTable, TurnOver
from game.games.heroes.rules.triggers import fire
from game.games.heroes.rules.vitals import change_experience, wound
from game.games.heroes.rules.windows import hold_window
from game.games.heroes.state import Sheet


def begin(table: HeroesTable, exchange: Exchange) -> None:
    table.emit(ExchangeBegan(exchange))
    if exchange.stage in ("move", "trial", "roll", "clash"):
        table.emit(DiceRolled(tuple(table.roll(side.who) for side in exchange.sides)))


def play_out(
    table: HeroesTable, exchange: Exchange, stakes: Trial | Roll | None = None, later: Effects = ()
) -> Flow[Exchange]:
    """Roll an exchange, let everyone react, apply its hits, and return its final form."""
    begin(table, exchange)
    question = ReactQuestion(exchange.sides[0].who, stakes, later)
    yield from hold_window(table, question)
    return (yield from land(table))


def land(table: HeroesTable) -> Flow[Exchange]:
    """Land the exchange's hits together, and return it. The caller sees to the fallen."""
    state, exchange = table.state, table.exchange
    table.emit(ExchangeEnded())
    for side in exchange.sides:
        damage = exchange.damage_to(side)
        if damage and side.who != MONSTER:
            yield from wound(
                table, state.sheets[side.who], damage, _cause_of_hit(table, exchange, side)
            )
        elif damage and state.fight:
            damage = min(damage, table.endurance_of(MONSTER))
            table.emit(MonsterWounded(state.fight.space, state.fight.card, damage))
            if state.fight.move and MOVES[state.fight.move].rage and table.endurance_of(MONSTER):
                table.emit(HowlInterrupted())
    return exchange


def _cause_of_hit(table: HeroesTable, exchange: Exchange, side: Side) -> str:
    foe = exchange.foe_of(side.who)
    if exchange.stage == "retreat" and side is exchange.sides[0]:
        return Rule.RETREAT
    return table.state.sheets[foe.who].who if foe and foe.who != MONSTER else exchange.cause


def stand_trial(
    table: HeroesTable, sheet: Sheet, trial: Trial, cause: str, later: Effects = ()
) -> Flow[bool]:
    """Play a trial, and return whether he passed. The caller plays its success or failure."""
    roll = yield from play_out(table, trial_roll(table, sheet, trial, cause), trial, later)
    if not roll.passes:
        yield from fire(table, "trial_failed", sheet)
    return roll.passes


def harm(table: HeroesTable, sheet: Sheet, amount: int, cause: str, later: Effects) -> Flow[None]:
    """Play a hit outside a fight. Raises TurnOver if he falls."""
    hit = Exchange("harm", cause, (Side(sheet.seat, incoming=amount),))
    yield from play_out(table, hit, later=later)
    if table.health(sheet) <= 0:
        yield from fall(table, sheet)
        raise TurnOver


def fall(table: HeroesTable, sheet: Sheet, together: Sequence[Sheet] = ()) -> Flow[int]:
    """Play a fall, and return the Experience lost. Those who fall `together` gain nothing by it."""
    seat = sheet.seat
    table.emit(Fell(seat))
    for card in sheet.inventory:
        table.emit(ItemDropped(seat, card, sheet.space))
    if trophy := trophy_at_stake(table, sheet):
        table.emit(TrophyEscaped(seat, trophy))
    cost = forfeit(table, sheet)
    change_experience(table, sheet, -cost, Rule.FALL)
    table.emit(SentHome(seat, Rule.FALL))
    table.emit(Restored(seat))
    draw_tricks(table, sheet, 1, Rule.FALL)
    yield from fire(table, "fell", sheet)
    for rival in table.state.rivals_of(sheet):
        if rival not in together:
            yield from fire(table, "rival_fell", rival)
    return cost
