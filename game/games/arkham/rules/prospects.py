"""Whether effects could do anything, so that nobody is offered a cure while he is well."""

from collections.abc import Container
from typing import assert_never

from game.games.arkham.cards import effects as fx
from game.games.arkham.foes import size_up
from game.games.arkham.position import Position
from game.games.arkham.rules.belongings import room_for
from game.games.arkham.rules.statuses import can_become
from game.games.arkham.rules.table import Origin
from game.games.arkham.state import Sheet

_Benefit = (
    fx.Gain | fx.GainMoves | fx.Draw | fx.Shop | fx.Become | fx.EndStatus | fx.Move | fx.ReturnHome
)


def are_pointless(position: Position, effects: fx.Effects, origin: Origin) -> bool:
    for effect in effects:  # noqa: SIM110 (asked of every power in every menu; `all` is slower)
        if not _is_pointless(position, effect, origin):
            return False
    return True


def is_void_in_battle(effect: fx.Effect) -> bool:
    """Return whether the effect acts on the board, which is out of play in the final battle."""
    match effect.do:
        case (
            "gain_moves"
            | "move"
            | "return_home"
            | "monster"
            | "gate"
            | "release"
            | "banish"
            | "place_clues"
            | "close_gate"
            | "town_track"
            | "evidence"
            | "later"
        ):
            return True
        case (
            "gain"
            | "lose"
            | "change_maximum"
            | "draw"
            | "take"
            | "shop"
            | "discard"
            | "discard_this"
            | "become"
            | "end_status"
            | "suffer"
            | "check"
            | "choose"
            | "roll"
            | "branch"
            | "investigators"
            | "doom"
            | "terror"
        ):
            return False
        case _:
            assert_never(effect)


def monsters_to_banish(position: Position, effect: fx.BanishMonsters, origin: Origin) -> list[int]:
    def fits(monster: int) -> bool:
        kind = position.state.monsters[monster].kind
        entry = position.catalogue.monsters[kind]
        most = effect.max_toughness
        weak_enough = not most or size_up(position, kind, origin.sheet).toughness <= most
        return (
            weak_enough and effect.family in (None, entry.family) and not position.is_boss(monster)
        )

    return list(filter(fits, position.monsters_in(effect.zone, origin.here)))


def gates_to_close(position: Position, effect: fx.CloseGate) -> list[str]:
    return [space for space in position.state.gates if effect.at in ("chosen", space)]


def reached_by(position: Position, effect: fx.Investigators, origin: Origin) -> list[Sheet]:
    zone = effect.zone
    present = position.present()
    found = [
        each for each in present if not zone or position.in_zone(each.space, zone, origin.here)
    ]
    return found[:1] if effect.who == "first" else found


def cards_for(position: Position, draw: fx.Draw) -> Container[str]:
    """Return the cards that the draw does not skip."""
    return position.catalogue.tagged[draw.tag] if draw.tag else position.catalogue.cards


def price_of(position: Position, sheet: Sheet, shop: fx.Shop, card: str) -> int:
    return position.adjusted("price", position.catalogue.prices[card] + shop.markup, sheet)


def _is_pointless(position: Position, effect: fx.Effect, origin: Origin) -> bool:
    state = position.state
    if state.waking and is_void_in_battle(effect):
        return True
    sheet = origin.sheet
    # This is asked of every power in every menu, and a tag is matched faster than a model's class.
    match effect.do:
        case (
            "gain"
            | "gain_moves"
            | "draw"
            | "shop"
            | "become"
            | "end_status"
            | "move"
            | "return_home"
        ):
            return sheet is not None and _is_pointless_for(position, effect, sheet)
        case "investigators":
            origins = (Origin(origin.cause, each) for each in reached_by(position, effect, origin))
            return all(are_pointless(position, effect.then, each) for each in origins)
        case "branch":
            taken = effect.then if position.holds(effect.when, sheet) else effect.otherwise
            return are_pointless(position, taken, origin)
        case "check":
            return bool(effect.success) and are_pointless(position, effect.success, origin)
        case "choose":
            return all(are_pointless(position, each, origin) for each in effect.branches())
        case "banish":
            return not monsters_to_banish(position, effect, origin)
        case "close_gate":
            return not gates_to_close(position, effect)
        case "town_track":
            return effect.amount < 0 and effect.town not in state.tracks
        case "doom":
            return effect.amount < 0 and not state.doom
        case (
            "lose"
            | "change_maximum"
            | "take"
            | "discard"
            | "discard_this"
            | "suffer"
            | "monster"
            | "gate"
            | "roll"
            | "terror"
            | "release"
            | "place_clues"
            | "evidence"
            | "later"
        ):
            return False
        case _:
            assert_never(effect)


def _is_pointless_for(position: Position, effect: _Benefit, sheet: Sheet) -> bool:
    state = position.state
    match effect.do:
        case "gain":
            return not any(room_for(position, sheet, each, 1) > 0 for each, _ in effect.amounts())
        case "gain_moves":
            return state.phase != "movement" or sheet.returned or not state.in_town(sheet.space)
        case "draw":
            return not any(map(cards_for(position, effect).__contains__, state.piles[effect.deck]))
        case "shop":
            stock = state.piles[effect.deck]
            cheapest = min(stock, key=position.catalogue.prices.__getitem__, default=None)
            return not cheapest or price_of(position, sheet, effect, cheapest) > sheet.money
        case "become":
            return not can_become(position, sheet, effect.status)
        case "end_status":
            return effect.status not in sheet.statuses
        case "move":
            return not state.in_town(sheet.space)
        case "return_home":
            return not state.world_of(sheet.space)
        case _:
            assert_never(effect)
