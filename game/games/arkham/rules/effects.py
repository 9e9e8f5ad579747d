"""Doing what a card says."""

from typing import assert_never

from game.engine import Flow, Menu
from game.games.arkham import questions as qs
from game.games.arkham.cards import effects as fx
from game.games.arkham.cards.terms import Resource, Vital
from game.games.arkham.events import Carried, MaximumChanged, MovesChanged
from game.games.arkham.odds import effect_check
from game.games.arkham.options import Accept, PickMonster, PickSeat
from game.games.arkham.rules import belongings, harm, prospects, statuses, tracks
from game.games.arkham.rules.chains import set_going
from game.games.arkham.rules.checks import make_check
from game.games.arkham.rules.closing import shut_gate
from game.games.arkham.rules.clues import place_clues
from game.games.arkham.rules.combat import meet_lone_monster
from game.games.arkham.rules.drawing import draw_cards, shop
from game.games.arkham.rules.gates import open_or_surge, return_home
from game.games.arkham.rules.monsters import release_monster
from game.games.arkham.rules.offers import add_offers, pay_for
from game.games.arkham.rules.outcomes import note_branch
from game.games.arkham.rules.table import ArkhamTable, Fall, Origin, until_he_falls
from game.games.arkham.rules.towns.raid import find_evidence
from game.games.arkham.rules.towns.track import move_track
from game.games.arkham.state import Sheet


def resolve(table: ArkhamTable, effects: fx.Effects, origin: Origin) -> Flow[None]:
    sheet = origin.sheet
    for effect in effects:
        if table.state.waking and prospects.is_void_in_battle(effect):
            continue
        falls = sheet.falls if sheet else 0
        if effect.personal:
            assert sheet, "packs are checked for this"
            yield from _happen_to(table, sheet, effect, origin.cause)
        else:
            yield from _happen(table, effect, origin)
        # What happens to the whole town is played out even if it fells the one who began it.
        if sheet and sheet.falls != falls:
            raise Fall


def _happen_to(table: ArkhamTable, sheet: Sheet, effect: fx.Personal, cause: str) -> Flow[None]:
    state, origin = table.state, Origin(cause, sheet)
    match effect:
        case fx.Gain():
            for resource, amount in effect.amounts():
                gained = _count(table, sheet, resource, amount, cause, gaining=True)
                belongings.gain(table, sheet, resource, gained, cause)
        case fx.Lose():
            yield from _lose(table, sheet, effect, cause)
        case fx.Check(success=success, failure=failure):
            check = effect_check(table, sheet, effect, cause)
            passed = yield from make_check(table, check, success, failure)
            note_branch(table, origin, effect, 0 if passed else 1)
            yield from resolve(table, success if passed else failure, origin)
        case fx.Choose():
            yield from _choose(table, sheet, effect, cause)
        case fx.ChangeMaximum():
            table.emit(MaximumChanged(sheet.seat, effect.vital, effect.amount, cause))
            belongings.trim_to_maximums(table, sheet)
            yield from harm.collapse_if_spent(table, sheet)
        case fx.GainMoves():
            table.emit(MovesChanged(sheet.seat, effect.amount, cause))
        case fx.Draw():
            yield from draw_cards(table, sheet, effect, cause)
        case fx.TakeCard(card=card):
            is_there = card in state.piles[table.catalogue.cards[card].deck]
            note_branch(table, origin, effect, 0 if is_there else 1)
            if is_there:
                yield from belongings.take_cards(table, sheet, [card], cause)
            else:
                yield from resolve(table, effect.otherwise, origin)
        case fx.Shop():
            yield from shop(table, sheet, effect, cause)
        case fx.Discard():
            has_any = belongings.losable(table, sheet, effect.what)
            yield from belongings.give_up(table, sheet, effect.what, effect.count, cause)
            note_branch(table, origin, effect, 0 if has_any else 1)
            yield from resolve(table, effect.then if has_any else effect.otherwise, origin)
        case fx.DiscardThis():
            if cause in sheet.cards:
                belongings.discard(table, sheet, cause, cause)
        case fx.Become():
            yield from statuses.become(table, sheet, effect.status, cause)
        case fx.EndStatus():
            statuses.end_status(table, sheet, effect.status, cause)
        case fx.Suffer():
            _FATES[effect.fate](table, sheet, cause)
        case fx.Move():
            yield from _move(table, sheet, effect.to, cause)
        case fx.ReturnHome():
            yield from return_home(table, sheet)
        case fx.MeetMonster():
            if not state.combat:
                yield from meet_lone_monster(table, sheet, cause)
        case fx.OpenGate():
            if state.in_town(sheet.space) and not sheet.absence:
                yield from open_or_surge(table, sheet.space, cause)
        case _:
            assert_never(effect)


def _happen(table: ArkhamTable, effect: fx.Impersonal, origin: Origin) -> Flow[None]:
    cause = origin.cause
    match effect:
        case fx.Roll():
            face = table.cast_die(origin.sheet, cause)
            if effect.swayed and origin.sheet:
                held = origin.sheet.statuses
                face = min(6, face + ("blessed" in held) - ("cursed" in held))
            note_branch(table, origin, effect, sum(face > band.up_to for band in effect.bands))
            reached = (band.then for band in effect.bands if face <= band.up_to)
            yield from resolve(table, next(reached, ()), origin)
        case fx.Branch():
            holds = table.holds(effect.when, origin.sheet)
            note_branch(table, origin, effect, 0 if holds else 1)
            yield from resolve(table, effect.then if holds else effect.otherwise, origin)
        case fx.Investigators():
            yield from _reach_investigators(table, effect, origin)
        case fx.AddDoom():
            tracks.change_doom(table, effect.amount, cause)
        case fx.RaiseTerror():
            for _ in range(effect.amount):
                yield from tracks.raise_terror(table, cause)
        case fx.MoveTownTrack():
            move_track(table, effect.town, effect.amount, cause)
        case fx.FindEvidence():
            yield from find_evidence(table, effect.town, effect.amount, origin)
        case fx.ReleaseMonsters():
            space = origin.here if effect.at == "here" else effect.at
            for _ in range(effect.count):
                if space and table.state.in_town(space):
                    yield from release_monster(table, space, cause)
        case fx.BanishMonsters():
            yield from _banish(table, effect, origin)
        case fx.PlaceClues():
            yield from place_clues(table, effect.at, effect.amount, cause)
        case fx.Later():
            set_going(table, effect, origin)
        case fx.CloseGate():
            if gates := prospects.gates_to_close(table, effect):
                seat = table.decider(origin)
                gate = yield from table.ask_for_space(qs.CloseGate(seat, cause), gates)
                yield from shut_gate(table, gate, cause)
        case _:
            assert_never(effect)


_FATES = {
    "delayed": harm.delay,
    "arrested": harm.arrest,
    "lost": harm.get_lost,
    "devoured": harm.devour,
}


def _count(
    table: ArkhamTable,
    sheet: Sheet,
    resource: Resource,
    amount: fx.Amount,
    cause: str,
    gaining: bool = False,
) -> int:
    if isinstance(amount, int):
        return amount
    held: int = getattr(sheet, resource)
    match amount:
        case "die":
            return table.cast_die(sheet, cause)
        case "half":
            return held // 2
        case "all" if gaining and (resource == "sanity" or resource == "stamina"):
            return table.maximum(sheet, resource)
        case "all":
            return held


def _lose(table: ArkhamTable, sheet: Sheet, effect: fx.Lose, cause: str) -> Flow[None]:
    losses: dict[Vital, int] = {}
    for resource, amount in effect.amounts():
        lost = _count(table, sheet, resource, amount, cause)
        if resource == "sanity" or resource == "stamina":
            losses[resource] = lost
        else:
            belongings.deduct(table, sheet, resource, lost, cause)
    if losses:
        yield from harm.lose(table, sheet, losses, cause)


def _move(table: ArkhamTable, sheet: Sheet, to: str, cause: str) -> Flow[None]:
    if sheet.absence or not table.state.in_town(sheet.space):
        return
    if to == "anywhere":
        to = yield from table.ask_for_space(qs.Destination(sheet.seat, cause), table.anywhere())
    space = table.street_of(sheet.space) if to == "street" else table.doorstep(to)
    if space != sheet.space:
        table.emit(Carried(sheet.seat, space, cause))


def _choose(table: ArkhamTable, sheet: Sheet, effect: fx.Choose, cause: str) -> Flow[None]:
    menu: Menu[Accept] = Menu()
    add_offers(menu, table, sheet, effect.options, cause)
    question = qs.Choose(sheet.seat, cause, effect.options)
    choice = yield from table.ask(question, menu.options, menu.barred)
    offer = qs.offer_of(question, choice)
    note_branch(table, Origin(cause, sheet), effect, effect.options.index(offer))
    yield from pay_for(table, sheet, offer.cost, offer.then, cause)


def _reach_investigators(
    table: ArkhamTable, effect: fx.Investigators, origin: Origin
) -> Flow[None]:
    cause = origin.cause
    sheets = prospects.reached_by(table, effect, origin)
    if effect.who == "chosen" and sheets:
        seat = table.decider(origin)
        touched = [
            each
            for each in sheets
            if not prospects.are_pointless(table, effect.then, Origin(cause, each))
        ]
        options = [PickSeat(seat, each.seat) for each in touched or sheets[:1]]
        picked = yield from table.ask(qs.Target(seat, cause, effect.then), options)
        sheets = [table.state.sheets[picked.target]]
    for sheet in sheets:
        if not sheet.absence:
            yield from until_he_falls(resolve(table, effect.then, Origin(cause, sheet)))


def _banish(table: ArkhamTable, effect: fx.BanishMonsters, origin: Origin) -> Flow[None]:
    monsters = prospects.monsters_to_banish(table, effect, origin)
    if effect.which == "chosen" and monsters:
        seat = table.decider(origin)
        unlike = {table.state.monsters[monster]: monster for monster in monsters}
        options = [PickMonster(seat, monster) for monster in unlike.values()]
        monsters = [(yield from table.ask(qs.Banish(seat, origin.cause), options)).monster]
    tracks.banish(table, monsters, origin.cause)
