"""What a hero may choose to do in his sector."""

from typing import assert_never

from game.engine import Flow, Menu
from game.games.heroes.cards.effects import Offer, Trial
from game.games.heroes.cards.goals.occurrences import LockPicked, QuarryCaught, QuarryEscaped
from game.games.heroes.cards.milestones import Location, Lock, Monster
from game.games.heroes.events import LockOpened, Played
from game.games.heroes.exchange import MONSTER
from game.games.heroes.odds import trial_to_catch, trial_to_open
from game.games.heroes.options import (
    Accept,
    ActQuestion,
    Answer,
    AttackHero,
    AttackMonster,
    Catch,
    Pass,
    PickLock,
    SectorAction,
)
from game.games.heroes.position import Position
from game.games.heroes.rules.belongings import pay
from game.games.heroes.rules.goal import report
from game.games.heroes.rules.hits import stand_trial
from game.games.heroes.rules.milestones import spend
from game.games.heroes.rules.offers import add_offers
from game.games.heroes.rules.table import HeroesTable
from game.games.heroes.rules.travel import attack
from game.games.heroes.rules.triggers import fire
from game.games.heroes.rules.windows import decide
from game.games.heroes.state import Sheet


def do_deeds(table: HeroesTable, sheet: Sheet) -> Flow[bool]:
    """Let him act in his sector until nothing is left. Return whether he ended his turn himself."""
    seat = sheet.seat
    while len(open_deeds(table, sheet).options) > 1:
        card = table.milestone(sheet.space)
        name = (table.state.sectors[sheet.space].card or "") if card else ""
        question = ActQuestion(seat, name, card.offers if isinstance(card, Location) else ())
        choice = yield from decide(table, question, lambda: open_deeds(table, sheet))
        if isinstance(choice, Pass):
            return True
        assert isinstance(choice, SectorAction)
        yield from do_deed(table, question, choice)
    return False


def do_deed(table: HeroesTable, question: ActQuestion, deed: SectorAction) -> Flow[None]:
    """Play one of the deeds that are open to him in his sector."""
    seat, name, sheet = deed.seat, question.cause, table.state.sheets[deed.seat]
    space, card = sheet.space, table.milestone(sheet.space)
    match deed:
        case Accept(offer=key):
            table.emit(Played(seat, space, "activation", name))
            yield from _take_offer(table, sheet, question.offer(key), name)
        case PickLock():
            assert isinstance(card, Lock)
            table.emit(Played(seat, space, "activation", name))
            yield from _pick_lock(table, sheet, card, name)
        case AttackMonster():
            table.emit(Played(seat, space, "activation", name))
            yield from attack(table, sheet, MONSTER)
        case AttackHero(target=target):
            table.emit(Played(seat, space, "duel", ""))
            yield from attack(table, sheet, target)
        case Catch():
            table.emit(Played(seat, space, "catch", ""))
            yield from _try_to_catch(table, sheet)
        case _:
            assert_never(deed)


def open_deeds(position: Position, sheet: Sheet) -> Menu[Answer]:
    """Return what he may do in his sector, with the pass that ends his turn."""
    state, seat, space = position.state, sheet.seat, sheet.space
    done = [deed for who, _, deed in state.played if who == seat]
    menu: Menu[Answer] = Menu()
    if state.quarry == space and "catch" not in done:
        menu.add(Catch(seat))
    if not state.has_played(seat, space, "activation"):
        match card := position.milestone(space):
            case Location():
                add_offers(menu, position, sheet, card.offers)
            case Lock():
                is_barred = position.goal.bars(position, state.sectors[space].card or "")
                menu.add(PickLock(seat), "other_locks" if is_barred else None)
            case Monster(neutral=True):
                menu.add(AttackMonster(seat))
    if space != state.start and "duel" not in done and not state.visiting:
        for rival in state.rivals_of(sheet):
            if rival.space == space:
                menu.add(AttackHero(seat, rival.seat))
    menu.add(Pass(seat))
    return menu


def _try_to_catch(table: HeroesTable, sheet: Sheet) -> Flow[None]:
    trial, cause = trial_to_catch(table, sheet), table.state.adventure
    if (yield from stand_trial(table, sheet, trial, cause)):
        yield from report(table, QuarryCaught(sheet.seat))
    else:
        yield from report(table, QuarryEscaped(sheet.seat))
        yield from table.resolve(sheet, trial.failure, cause)


def _take_offer(table: HeroesTable, sheet: Sheet, offer: Offer, cause: str) -> Flow[None]:
    space, effects = sheet.space, offer.then
    yield from pay(table, sheet, offer.cost, cause)
    succeeded = True
    if effects and isinstance(trial := effects[0], Trial):
        succeeded = yield from stand_trial(table, sheet, trial, cause, effects[1:])
        effects = (trial.success if succeeded else trial.failure) + effects[1:]
    if succeeded:
        yield from spend(table, sheet, space)
    yield from table.resolve(sheet, effects, cause)


def _pick_lock(table: HeroesTable, sheet: Sheet, lock: Lock, name: str) -> Flow[None]:
    if not (yield from stand_trial(table, sheet, trial_to_open(table, sheet, name), name)):
        yield from table.resolve(sheet, lock.failure, name)
        return
    table.emit(LockOpened(sheet.seat, name))
    yield from report(table, LockPicked(sheet.seat, name))
    yield from spend(table, sheet, sheet.space)
    yield from fire(table, "lock_opened", sheet)
    yield from table.resolve(sheet, lock.success, name)
