"""A fight, from the Shots to the spoils."""

from typing import Literal

from game.engine import Flow, Menu
from game.games.heroes.cards.goals.occurrences import MonsterDefeated
from game.games.heroes.events import ExchangeEnded, FightBegan, FightEnded, MonsterSlain, Rule
from game.games.heroes.exchange import MONSTER, Stage
from game.games.heroes.odds import fight_exchange
from game.games.heroes.options import (
    Answer,
    Equip,
    FightQuestion,
    ReactQuestion,
    Retreat,
    RollDie,
    Unequip,
    Use,
)
from game.games.heroes.power_targets import PowerTargets
from game.games.heroes.rewards import has_been_paid, loot_due
from game.games.heroes.rules.belongings import draw_items
from game.games.heroes.rules.equipment import make_change
from game.games.heroes.rules.goal import report
from game.games.heroes.rules.hits import begin, fall, land, play_out
from game.games.heroes.rules.powers import add_powers, use_power
from game.games.heroes.rules.table import FightEscaped, HeroesTable, TurnOver
from game.games.heroes.rules.triggers import fire
from game.games.heroes.rules.vitals import change_experience
from game.games.heroes.rules.windows import hold_window, onlookers_changes
from game.games.heroes.state import Fight, Sheet


def fight(table: HeroesTable, sheet: Sheet, defender: int) -> Flow[Sheet | None]:
    """Begin a fight and play it to its end. It returns and raises as `fight_out` does."""
    card = (table.state.sectors[sheet.space].card or "") if defender == MONSTER else ""
    table.emit(FightBegan(sheet.seat, defender, sheet.space, card))
    return (yield from fight_out(table, _trade_blows(table, sheet)))


def fight_out(table: HeroesTable, blows: Flow[None]) -> Flow[Sheet | None]:
    """Play these blows of the fight that is on, and settle it.

    Returns the hero who must fall back a sector, if one has retreated or leapt. Raises TurnOver
    if the attacker falls.
    """
    state = table.state
    sheet, defender = state.sheets[_fight_of(table).attacker], _fight_of(table).defender
    try:
        yield from blows
    except FightEscaped as leap:
        table.emit(ExchangeEnded(stands=False))
        table.emit(FightEnded("leap"))
        return state.sheets[leap.seat]
    fought, (attacker_fell, defender_fell) = _fight_of(table), _fallen(table)
    if not (attacker_fell or defender_fell):
        table.emit(FightEnded("retreat"))
        return sheet
    table.emit(FightEnded("won" if not attacker_fell else "both_fell" if defender_fell else "lost"))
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


def _trade_blows(table: HeroesTable, sheet: Sheet) -> Flow[None]:
    """Play the Shots and the rounds, until somebody falls or the attacker has retreated."""
    volley = fight_exchange(table, _fight_of(table), "volley")
    if any(side.incoming for side in volley.sides):
        yield from play_out(table, volley)
    may_retreat = False
    while not any(_fallen(table)):
        stage = yield from _between_rounds(table, sheet, may_retreat)
        if stage is None:
            continue
        landed = yield from play_out(table, fight_exchange(table, _fight_of(table), stage))
        if stage == "retreat":
            return
        may_retreat = True
        was_hit = (
            landed.victor and landed.victor.who == MONSTER and landed.damage_to(landed.sides[0])
        )
        if was_hit and not any(_fallen(table)):
            yield from table.resolve(sheet, table.monster.on_hit, landed.cause)


def _between_rounds(table: HeroesTable, sheet: Sheet, may_retreat: bool) -> Flow[Stage | None]:
    """Ask the attacker what comes next. Return that stage, or None if powers were used instead."""
    seat = sheet.seat
    begin(table, fight_exchange(table, _fight_of(table), "lull"))
    yield from hold_window(table, ReactQuestion(seat), sitting_out=seat)
    meddlers: tuple[int, ...] = ()
    while not (meddlers or any(side.incoming for side in table.exchange.sides)):
        menu: Menu[Answer] = Menu(RollDie(seat), *([Retreat(seat)] if may_retreat else []))
        add_powers(menu, table, sheet, PowerTargets(table, table.exchange))
        question = FightQuestion(seat, table.exchange.cause)
        choice = yield from table.ask(question, menu.options, menu.barred, onlookers_changes(table))
        if isinstance(choice, Equip | Unequip):
            make_change(table, choice)
        elif isinstance(choice, Use):
            yield from use_power(table, choice)
            meddlers = (seat,)
        else:
            table.emit(ExchangeEnded())
            return "retreat" if isinstance(choice, Retreat) else "clash"
    if any(side.incoming for side in table.exchange.sides):
        yield from hold_window(table, ReactQuestion(seat, meddlers=meddlers))
    yield from land(table)
    return None


def _fight_of(table: HeroesTable) -> Fight:
    assert table.state.fight
    return table.state.fight


def _fallen(table: HeroesTable) -> tuple[bool, bool]:
    fought, sheets = _fight_of(table), table.state.sheets

    def is_down(who: int) -> bool:
        return (table.endurance_of(who) if who == MONSTER else table.health(sheets[who])) <= 0

    return is_down(fought.attacker), is_down(fought.defender)


def _settle_duel(table: HeroesTable, attacker: Sheet, defender: Sheet) -> Flow[None]:
    fallen = [sheet for sheet in (attacker, defender) if table.health(sheet) <= 0]
    for loser in fallen:
        cost = yield from fall(table, loser, together=fallen)
        if len(fallen) == 1:
            winner = attacker if loser is defender else defender
            change_experience(table, winner, cost, Rule.DUEL)
            yield from fire(table, "duel_won", winner)


def _claim_victory(table: HeroesTable, sheet: Sheet, fought: Fight) -> Flow[None]:
    card, monster = fought.card, table.catalogue.monsters[fought.card]
    is_a_rematch = has_been_paid(sheet, fought.space)
    _slay(table, sheet.seat, fought)
    if is_a_rematch:
        return
    change_experience(table, sheet, monster.experience, card)
    draw_items(table, sheet, "loot", loot_due(table, sheet, monster), card)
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
