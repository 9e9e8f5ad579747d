"""The order of play: which step comes next, and who has a part in it."""

from game.engine import Flow
from game.games.arkham.events import BattleRoundBegan, RoundBegan, TurnBegan
from game.games.arkham.goals.occurrences import AllDevoured, NewRound, WorldEnded
from game.games.arkham.rules.acts import begin_act_if_due, show_the_attack
from game.games.arkham.rules.battle import LONGEST_BATTLE
from game.games.arkham.rules.encounters import has_encounter
from game.games.arkham.rules.goal import end_game, report
from game.games.arkham.rules.table import ArkhamTable
from game.games.arkham.state import Phase, Sheet

_FOLLOWS: dict[Phase, Phase] = {
    "setup": "preparation",
    "preparation": "mythos",
    "upkeep": "movement",
    "movement": "encounters",
    "encounters": "other_worlds",
    "other_worlds": "mythos",
    "mythos": "upkeep",
    "waking": "battle_upkeep",
    "battle_upkeep": "battle_combat",
    "battle_combat": "battle_attack",
    "battle_attack": "battle_upkeep",
}
_PLAYED_ONCE: tuple[Phase, ...] = ("setup", "mythos", "waking")


def pass_the_turn(table: ArkhamTable) -> Flow[None]:
    """Pass the turn to the next seat that has anything to do, in this phase or a later one."""
    state = table.state
    if state.waking and not table.present():
        end_game(table, AllDevoured())
    phase = state.phase
    have_acted = (state.acting - state.first) % table.team_size + 1
    is_over = phase in _PLAYED_ONCE
    if state.showdown:
        begin_act_if_due(table)
        is_over |= phase == "battle_attack"  # it falls on all in one step
    waiting = [] if is_over else state.in_turn_order()[have_acted:]
    while True:
        for sheet in waiting:
            if _has_part(table, sheet, phase):
                table.emit(TurnBegan(phase, sheet.seat))
                return
        phase = _FOLLOWS[phase]
        yield from _begin_round_if_due(table, phase)
        waiting = state.in_turn_order()


def _begin_round_if_due(table: ArkhamTable, phase: Phase) -> Flow[None]:
    state = table.state
    next_first = (state.first + 1) % table.team_size
    if phase == "upkeep":
        table.emit(RoundBegan(state.round + 1, next_first if state.round else state.first))
        yield from report(table, NewRound())
    elif phase == "battle_upkeep":
        if state.battle_round == LONGEST_BATTLE:
            end_game(table, WorldEnded())
        table.emit(BattleRoundBegan(state.battle_round + 1, next_first))
        if state.showdown:
            show_the_attack(table)


def _has_part(table: ArkhamTable, sheet: Sheet, phase: Phase) -> bool:
    match phase:
        case "mythos":
            return True
        case "upkeep":
            return not sheet.absence or sheet.back_in_round <= table.state.round
        case "encounters":
            return has_encounter(table, sheet)
        case "other_worlds":
            return table.state.world_of(sheet.space) is not None and not sheet.resting
    return not sheet.absence
