"""How monsters move in the Mythos phase."""

from game.engine import Flow
from game.games.arkham import questions as qs
from game.games.arkham.cards.mythos import MythosCard
from game.games.arkham.events import MonsterMoved
from game.games.arkham.routes import distances
from game.games.arkham.rules.monsters import has_room, send_to_outskirts
from game.games.arkham.rules.table import ArkhamTable, Origin
from game.games.arkham.rules.towns.swimming import swims_to
from game.games.arkham.rules.towns.vortices import enter_vortex
from game.games.arkham.rules.tracks import wake_if_overrun
from game.games.arkham.state import SKY, Sheet


def move_monsters(table: ArkhamTable, card: MythosCard) -> Flow[None]:
    state = table.state
    for monster in list(state.monsters):
        # An earlier monster's move may have set off a card that took this one away.
        token = state.monsters.get(monster)
        if token and (token.space == SKY or state.in_town(token.space)):
            entry = table.catalogue.monsters[token.kind]
            colour = card.arrow_for(entry.symbol)
            if entry.movement == "flying" and (colour or card.bursts):
                yield from _fly(table, monster)
            elif colour:
                yield from _move(table, monster, colour)


def _fly(table: ArkhamTable, monster: int) -> Flow[None]:
    state = table.state
    kind, space = state.monsters[monster].kind, state.monsters[monster].space
    if state.sheets_at(space):
        return
    prey = [sheet for sheet in table.present() if _is_in_swoop(table, space, sheet.space)]
    target = (yield from _pick_prey(table, kind, prey)) if prey else SKY
    yield from _go_straight(table, monster, target)


def _go_straight(table: ArkhamTable, monster: int, target: str) -> Flow[None]:
    """Move a flyer or a swimmer. One that would overfill Arkham goes to the Outskirts."""
    kind, space = table.state.monsters[monster].kind, table.state.monsters[monster].space
    comes_under_the_limit = table.is_limited(target) and not table.is_limited(space)
    if comes_under_the_limit and not has_room(table, 1):
        yield from send_to_outskirts(table, monster)
    elif target != space:
        table.emit(MonsterMoved(monster, kind, target))
        if comes_under_the_limit:
            wake_if_overrun(table)


def _move(table: ArkhamTable, monster: int, colour: str) -> Flow[None]:
    state = table.state
    kind, space = state.monsters[monster].kind, state.monsters[monster].space
    entry = table.catalogue.monsters[kind]
    if entry.movement == "lurking":
        yield from table.resolve(entry.on_move, Origin(kind, space=space))
    elif state.sheets_at(space) or entry.movement == "stationary":
        return
    elif entry.movement == "stalking":
        if prey := _nearest_indoors(table, space):
            table.emit(MonsterMoved(monster, kind, (yield from _pick_prey(table, kind, prey))))
    elif prey := _by_the_water(table, kind, space):
        yield from _go_straight(table, monster, (yield from _pick_prey(table, kind, prey)))
    else:
        for _ in range(2 if entry.movement == "fast" else 1):
            if not state.sheets_at(space) and (ahead := state.spaces[space].arrow(colour)):
                space = ahead
                table.emit(MonsterMoved(monster, kind, space))
        if state.spaces[space].kind == "vortex":
            yield from enter_vortex(table, monster)


def _is_in_swoop(table: ArkhamTable, start: str, space: str) -> bool:
    adjacent = start == SKY or space in table.state.spaces[start].links
    return adjacent and table.in_zone(space, "streets")


def _by_the_water(table: ArkhamTable, kind: str, start: str) -> list[Sheet]:
    return [sheet for each in swims_to(table, kind, start) for sheet in table.state.sheets_at(each)]


def _nearest_indoors(table: ArkhamTable, start: str) -> list[Sheet]:
    away = distances(table.state, start)
    indoors = [sheet for sheet in table.present() if table.in_zone(sheet.space, "locations")]
    nearest = min((away[sheet.space] for sheet in indoors if sheet.space in away), default=-1)
    return [sheet for sheet in indoors if away.get(sheet.space) == nearest]


def _pick_prey(table: ArkhamTable, kind: str, prey: list[Sheet]) -> Flow[str]:
    lowest = min(table.skill(sheet, "sneak") for sheet in prey)
    spaces = dict.fromkeys(sheet.space for sheet in prey if table.skill(sheet, "sneak") == lowest)
    return table.ask_for_space(qs.Prey(table.state.first, kind), spaces)
