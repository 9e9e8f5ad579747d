"""Doing what a card says."""

from typing import assert_never

from game.engine import Flow, Menu
from game.games.heroes.cards import effects as fx
from game.games.heroes.events import Dawdled, GiftMissed
from game.games.heroes.exchange import Exchange, Side
from game.games.heroes.options import (
    Accept,
    AdvanceQuestion,
    Answer,
    ChooseQuestion,
    PickSeat,
    TargetQuestion,
    Walk,
)
from game.games.heroes.rewards import is_taken
from game.games.heroes.routes import walks
from game.games.heroes.rules import belongings, hits, perks, travel, vitals
from game.games.heroes.rules.milestones import scout
from game.games.heroes.rules.offers import add_offers
from game.games.heroes.rules.table import HeroesTable, TurnOver, catching_turn_over
from game.games.heroes.state import Sheet


def resolve(
    table: HeroesTable, sheet: Sheet, effects: fx.Effects, cause: str, later: fx.Effects = ()
) -> Flow[None]:
    """Play the effects. The caller plays `later` after them, and questions only foretell it."""
    falls = sheet.falls
    for played, effect in enumerate(effects, start=1):
        yield from _happen(table, sheet, effect, cause, effects[played:] + later)
        # What he set off among his rivals may have come back on him.
        if sheet.falls != falls:
            raise TurnOver


def _happen(
    table: HeroesTable, sheet: Sheet, effect: fx.Effect, cause: str, later: fx.Effects
) -> Flow[None]:
    match effect:
        case fx.LoseHealth():
            if not table.is_at_home(sheet, cause):
                yield from hits.harm(table, sheet, effect.amount, cause, later)
        case fx.Recover():
            amount = table.wounds_of(sheet.seat) if effect.amount == "all" else effect.amount
            yield from vitals.heal(table, sheet, amount, cause)
        case fx.ChangeMana():
            vitals.change_mana(table, sheet, effect.amount, cause)
        case fx.ChangeExperience():
            vitals.change_experience(table, sheet, effect.amount, cause)
        case fx.ChangeGlory():
            perks.change_glory(table, sheet, effect.amount, cause)
        case fx.ChangeTricks(amount=amount) if amount > 0:
            perks.draw_tricks(table, sheet, amount, cause)
        case fx.ChangeTricks():
            perks.lose_tricks(table, sheet, -effect.amount, cause)
        case fx.Bestow():
            yield from perks.bestow(table, sheet, effect.boon, cause)
        case fx.Draw():
            belongings.draw_items(table, sheet, effect.deck, effect.count, cause)
        case fx.TakeItem():
            belongings.take_item(table, sheet, effect.item, cause)
        case fx.Befriend() if is_taken(table, effect.companion):
            table.emit(GiftMissed(sheet.seat, effect.companion, cause))
            yield from resolve(table, sheet, effect.otherwise, cause, later)
        case fx.Befriend():
            yield from belongings.befriend(table, sheet, effect.companion)
        case fx.Discard() if belongings.losable_items(table, sheet, effect.item):
            yield from _lose_an_item(table, sheet, effect, cause)
        case fx.Discard():
            yield from resolve(table, sheet, effect.otherwise, cause, later)
        case fx.Move(steps=steps) if steps > 0 and not table.state.spaces[sheet.space].links:
            pass
        case fx.Move(steps=steps) if steps > 0:
            options = [Walk(sheet.seat, path) for path in walks(table, sheet, steps).values()]
            choice = yield from table.ask(AdvanceQuestion(sheet.seat, cause), options)
            yield from travel.walk(table, sheet, choice.path)
        case fx.Move():
            yield from travel.go_back(table, sheet, -effect.steps)
        case fx.GoHome():
            travel.send_home(table, sheet, cause)
        case fx.Dawdle():
            table.emit(Dawdled(sheet.seat, True, cause))
        case fx.Scout():
            scout(table, sheet, effect.count)
        case fx.Trial():
            passed = yield from hits.stand_trial(table, sheet, effect, cause, later)
            outcome = effect.success if passed else effect.failure
            yield from resolve(table, sheet, outcome, cause, later)
        case fx.Choose():
            yield from _choose(table, sheet, effect, cause, later)
        case fx.Roll():
            roll = yield from hits.play_out(
                table, Exchange("roll", cause, (Side(sheet.seat),)), effect, later
            )
            yield from resolve(table, sheet, effect.band_of(roll.sides[0].total).then, cause, later)
        case fx.Branch():
            holds = table.holds(effect.when, sheet)
            yield from resolve(
                table, sheet, effect.then if holds else effect.otherwise, cause, later
            )
        case fx.Rivals():
            for rival in (yield from _pick_rivals(table, sheet, effect, cause)):
                yield from catching_turn_over(resolve(table, rival, effect.then, cause))
        case _:
            assert_never(effect)


def _lose_an_item(table: HeroesTable, sheet: Sheet, effect: fx.Discard, cause: str) -> Flow[None]:
    """Make him discard an item. If a Milestone takes the one that he lived by, he falls."""
    state = table.state
    may_fell = cause in table.catalogue.milestones and not state.exchange
    yield from belongings.give_up_item(table, sheet, effect.item, cause, may_fell)
    is_fighting = state.fight and sheet.seat == state.fight.attacker
    if table.health(sheet) <= 0 and not is_fighting:
        yield from hits.fall(table, sheet)


def _choose(
    table: HeroesTable, sheet: Sheet, effect: fx.Choose, cause: str, later: fx.Effects
) -> Flow[None]:
    menu: Menu[Answer] = Menu()
    add_offers(menu, table, sheet, effect.options)
    question = ChooseQuestion(sheet.seat, cause, effect.options, later)
    choice = yield from table.ask(question, menu.options, menu.barred)
    yield from take_choice(table, question, question.answer(choice))


def take_choice(table: HeroesTable, question: ChooseQuestion, choice: Accept) -> Flow[None]:
    """Pay for the option that he has chosen on a card, and play it."""
    sheet, offer = table.state.sheets[choice.seat], question.offer(choice.offer)
    yield from belongings.pay(table, sheet, offer.cost, question.cause)
    yield from resolve(table, sheet, offer.then, question.cause, question.later)


def _pick_rivals(
    table: HeroesTable, sheet: Sheet, effect: fx.Rivals, cause: str
) -> Flow[list[Sheet]]:
    rivals = table.state.rivals_of(sheet)
    if effect.who == "each" or not rivals:
        return rivals
    if effect.who == "strongest":
        return [each for each in table.weakest_first() if each is not sheet][-1:]
    options = [PickSeat(sheet.seat, rival.seat) for rival in rivals]
    choice = yield from table.ask(TargetQuestion(sheet.seat, cause, effect.then), options)
    return [table.state.sheets[choice.target]]
