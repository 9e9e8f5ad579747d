"""A fight's beginning and its end: who falls, and what the winner is paid."""

from typing import Literal

from game.engine import Flow
from game.games.heroes.cards.goals.base import marks_of
from game.games.heroes.cards.goals.occurrences import MonsterDefeated
from game.games.heroes.events import (
    ExchangeEnded,
    FightBegan,
    FightEnded,
    ItemPickedUp,
    MonsterRallied,
    MonsterSlain,
    Rule,
)
from game.games.heroes.exchange import MONSTER
from game.games.heroes.options import Pass, PickItem, SpoilsQuestion
from game.games.heroes.rewards import (
    GLORY_A_WOUNDED_BOSS,
    glory_for_beating,
    has_been_paid,
    loot_due,
    most_lasting_wounds,
)
from game.games.heroes.rules.belongings import draw_items
from game.games.heroes.rules.goal import report
from game.games.heroes.rules.hits import fall
from game.games.heroes.rules.milestones import pay_for_tidings
from game.games.heroes.rules.perks import change_glory
from game.games.heroes.rules.rounds import fallen, trade_blows
from game.games.heroes.rules.table import FightEscaped, HeroesTable, TurnOver
from game.games.heroes.rules.triggers import fire
from game.games.heroes.rules.vitals import change_experience
from game.games.heroes.state import Fight, Sheet


def fight(table: HeroesTable, sheet: Sheet, defender: int) -> Flow[Sheet | None]:
    """Begin a fight and play it to its end. It returns and raises as `fight_out` does."""
    card = (table.state.sectors[sheet.space].card or "") if defender == MONSTER else ""
    table.emit(FightBegan(sheet.seat, defender, sheet.space, card))
    return (yield from fight_out(table, trade_blows(table, sheet)))


def fight_out(table: HeroesTable, blows: Flow[None]) -> Flow[Sheet | None]:
    """Play these blows of the fight that is on, and settle it.

    Returns the hero who must fall back a sector, if one has retreated or leapt. Raises TurnOver
    if the attacker falls.
    """
    state = table.state
    sheet, defender = state.sheets[table.fight.attacker], table.fight.defender
    try:
        yield from blows
    except FightEscaped as leap:
        table.emit(ExchangeEnded(stands=False))
        _end(table, "leap")
        return state.sheets[leap.seat]
    fought, (attacker_fell, defender_fell) = table.fight, fallen(table)
    if not (attacker_fell or defender_fell):
        _end(table, "retreat")
        yield from fire(table, "retreated", sheet)
        return sheet
    _end(table, "won" if not attacker_fell else "both_fell" if defender_fell else "lost")
    if defender != MONSTER:
        yield from _settle_duel(table, sheet, state.sheets[defender])
    elif not attacker_fell:
        yield from _claim_victory(table, sheet, fought)
    else:
        if defender_fell:
            _slay(table, None, fought)
        yield from fall(table, sheet)
    if attacker_fell:
        raise TurnOver
    return None


def _end(table: HeroesTable, how: Literal["won", "lost", "both_fell", "retreat", "leap"]) -> None:
    """End the fight. A boss pays for its wounds, and rallies if it has lived through them."""
    fought = table.fight
    table.emit(FightEnded(how))
    if not table.goal.is_the_boss(table, fought.card):
        return
    if fought.has_drawn_blood and not marks_of(table, fought.attacker, "blood"):
        table.credit(fought.attacker, "blood", GLORY_A_WOUNDED_BOSS)
    excess = table.state.sectors[fought.space].wounds - most_lasting_wounds(table, fought.card)
    if excess > 0 and how not in ("won", "both_fell"):
        table.emit(MonsterRallied(fought.space, fought.card, excess))


def _settle_duel(table: HeroesTable, attacker: Sheet, defender: Sheet) -> Flow[None]:
    losers = [sheet for sheet in (attacker, defender) if table.health(sheet) <= 0]
    for loser in losers:
        dropped = loser.inventory
        cost = yield from fall(table, loser, together=losers)
        if len(losers) == 1:
            winner = attacker if loser is defender else defender
            change_experience(table, winner, cost, Rule.DUEL)
            change_glory(table, winner, glory_for_beating(table, loser), Rule.CHAMPION)
            if winner is defender:
                yield from _take_spoils(table, winner, dropped)
            yield from fire(table, "duel_won", winner)


def _take_spoils(table: HeroesTable, sheet: Sheet, dropped: tuple[str, ...]) -> Flow[None]:
    """Let a defender take one item. An attacker can pick them all up, since it is his turn."""
    seat = sheet.seat
    options: list[PickItem | Pass] = [PickItem(seat, card) for card in dict.fromkeys(dropped)]
    choice = yield from table.ask(SpoilsQuestion(seat), [*options, Pass(seat)])
    if isinstance(choice, PickItem):
        table.emit(ItemPickedUp(seat, choice.card, sheet.space))


def _claim_victory(table: HeroesTable, sheet: Sheet, fought: Fight) -> Flow[None]:
    card, monster = fought.card, table.catalogue.monsters[fought.card]
    is_a_rematch, glory = has_been_paid(sheet, fought.space), table.glory_of_tidings(fought.space)
    _slay(table, sheet.seat, fought)
    if is_a_rematch:
        return
    change_experience(table, sheet, monster.experience, card)
    draw_items(table, sheet, "loot", loot_due(table, sheet, monster), card)
    yield from pay_for_tidings(table, sheet, glory)
    yield from report(table, MonsterDefeated(sheet.seat, card))
    yield from fire(table, "monster_defeated", sheet)
    yield from table.resolve(sheet, monster.on_defeat, card)


def _slay(table: HeroesTable, seat: int | None, fought: Fight) -> None:
    monster = table.catalogue.monsters[fought.card]
    fate: Literal["discarded", "taken", "stays"] = "discarded"
    if monster.permanent or (seat is None and table.goal.needs(table, fought.card)):
        fate = "stays"
    elif monster.trophy and seat is not None:
        fate = "taken"
    table.emit(MonsterSlain(seat, fought.space, fought.card, fate))
