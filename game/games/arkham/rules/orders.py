"""Giving orders and making claims, and seeing when each has ended.

The rules keep them and end them, and bind nobody: it is the bots who obey.
"""

from collections.abc import Sequence
from typing import assert_never

from game.engine import Changed, Option, last_checkpoint
from game.games.arkham import events as ev
from game.games.arkham import options as op
from game.games.arkham.aims import Aim, Claim, Order, OrderEnd
from game.games.arkham.position import Position
from game.games.arkham.rules.aims import (
    Prospects,
    claimable,
    conceivable,
    is_healed,
    what_is_missing,
)
from game.games.arkham.rules.table import ArkhamTable
from game.games.arkham.state import ArkhamState, Phase


def may_say(position: Position, option: Option) -> bool:
    """Return whether the option is an order or a claim that its seat could make now."""
    state, seats = position.state, range(position.team_size)
    if not isinstance(option, op.TableTalk) or option.seat not in seats or state.ending:
        return False
    match option:
        case op.GiveOrder(seat=by, to=seat, aim=aim):
            if seat == by or seat not in seats:
                return False
            sheet, order = state.sheets[seat], state.order_of(seat)
            is_new = aim in conceivable(position, sheet) and not (order and order.aim == aim)
            return is_new and not Prospects(position, sheet, state.sheets[by]).bar_to_giving(aim)
        case op.WithdrawOrder(to=seat):
            return state.order_of(seat) is not None
        case op.MakeClaim(seat=seat, aim=aim):
            is_new = aim in claimable(position) and Claim(seat, aim) not in state.claims
            return is_new and not state.waking
        case op.DropClaim(seat=seat, aim=aim):
            return Claim(seat, aim) in state.claims
        case _:
            assert_never(option)


def say(table: ArkhamTable, option: op.TableTalk) -> None:
    """Play an order or a claim. The latest word on a thing ends any that it contradicts."""
    state = table.state
    match option:
        case op.GiveOrder(seat=by, to=seat, aim=aim):
            _call_off(table, seat, "replaced")
            _give_up(table, aim.as_a_claim())
            until = round_of_next_move(state, by if aim.kind == "hold" else seat)
            table.emit(ev.OrderGiven(seat, by, aim, until))
        case op.WithdrawOrder(to=seat):
            _call_off(table, seat, "withdrawn")
        case op.MakeClaim(seat=seat, aim=aim):
            _give_up(table, aim)
            table.emit(ev.ClaimMade(seat, aim))
            for order in state.orders:
                if order.aim.as_a_claim() == aim:
                    _call_off(table, order.seat, "claimed")
        case op.DropClaim(aim=aim):
            _give_up(table, aim)
        case _:
            assert_never(option)


def review(table: ArkhamTable, is_over: bool = False) -> None:
    """End the orders and claims that this step has fulfilled or made impossible."""
    state = table.state
    if not (state.orders or state.claims):
        return
    events = _events_of_the_step(table)
    _follow_the_gates(table, events)
    for order in state.orders:
        if why := _end_of(table, order, _since_it_was_given(order, events), is_over):
            table.emit(ev.OrderEnded(order.seat, order.aim, why))
    for claim in state.claims:
        if what_is_missing(table, claim.aim) or state.sheets[claim.seat].absence == "devoured":
            table.emit(ev.ClaimEnded(claim.seat, claim.aim, not what_is_missing(table, claim.aim)))


def note_delivery(table: ArkhamTable, gift: ev.CardGiven) -> None:
    """End an order to bring this card at once, or its bearer would hand over a second copy."""
    order = table.state.order_of(gift.seat)
    if order and (order.aim, order.by) == (Aim("bring", name=gift.card), gift.to):
        table.emit(ev.OrderEnded(order.seat, order.aim, "done"))


def _call_off(table: ArkhamTable, seat: int, why: OrderEnd) -> None:
    if order := table.state.order_of(seat):
        table.emit(ev.OrderEnded(seat, order.aim, why))


def _give_up(table: ArkhamTable, aim: Aim) -> None:
    for claim in table.state.claims:
        if claim.aim == aim:
            table.emit(ev.ClaimEnded(claim.seat, aim, True))


def is_to_come(state: ArkhamState, seat: int, phase: Phase) -> bool:
    """Return whether this is the phase, and the seat's turn in it is not yet over."""
    turns = [sheet.seat for sheet in state.in_turn_order()]
    return state.phase == phase and turns.index(seat) >= turns.index(state.acting)


def round_of_next_move(state: ArkhamState, seat: int) -> int:
    """Return the round of the Movement that the seat is making, or will make next."""
    return state.round + (not (is_to_come(state, seat, "movement") or state.phase == "upkeep"))


def _events_of_the_step(table: ArkhamTable) -> list[object]:
    records = table.whole.records
    step = records[last_checkpoint(records, len(records)) :]
    return [each.event for each in step if type(each) is Changed]


def _since_it_was_given(order: Order, events: Sequence[object]) -> Sequence[object]:
    for index in reversed(range(len(events))):
        event = events[index]
        if isinstance(event, ev.OrderGiven) and event.seat == order.seat:
            return events[index + 1 :]
    return events


def _follow_the_gates(table: ArkhamTable, events: Sequence[object]) -> None:
    state = table.state
    for event in events:
        if isinstance(event, ev.GateMoved):
            aims = [each.aim for each in state.orders] + [each.aim for each in state.claims]
            if any(aim.is_at_a_gate and aim.space == event.start for aim in aims):
                table.emit(ev.AimsMoved(event.start, event.space))


def _end_of(
    position: Position, order: Order, events: Sequence[object], is_over: bool
) -> OrderEnd | None:
    state = position.state
    sheet, giver = state.sheets[order.seat], state.sheets[order.by]
    if result := _result_of(position, order, events):
        return result
    if is_over:
        return "game_over"
    falls = (each for each in events if isinstance(each, ev.Collapsed))
    if not state.waking and any(each.seat == order.seat for each in falls):
        return "fell"
    return Prospects(position, sheet, giver).obstacle(order.aim)


def _result_of(position: Position, order: Order, events: Sequence[object]) -> OrderEnd | None:
    """Return how the order has turned out, if he has done all that he can about it."""
    state, aim, seat = position.state, order.aim, order.seat
    sheet = state.sheets[seat]
    own = [each for each in events if getattr(each, "seat", None) == seat]

    def did_there(kind: type[ev.GateClosed | ev.GateSealed | ev.CluesTaken]) -> bool:
        return any(isinstance(each, kind) and each.space == aim.space for each in own)

    kills = [each for each in own if isinstance(each, ev.MonsterDefeated | ev.BossDefeated)]
    has_waited = state.phase == "mythos" and state.round >= order.until
    match aim.kind:
        case "seal" if did_there(ev.GateClosed) and not did_there(ev.GateSealed):
            return "unsealed"
        case "seal" | "close":
            is_done = did_there(ev.GateClosed)
        case "hunt":
            is_done = any(each.monster == aim.monster for each in kills)
        case "clear":
            is_done = bool(kills) and not state.monsters_at(aim.space)
        case "gather":
            is_done = did_there(ev.CluesTaken)
        case "quell":
            has_helped = any(isinstance(each, ev.RumorPursued) for each in own)
            is_done = has_helped and ev.RumorEnded(aim.name, "passed") in events
        case "heal":
            is_done = is_healed(position, sheet, aim)
        case "buy":
            is_done = any(isinstance(it, ev.CardGained) and it.cause == aim.space for it in own)
            has_shopped = (state.phase, state.acting) == ("encounters", seat)
            if has_shopped and sheet.space == aim.space and not is_done:
                return "nothing_bought"
        case "bring":
            is_done = False  # `note_delivery` has ended it already, if it is
        case "go":
            is_done = sheet.space == aim.space and not sheet.absence
        case "wait":
            is_done = has_waited
        case "hold":
            is_done = any(isinstance(it, ev.Returned) and it.seat == order.by for it in events)
            giver = state.sheets[order.by]
            if has_waited and state.in_town(giver.space) and not is_done:
                return "never_left"
        case _:
            assert_never(aim.kind)
    return "done" if is_done else None
