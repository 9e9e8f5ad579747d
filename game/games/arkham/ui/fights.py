"""A meeting with a monster, and the final battle, as scenes."""

from functools import partial

from pygame import FRect

from game.games.arkham import events as ev
from game.games.arkham import questions as qs
from game.games.arkham.cards.terms import Vital
from game.games.arkham.foes import Foe, size_up
from game.games.arkham.odds import check_ahead
from game.games.arkham.options import Evade, Fight
from game.games.arkham.position import Position
from game.games.arkham.rules.harm import reduced
from game.games.arkham.state import Sheet, SkillCheck
from game.games.arkham.ui import acts, odds, tray
from game.games.arkham.ui.context import ViewContext
from game.games.arkham.ui.fighters import ancient_one_of, investigator_of, monster_of
from game.games.arkham.ui.memory import CONSEQUENCES, Bout
from game.games.arkham.ui.moments import battle_with
from game.ui.arena import Battle, Duel, Pose, Row, draw_battle, draw_duel
from game.ui.drawing import theme
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.pictures import Image, Picture, Tinted
from game.ui.table.cutscene import PreludeEvent
from game.ui.table.stage import Scene

_IN_A_BOUT = (qs.Combat, qs.Check, qs.Ward)
_SHOWN_IN_A_BOUT = (*CONSEQUENCES, ev.MonsterDefeated, ev.BossDefeated, ev.MonsterEvaded)
_ON_THE_BOARD = (qs.Reappear, qs.Destination)


def duel_scene(context: ViewContext) -> Scene | None:
    bout = _bout_in_sight(context)
    return partial(_draw_bout, context, bout) if bout else None


def _draw_bout(context: ViewContext, bout: Bout, canvas: Canvas, board: FRect) -> None:
    sheet, check = context.state.sheets[bout.seat], _check_in_sight(context)
    foe = size_up(context.position, bout.foe, sheet)
    monster = monster_of(context, bout, foe, check)
    is_slaying = monster.pose == "falls"
    investigator = investigator_of(context, sheet, _stakes(context, sheet, foe, check))._replace(
        rows=tray.rows_of(context, check) if check else ()
    )
    if bout.outcome == "evaded":
        is_leaving = isinstance(context.moment.event, ev.MonsterEvaded)
        investigator = investigator._replace(pose="slips by" if is_leaving else "waits")
    duel = Duel(
        backdrop_for(context.position, sheet),
        investigator._replace(pose="strikes") if is_slaying else investigator,
        monster,
        tray.throw_of(context, check) if check else None,
        _odds(context, bout, check),
        () if isinstance(context.moment.question, qs.Monsters) else context.memory.told,
    )
    draw_duel(canvas, board, duel, context.moment)


def battle_scene(context: ViewContext) -> Scene | None:
    state, moment, event = context.state, context.moment, context.moment.event
    is_waking = isinstance(event, PreludeEvent | ev.AncientOneWoke)
    if not state.waking or is_waking or isinstance(moment.question, _ON_THE_BOARD):
        return None
    if state.ending and moment.is_idle:  # he has come from the ending to look at the board
        return None
    return partial(_draw_the_battle, context)


def _draw_the_battle(context: ViewContext, canvas: Canvas, board: FRect) -> None:
    state, event = context.state, context.moment.event
    check, actor = _check_in_sight(context), context.actor
    struck = event.seat if isinstance(event, ev.AncientOneHit) and event.hits else None
    if isinstance(event, ev.DoomChanged) and event.cause == ev.Rule.DISMISSAL:
        struck = state.acting
    team = []
    for sheet in state.sheets:
        pose: Pose = "strikes" if sheet.seat == struck else "ready" if sheet is actor else "waits"
        if isinstance(event, ev.AttackCame):
            pose = "ready" if sheet.seat in event.reached else "waits"
        pose = "fallen" if sheet.absence else pose
        fighter = investigator_of(context, sheet, acts.stakes_of(context, sheet))
        team.append(fighter._replace(pose=pose, badges=acts.badges_of(context, sheet)))
    is_a_new_round = isinstance(event, ev.BattleRoundBegan)
    banner = context.say("Round {round}", round=state.battle_round) if is_a_new_round else ""
    battle = Battle(
        battle_with(state.ancient_one),
        ancient_one_of(context),
        tuple(team),
        tray.throw_of(context, check) if check else None,
        tray.rows_of(context, check) if check else (),
        context.memory.told,
        banner,
        acts.programme_of(context),
    )
    draw_battle(canvas, board, battle, context.moment)


def _bout_in_sight(context: ViewContext) -> Bout | None:
    moment, bout = context.moment, context.memory.bout
    if isinstance(moment.question, qs.Monsters):
        met = {each.monster for each in moment.options if isinstance(each, Fight | Evade)}
        kinds = [context.state.monsters[monster].kind for monster in met]
        return Bout(moment.question.seat, kinds[0]) if len(kinds) == 1 else None
    if moment.decision:
        return bout if isinstance(moment.question, _IN_A_BOUT) else None
    if moment.is_idle:  # while a bot thinks, a fight must not flicker out of sight
        is_on = context.state.combat or context.state.check
        return bout if bout and is_on and moment.is_watched([bout.seat]) else None
    return bout if moment.is_staged and isinstance(moment.event, _SHOWN_IN_A_BOUT) else None


def _check_in_sight(context: ViewContext) -> SkillCheck | None:
    """Return the check that is being made or was just made, or the likeliest one on offer."""
    question = context.moment.question
    if isinstance(question, qs.Combat | qs.Monsters):
        evasions = (each for each in context.moment.options if isinstance(each, Evade))
        option = odds.best_attack(context) or next(evasions, None)
        return check_ahead(context.position, question, option) if option else None
    return context.state.check or context.memory.check


def _odds(context: ViewContext, bout: Bout, check: SkillCheck | None) -> tuple[Row, ...]:
    question = context.moment.question
    rows: odds.Rows = ()
    if check and isinstance(question, qs.Combat | qs.Monsters | qs.Check):
        rows = odds.with_help(context, check, is_rolled=isinstance(question, qs.Check))
    if isinstance(question, qs.Combat | qs.Monsters):
        rows += odds.whole_fight(context, context.state.sheets[bout.seat], bout.foe)
    return tuple(Row(*row) for row in rows)


def backdrop_for(position: Position, sheet: Sheet) -> Picture:
    if world := position.state.world_of(sheet.space):
        tint = theme.from_hex(position.catalogue.worlds[world].tint)
        return Tinted(Image("arena/beyond"), tint)
    return Image("arena/street")


def _stakes(
    context: ViewContext, sheet: Sheet, foe: Foe, check: SkillCheck | None
) -> dict[Vital, int]:
    """Return what he loses if the check in hand is not passed, or the harm not warded off."""
    if isinstance(question := context.moment.question, qs.Ward):
        return {question.vital: question.amount}
    if check is None or check is context.memory.check:
        return {}
    if check.passed and not tray.is_tumbling(context):
        return {}
    if check.kind == "horror":
        return {"sanity": reduced(context.position, sheet, "sanity", foe.horror_damage)}
    if check.kind in ("combat", "evade"):
        return {"stamina": reduced(context.position, sheet, "stamina", foe.combat_damage)}
    return {}
