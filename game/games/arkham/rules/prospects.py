"""Whether effects could do anything, so that nobody is offered a cure while he is well."""

from collections.abc import Container

from game.games.arkham.cards import effects as fx
from game.games.arkham.foes import size_up
from game.games.arkham.position import Position
from game.games.arkham.rules.belongings import room_for
from game.games.arkham.rules.statuses import can_become
from game.games.arkham.rules.table import Origin
from game.games.arkham.state import Sheet

_ON_THE_BOARD = {
    fx.GainMoves,
    fx.Move,
    fx.ReturnHome,
    fx.MeetMonster,
    fx.OpenGate,
    fx.ReleaseMonsters,
    fx.BanishMonsters,
    fx.PlaceClues,
    fx.CloseGate,
    fx.MoveTownTrack,
}


def are_pointless(position: Position, effects: fx.Effects, origin: Origin) -> bool:
    for effect in effects:  # noqa: SIM110 (asked of every power in every menu; `all` is slower)
        if not _is_pointless(position, effect, origin):
            return False
    return True


def is_void_in_battle(effect: fx.Effect) -> bool:
    """The board no longer matters once the Ancient One is awake."""
    return type(effect) in _ON_THE_BOARD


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
    """Those that the draw does not skip."""
    return position.catalogue.tagged[draw.tag] if draw.tag else position.catalogue.cards


def price_of(position: Position, sheet: Sheet, shop: fx.Shop, card: str) -> int:
    return position.adjusted("price", position.catalogue.prices[card] + shop.markup, sheet)


def _is_pointless(position: Position, effect: fx.Effect, origin: Origin) -> bool:
    state = position.state
    if state.waking and is_void_in_battle(effect):
        return True
    match effect:
        case fx.Investigators():
            origins = (Origin(origin.cause, each) for each in reached_by(position, effect, origin))
            return all(are_pointless(position, effect.then, each) for each in origins)
        case fx.Branch():
            taken = effect.then if position.holds(effect.when, origin.sheet) else effect.otherwise
            return are_pointless(position, taken, origin)
        case fx.Check(success=success) if success:
            return are_pointless(position, success, origin)
        case fx.Choose():
            return all(are_pointless(position, each, origin) for each in effect.branches())
        case fx.BanishMonsters():
            return not monsters_to_banish(position, effect, origin)
        case fx.CloseGate():
            return not gates_to_close(position, effect)
        case fx.MoveTownTrack():
            return effect.amount < 0 and effect.town not in state.tracks
        case fx.AddDoom():
            return effect.amount < 0 and not state.doom
    return origin.sheet is not None and _is_pointless_for(position, effect, origin.sheet)


def _is_pointless_for(position: Position, effect: fx.Effect, sheet: Sheet) -> bool:
    state = position.state
    match effect:
        case fx.Gain():
            return not any(room_for(position, sheet, each, 1) > 0 for each, _ in effect.amounts())
        case fx.GainMoves():
            return state.phase != "movement" or sheet.returned or not state.in_town(sheet.space)
        case fx.Draw():
            return not any(map(cards_for(position, effect).__contains__, state.piles[effect.deck]))
        case fx.Shop():
            stock = state.piles[effect.deck]
            cheapest = min(stock, key=position.catalogue.prices.__getitem__, default=None)
            return not cheapest or price_of(position, sheet, effect, cheapest) > sheet.money
        case fx.Become():
            return not can_become(position, sheet, effect.status)
        case fx.EndStatus():
            return effect.status not in sheet.statuses
        case fx.Move():
            return not state.in_town(sheet.space)
        case fx.ReturnHome():
            return not state.world_of(sheet.space)
    return False
