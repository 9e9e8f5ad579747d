"""The rules of Arkham Gates, a topic to a file. docs/arkham-rules.md has them as players read."""

from collections.abc import Callable, Mapping
from functools import partial
from types import MappingProxyType
from typing import Any

from game.engine import Event, Flow, Option, Outcome, Setup, State, Table
from game.games.arkham.cards.catalogue import Box
from game.games.arkham.events import ArkhamEvent, CombatEnded, GameEnded, Rule, TurnBegan
from game.games.arkham.options import ArkhamOption, TableTalk
from game.games.arkham.position import USUAL_GOAL
from game.games.arkham.rules import acts, battle, orders
from game.games.arkham.rules.effects import resolve
from game.games.arkham.rules.encounters import encounter_in_town
from game.games.arkham.rules.giving_up import unless_given_up
from game.games.arkham.rules.harm import collapse_if_spent, is_spent
from game.games.arkham.rules.movement import move_in_town
from game.games.arkham.rules.mythos import mythos_phase
from game.games.arkham.rules.other_worlds import ORDINARY_VISIT, Visit
from game.games.arkham.rules.setup import deal
from game.games.arkham.rules.story_tasks import offer_story_task
from game.games.arkham.rules.table import (
    STATE,
    ArkhamGoal,
    ArkhamTable,
    Awakening,
    GameOver,
    until_he_falls,
)
from game.games.arkham.rules.tracks import banish
from game.games.arkham.rules.turns import pass_the_turn
from game.games.arkham.rules.upkeep import prepare, upkeep
from game.games.arkham.state import NOWHERE, VICTORIES, ArkhamState, Sheet


class ArkhamRules:
    events: Mapping[str, type[Event[Any]]] = MappingProxyType({STATE: ArkhamEvent})
    options: Mapping[str, type[Option]] = MappingProxyType({ArkhamOption.game: ArkhamOption})

    def __init__(
        self, box: Box, visits: Mapping[str, Visit] | None = None, goal: ArkhamGoal = USUAL_GOAL
    ) -> None:
        """Make the rules for one goal. `visits` replaces the ordinary visit to the worlds named."""
        self.box = box
        self.goal = goal
        self._visits = visits or {}

    def blank_states(self) -> dict[str, State]:
        return {STATE: ArkhamState()}

    def outcome(self, states: Mapping[str, State]) -> Outcome | None:
        state = states[STATE]
        assert isinstance(state, ArkhamState)
        if state.ending is None:
            return None
        winners = range(len(state.sheets)) if state.ending in VICTORIES else ()
        return Outcome(state.ending, tuple(winners))

    def seat(self, table: Table) -> ArkhamTable:
        return ArkhamTable(table, self.box.catalogue, resolve, self.goal)

    def step(self, table: Table) -> Flow[None]:
        arkham = self.seat(table)
        try:
            part = until_he_falls(self.play_part(arkham, table.setup))
            yield from unless_given_up(arkham, part) if arkham.state.waking else part
            _clean_up_step(arkham)
            # Losing a card can take a maximum, and so a last point, from anybody at any time,
            # and a spell that took the last Sanity can get its caster lost before he collapses.
            if any(map(is_spent, arkham.state.sheets)):
                for sheet in arkham.state.in_turn_order():
                    if sheet.absence != "devoured":
                        yield from until_he_falls(collapse_if_spent(arkham, sheet))
            orders.review(arkham)
            yield from pass_the_turn(arkham)
        except Awakening as awakening:
            _clean_up_step(arkham)
            battle.wake(arkham, awakening.reason)
            orders.review(arkham)
            arkham.emit(TurnBegan("waking", arkham.state.first))
        except GameOver as over:
            _clean_up_step(arkham)
            orders.review(arkham, is_over=True)
            arkham.emit(GameEnded(over.ending))

    def interject(self, table: Table, option: Option) -> Callable[[], None] | None:
        arkham = self.seat(table)
        if isinstance(option, TableTalk) and orders.may_say(arkham, option):
            return partial(orders.say, arkham, option)
        return None

    def play_part(self, table: ArkhamTable, setup: Setup) -> Flow[None]:
        """Play the acting seat's part of the phase."""
        state = table.state
        if state.phase == "setup":
            return deal(table, self.box, setup)
        sheet = state.sheets[state.acting]
        match state.phase:
            case "preparation":
                return prepare(table, sheet)
            case "upkeep" | "battle_upkeep":
                return upkeep(table, sheet)
            case "movement":
                if state.world_of(sheet.space):
                    return self._visit(state, sheet).movement(table, sheet)
                return move_in_town(table, sheet)
            case "encounters":
                return encounter_in_town(table, sheet)
            case "other_worlds":
                return self._encounter_beyond(table, sheet)
            case "mythos":
                return mythos_phase(table)
            case "waking":
                return battle.begin_battle(table)
            case "battle_combat":
                return battle.strike(table, sheet)
            case "battle_attack" if state.showdown:
                return acts.end_the_round(table)
            case "battle_attack":
                return battle.withstand(table, sheet)

    def _encounter_beyond(self, table: ArkhamTable, sheet: Sheet) -> Flow[None]:
        yield from offer_story_task(table, sheet)
        if table.state.world_of(sheet.space):  # the task may have brought him home
            yield from self._visit(table.state, sheet).encounter(table, sheet)

    def _visit(self, state: ArkhamState, sheet: Sheet) -> Visit:
        return self._visits.get(state.world_of(sheet.space) or "", ORDINARY_VISIT)


def _clean_up_step(table: ArkhamTable) -> None:
    """End any fight, and banish any lone monster, that a step cut short has left behind."""
    if table.state.combat:
        table.emit(CombatEnded())
    if strays := table.state.monsters_at(NOWHERE):
        banish(table, strays, Rule.LONE_MONSTER)
