"""Closing and sealing gates."""

from game.engine import Barred, Flow
from game.games.arkham import questions as qs
from game.games.arkham.cards.terms import VITALS, GateTrait, Vital
from game.games.arkham.cards.traits import Sealing
from game.games.arkham.events import GateClosed, GateSealed, Rule, SignUsed
from game.games.arkham.goals.occurrences import GateShut
from game.games.arkham.odds import closing_check
from game.games.arkham.options import Close, Pass, Reason, Seal, Use
from game.games.arkham.position import Position
from game.games.arkham.rules.belongings import deduct
from game.games.arkham.rules.checks import make_check
from game.games.arkham.rules.goal import report
from game.games.arkham.rules.harm import collapse_if_spent, lose
from game.games.arkham.rules.monsters import force_monster, release_monster
from game.games.arkham.rules.powers import powers
from game.games.arkham.rules.table import ArkhamTable, Fall, Origin, until_he_falls
from game.games.arkham.rules.tracks import banish, change_doom, clear_closed_locations
from game.games.arkham.rules.triggers import fire
from game.games.arkham.state import NOWHERE, Sheet

TOLLS: dict[GateTrait, Vital] = {"madness": "sanity", "blood": "stamina"}
"""For each gate trait, the vital that loses a point on a failed closing check."""


def bar_to_sealing(position: Position, sheet: Sheet, space: str) -> Reason | None:
    if "unstable" not in position.state.spaces[space].flags:
        return "stable"
    return "forbidden" if position.forbids("sealing", sheet) else None


def try_to_close(table: ArkhamTable, sheet: Sheet) -> Flow[None]:
    """Let an investigator who has explored his gate try to close it, in place of an encounter."""
    seat, space, falls = sheet.seat, sheet.space, sheet.falls
    signs = [Use(seat, card) for card, _ in powers(table, sheet, Sealing)]
    bar = bar_to_sealing(table, sheet, space)
    options: list[qs.GateOption] = [Close(seat, "lore"), Close(seat, "fight")]
    options += [*([] if bar else signs), Pass(seat)]
    barred = [Barred(sign, bar) for sign in signs] if bar else []
    choice = yield from table.ask(qs.Gate(seat, space), options, barred)
    if isinstance(choice, Use):
        yield from _use_sign(table, sheet, choice.card)
    elif isinstance(choice, Close):
        if not (yield from make_check(table, closing_check(table, sheet, choice.skill, space))):
            yield from _strike_back(table, sheet)
            return
        _take_down(table, space, seat, Rule.CLOSING)
        yield from _offer_to_seal(table, sheet, space)
        yield from report(table, GateShut(space, seat))
    else:
        return
    clear_closed_locations(table)
    # An Elder Sign may have felled him, but the gate is closed all the same.
    if sheet.absence != "devoured":
        if town := table.town_of(space):
            yield from table.resolve(table.towns()[town].on_gate_closed, Origin(town, sheet))
        yield from fire(table, "gate_closed", sheet, at=space)
    if sheet.falls != falls:
        raise Fall


def shut_gate(table: ArkhamTable, space: str, cause: str) -> Flow[None]:
    """Close a gate by a card's effect, with no trophy and no seal."""
    _take_down(table, space, None, cause)
    yield from report(table, GateShut(space, None))
    clear_closed_locations(table)


def _strike_back(table: ArkhamTable, sheet: Sheet) -> Flow[None]:
    """Play what a strange gate does to one who has failed to close it."""
    space = sheet.space
    traits = table.catalogue.gates[table.state.gates[space]].traits
    if "monstrous" in traits:
        bring = release_monster if table.printed_rules else force_monster
        yield from bring(table, space, Rule.MONSTROUS_GATE)
    losses = {vital: 1 for trait, vital in TOLLS.items() if trait in traits}
    # The monster may have raised terror, and a card have answered by carrying him off.
    if losses and sheet.space == space:
        yield from lose(table, sheet, losses, Rule.FAILED_CLOSING)


def _offer_to_seal(table: ArkhamTable, sheet: Sheet, space: str) -> Flow[None]:
    seat, cost = sheet.seat, table.seal_cost(sheet)
    if bar_to_sealing(table, sheet, space) or sheet.clues < cost:
        return
    if table.goal.verdict(table, GateShut(space, seat)):
        return  # the closing alone ends the game
    options: list[Seal | Pass] = [Seal(seat), Pass(seat)]
    choice = yield from table.ask(qs.Seal(seat, space, cost), options)
    if isinstance(choice, Seal):
        deduct(table, sheet, "clues", cost, Rule.SEALING)
        table.emit(GateSealed(space, seat))


def _use_sign(table: ArkhamTable, sheet: Sheet, card: str) -> Flow[None]:
    space = sheet.space
    table.emit(SignUsed(sheet.seat, card))
    for vital in VITALS:
        deduct(table, sheet, vital, 1, card)
    _take_down(table, space, sheet.seat, card)
    table.emit(GateSealed(space, sheet.seat))
    change_doom(table, -1, card)
    yield from report(table, GateShut(space, sheet.seat))
    clear_closed_locations(table)
    yield from until_he_falls(collapse_if_spent(table, sheet))


def _take_down(table: ArkhamTable, space: str, seat: int | None, cause: str) -> None:
    state = table.state
    name = state.gates[space]
    marker = table.catalogue.gates[name]
    table.emit(GateClosed(space, name, seat, cause, "endless" in marker.traits))
    kindred = [
        monster
        for monster, token in state.monsters.items()
        if token.space != NOWHERE and not table.is_boss(monster)
        if table.catalogue.monsters[token.kind].symbol in marker.symbols
    ]
    banish(table, kindred, Rule.CLOSING)
