"""The Ancient One wakes, and the final battle is fought."""

from contextlib import suppress

from game.engine import Flow
from game.games.arkham.events import (
    AncientOneWoke,
    CombatBegan,
    CombatEnded,
    EnvironmentEnded,
    Rule,
    RumorEnded,
)
from game.games.arkham.foes import size_up
from game.games.arkham.goals.occurrences import WorldEnded
from game.games.arkham.odds import combat_check, skill_check
from game.games.arkham.options import Attack, Shield, WorkRite
from game.games.arkham.position import Position
from game.games.arkham.rules import acts
from game.games.arkham.rules.checks import count_successes, make_check
from game.games.arkham.rules.goal import end_game
from game.games.arkham.rules.harm import collapse_if_spent, devour
from game.games.arkham.rules.hits import end_if_beaten, land_hits
from game.games.arkham.rules.table import ArkhamTable, Fall, Origin, until_he_falls
from game.games.arkham.rules.upkeep import come_back, upkeep
from game.games.arkham.rules.weapons import choose_tactic, combat_of
from game.games.arkham.showdown import EPIC_BATTLE
from game.games.arkham.state import Sheet, Waking

LONGEST_BATTLE = 30
"""The most rounds that a battle lasts. Only a team that can neither hurt nor be hurt needs it."""


def combat_rating(position: Position) -> int:
    """Return the combat rating that the Ancient One would have if it woke now."""
    state = position.state
    entry = position.catalogue.ancient_ones[state.ancient_one]
    counts = {
        None: 0,
        "terror": state.terror,
        "gates": len(state.gates),
        "monsters": position.monsters_at_large,
    }
    return entry.rating - counts[entry.rating_per]


def wake(table: ArkhamTable, reason: Waking) -> None:
    table.emit(AncientOneWoke(reason, combat_rating(table)))


def begin_battle(table: ArkhamTable) -> Flow[None]:
    state = table.state
    entry = table.catalogue.ancient_ones[state.ancient_one]
    if entry.attack is None:
        end_game(table, WorldEnded())
    if state.environment:
        table.emit(EnvironmentEnded(state.environment))
    if state.rumor:
        table.emit(RumorEnded(state.rumor.card, "dropped"))
    if EPIC_BATTLE in state.options:
        acts.begin_showdown(table)
    for sheet in state.in_turn_order():
        if sheet.absence == "devoured":
            yield from until_he_falls(upkeep(table, sheet))  # his successor was on the way
        elif sheet.absence == "jailed":
            yield from come_back(table, sheet)
        elif sheet.absence == "lost":
            with suppress(Fall):
                devour(table, sheet, Rule.WAKING)
        else:
            yield from until_he_falls(collapse_if_spent(table, sheet))
    yield from table.resolve(entry.on_waking, Origin(state.ancient_one))


def strike(table: ArkhamTable, sheet: Sheet) -> Flow[None]:
    state = table.state
    foe = size_up(table, state.ancient_one, sheet)
    table.emit(CombatBegan(sheet.seat, foe.id, None))
    attack = yield from choose_tactic(table, sheet, foe)
    if isinstance(attack, Shield | WorkRite):
        table.emit(CombatEnded())
        yield from acts.shield_or_work_a_rite(table, sheet, attack)
        return
    assert isinstance(attack, Attack)
    check = combat_check(table, sheet, foe, combat_of(table).wielded + attack.weapons)
    land_hits(table, sheet, (yield from count_successes(table, check)))
    table.emit(CombatEnded())
    end_if_beaten(table)
    yield from collapse_if_spent(table, sheet)
    yield from acts.pay_for_attacking(table, sheet)


def withstand(table: ArkhamTable, sheet: Sheet) -> Flow[None]:
    name = table.state.ancient_one
    attack = table.catalogue.ancient_ones[name].attack
    assert attack
    modifier = attack.modifier - (table.state.battle_round - 1)
    check = skill_check(table, sheet, attack.skill, name, modifier)
    if not (yield from make_check(table, check, risks=attack.failure)):
        yield from table.resolve(attack.failure, Origin(name, sheet))
