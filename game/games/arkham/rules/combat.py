"""Evading and fighting monsters."""

from collections.abc import Callable

from game.engine import Flow
from game.games.arkham import questions as qs
from game.games.arkham.events import (
    CombatBegan,
    CombatEnded,
    CombatRoundEnded,
    MonsterDefeated,
    MonsterEvaded,
    Rule,
    SealHeld,
)
from game.games.arkham.foes import Foe, hands_of, loadouts, size_up, weapon_of
from game.games.arkham.goals.occurrences import MonsterBeaten
from game.games.arkham.odds import combat_check, evade_check, horror_check
from game.games.arkham.options import (
    ArkhamOption,
    Attack,
    Evade,
    Fight,
    Flee,
    Pass,
    Release,
    Use,
)
from game.games.arkham.rules.belongings import deduct
from game.games.arkham.rules.checks import can_pass, make_check, roll_check
from game.games.arkham.rules.goal import report
from game.games.arkham.rules.harm import collapse_if_spent, lose, reduced
from game.games.arkham.rules.monsters import draw_monster
from game.games.arkham.rules.table import ArkhamTable, Fall, Origin, until_he_falls
from game.games.arkham.rules.towns.boss import defeat_boss, draw_guise
from game.games.arkham.rules.towns.track import wound_boss
from game.games.arkham.rules.tracks import banish
from game.games.arkham.rules.triggers import fire
from game.games.arkham.rules.weapons import choose_tactic, combat_of, is_spell, tactics
from game.games.arkham.state import NOWHERE, Sheet


def face_monsters(
    table: ArkhamTable, sheet: Sheet, halt: Callable[[], Flow[None]] | None = None
) -> Flow[bool]:
    """Have him fight or evade each monster where he stands. Returns whether he fought any.

    One who is on his way elsewhere has a `halt`, which is played when he chooses to fight instead.
    """
    state, seat, space = table.state, sheet.seat, sheet.space
    faced: list[int] = []
    fought = False
    while sheet.space == space and (present := state.monsters_at(space)):
        waiting = [monster for monster in present if monster not in faced]
        if not waiting:
            break
        alike = {state.monsters[monster].kind: monster for monster in waiting}.values()
        options: list[qs.MonstersOption] = [Fight(seat, monster) for monster in alike]
        options += [Pass(seat)] if sheet.returned else [Evade(seat, monster) for monster in alike]
        question = qs.Monsters(seat, is_leaving=bool(halt) and not fought, may_pass=sheet.returned)
        choice = yield from table.ask(question, options)
        if isinstance(choice, Pass):
            break
        if halt and isinstance(choice, Fight):
            yield from halt()
        faced.append(choice.monster)
        fought |= yield from _face(table, sheet, choice)
    return fought


def meet_lone_monster(table: ArkhamTable, sheet: Sheet, cause: str) -> Flow[None]:
    """Have him face a monster from the cup. If he falls to it, it leaves when the step ends."""
    if sheet.space in table.state.seals:
        table.emit(SealHeld(sheet.space, cause))
        return
    monster = draw_monster(table, NOWHERE, cause)
    options: list[qs.MonstersOption] = [Fight(sheet.seat, monster), Evade(sheet.seat, monster)]
    choice = yield from table.ask(qs.Monsters(sheet.seat), options)
    assert not isinstance(choice, Pass)
    yield from _face(table, sheet, choice)
    if monster in table.state.monsters:
        banish(table, [monster], Rule.LONE_MONSTER)


def _face(table: ArkhamTable, sheet: Sheet, choice: Fight | Evade) -> Flow[bool]:
    monster = choice.monster
    foe = size_up(table, table.state.monsters[monster].kind, sheet)
    if isinstance(choice, Evade) and (yield from _evade(table, sheet, monster, foe)):
        return False
    falls, space = sheet.falls, sheet.space
    table.have_fought.add(sheet.seat)
    table.emit(CombatBegan(sheet.seat, foe.id, monster))
    draw_guise(table, foe.id)
    foe = size_up(table, foe.id, sheet)
    # His fall is held back, so that what follows every fight follows this one too.
    yield from until_he_falls(_fight(table, sheet, monster, foe, caught=isinstance(choice, Evade)))
    if table.state.combat:
        table.emit(CombatEnded())
    if sheet.absence != "devoured":
        yield from fire(table, "combat_ended", sheet, at=space)
    if sheet.falls != falls:
        raise Fall
    return True


def _fight(table: ArkhamTable, sheet: Sheet, monster: int, foe: Foe, caught: bool) -> Flow[None]:
    if caught and not (yield from _take_blow(table, sheet, foe)):
        return
    yield from _behold(table, sheet, foe)
    while monster in table.state.monsters and (yield from _round(table, sheet, monster, foe.id)):
        lasting = tuple(card for card in combat_of(table).wielded if is_spell(table, card))
        table.emit(CombatRoundEnded(lasting))
        yield from _end_a_stalemate(table, sheet, foe)


def _evade(table: ArkhamTable, sheet: Sheet, monster: int, foe: Foe) -> Flow[bool]:
    evaded = yield from make_check(table, evade_check(table, sheet, foe))
    if evaded:
        table.emit(MonsterEvaded(sheet.seat, monster, foe.id))
        yield from fire(table, "evaded", sheet)
    return evaded


def _behold(table: ArkhamTable, sheet: Sheet, foe: Foe) -> Flow[None]:
    if not foe.horrifies:
        return
    if (yield from make_check(table, horror_check(table, sheet, foe))):
        yield from lose(table, sheet, {"sanity": foe.nightmarish}, foe.id)
        yield from fire(table, "horror_passed", sheet)
    else:
        yield from lose(table, sheet, {"sanity": foe.horror_damage}, foe.id)


def _round(table: ArkhamTable, sheet: Sheet, monster: int, kind: str) -> Flow[bool]:
    """Play a round of combat, and return whether the fight goes on."""
    foe = size_up(table, kind, sheet)
    tactic = yield from choose_tactic(table, sheet, foe)
    if isinstance(tactic, Attack):
        weapons = combat_of(table).wielded + tactic.weapons
        check = yield from roll_check(table, combat_check(table, sheet, foe, weapons))
        if check.passed:
            yield from _defeat(table, sheet, monster, foe, weapons, foe.overwhelming)
            return False
        wound_boss(table, kind, check.successes)
    elif isinstance(tactic, Use):
        yield from _defeat(table, sheet, monster, foe, (), overwhelming=0)
        return False
    elif (yield from _evade(table, sheet, monster, foe)):
        return False
    return (yield from _take_blow(table, sheet, foe))


def _take_blow(table: ArkhamTable, sheet: Sheet, foe: Foe) -> Flow[bool]:
    """Deal him the foe's damage, and return whether the fight goes on."""
    yield from lose(table, sheet, {"stamina": foe.combat_damage}, foe.id)
    on_hit = table.catalogue.monsters[foe.id].on_hit
    if on_hit:
        table.emit(CombatEnded())
        yield from table.resolve(on_hit, Origin(foe.id, sheet))
    return not on_hit


def _defeat(
    table: ArkhamTable,
    sheet: Sheet,
    monster: int,
    foe: Foe,
    weapons: tuple[str, ...],
    overwhelming: int,
) -> Flow[None]:
    """Take a beaten monster off the board. The spoils are his even if the win fells him."""
    space = sheet.space
    if table.is_boss(monster):
        defeat_boss(table, sheet, monster)
    else:
        table.emit(MonsterDefeated(sheet.seat, monster, foe.id, "endless" not in foe.abilities))
    table.emit(CombatEnded())
    yield from until_he_falls(lose(table, sheet, {"stamina": overwhelming}, foe.id))
    if sheet.absence == "devoured":
        return
    yield from table.resolve(table.catalogue.monsters[foe.id].on_defeat, Origin(foe.id, sheet))
    for card in weapons:
        yield from table.resolve(weapon_of(table, card).on_win, Origin(card, sheet))
    yield from fire(table, "monster_defeated", sheet, at=space, foe=foe.id)
    yield from report(table, MonsterBeaten(sheet.seat, foe.id))


def _end_a_stalemate(table: ArkhamTable, sheet: Sheet, foe: Foe) -> Flow[None]:
    """Drive him insane if the fight can be neither won, fled nor lost."""
    if reduced(table, sheet, "stamina", foe.combat_damage):
        return
    options = tactics(table, sheet, foe).options
    if not any(_could_end_it(table, sheet, foe, option) for option in options):
        deduct(table, sheet, "sanity", sheet.sanity, Rule.STALEMATE)
        yield from collapse_if_spent(table, sheet)


def _could_end_it(table: ArkhamTable, sheet: Sheet, foe: Foe, tactic: ArkhamOption) -> bool:
    if isinstance(tactic, Attack):
        weapons = combat_of(table).wielded + tactic.weapons
        return can_pass(table, sheet, combat_check(table, sheet, foe, weapons))
    if isinstance(tactic, Flee):
        return can_pass(table, sheet, evade_check(table, sheet, foe))
    if isinstance(tactic, Release):
        best = loadouts(table, sheet, foe, hands_of(table, sheet))[0]
        return can_pass(table, sheet, combat_check(table, sheet, foe, best))
    return True
