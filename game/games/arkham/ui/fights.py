"""A meeting with a monster, and the final battle, as scenes."""

from functools import partial

from game.games.arkham import events as ev
from game.games.arkham import questions as qs
from game.games.arkham.cards.terms import VITALS, Vital
from game.games.arkham.foes import Foe, size_up
from game.games.arkham.odds import check_ahead
from game.games.arkham.options import Evade, Fight
from game.games.arkham.rules.harm import reduced
from game.games.arkham.state import VICTORIES, Sheet, SkillCheck
from game.games.arkham.ui import art, odds, tray
from game.games.arkham.ui.context import ViewContext
from game.games.arkham.ui.memory import Bout
from game.games.arkham.ui.moments import battle_with
from game.text.wording import Label
from game.ui.arena import Battle, Duel, Effect, Fighter, Gauge, Pose, Row, draw_battle, draw_duel
from game.ui.drawing import theme
from game.ui.drawing.cutouts import cutout_of
from game.ui.drawing.pictures import Image, Picture, Tinted
from game.ui.table.cutscene import PreludeEvent
from game.ui.table.stage import Scene
from game.ui.widgets.tips import Terms

_COLOURS = {"sanity": (70, 150, 240), "stamina": (222, 52, 56)}
_MARKS = {"sanity": Image("arena/dread"), "stamina": Image("arena/claws")}
_ICHOR, _BLOOD, _BLOW = (96, 196, 110), (255, 70, 50), Image("arena/blow")
_IN_A_BOUT = (qs.Combat, qs.Check, qs.Ward)
_SHOWN_IN_A_BOUT = (
    ev.CheckBegan,
    ev.DiceRolled,
    ev.CheckEnded,
    ev.ResourceChanged,
    ev.MaximumChanged,
    ev.StatusGained,
    ev.StatusEnded,
    ev.CardDiscarded,
    ev.Delayed,
    ev.PowerUsed,
    ev.GuiseDrawn,
    ev.MonsterDefeated,
    ev.BossDefeated,
    ev.MonsterEvaded,
)
_ON_THE_BOARD = (qs.Reappear, qs.Destination)


def duel_scene(context: ViewContext) -> Scene | None:
    if not (bout := _bout_in_sight(context)):
        return None
    sheet, check = context.state.sheets[bout.seat], _check_in_sight(context)
    foe = size_up(context.position, bout.foe, sheet)
    monster = _monster(context, bout, foe, check)
    is_slaying = monster.pose == "falls"
    investigator = _investigator(context, sheet, _stakes(context, sheet, foe, check))._replace(
        rows=tray.rows_of(context, check) if check else ()
    )
    if bout.outcome == "evaded":
        is_leaving = isinstance(context.moment.event, ev.MonsterEvaded)
        investigator = investigator._replace(pose="leaves" if is_leaving else "waits")
    duel = Duel(
        _backdrop(context, sheet),
        investigator._replace(pose="strikes") if is_slaying else investigator,
        monster,
        tray.throw_of(context, check) if check else None,
        _odds(context, bout, check),
        () if isinstance(context.moment.question, qs.Monsters) else context.memory.told,
    )
    return partial(draw_duel, duel=duel, moment=context.moment)


def battle_scene(context: ViewContext) -> Scene | None:
    state, moment, event = context.state, context.moment, context.moment.event
    is_waking = isinstance(event, PreludeEvent | ev.AncientOneWoke)
    if not state.waking or is_waking or isinstance(moment.question, _ON_THE_BOARD):
        return None
    check, actor = _check_in_sight(context), context.actor
    struck = event.seat if isinstance(event, ev.AncientOneHit) and event.hits else None
    team = []
    for sheet in state.sheets:
        pose: Pose = "strikes" if sheet.seat == struck else "ready" if sheet is actor else "waits"
        pose = "fallen" if sheet.absence else pose
        team.append(_investigator(context, sheet)._replace(pose=pose))
    battle = Battle(
        battle_with(state.ancient_one),
        _ancient_one(context),
        tuple(team),
        tray.throw_of(context, check) if check else None,
        tray.rows_of(context, check) if check else (),
        context.memory.told,
    )
    return partial(draw_battle, battle=battle, moment=moment)


def _bout_in_sight(context: ViewContext) -> Bout | None:
    moment, bout = context.moment, context.memory.bout
    if isinstance(moment.question, qs.Monsters):
        met = {each.monster for each in moment.options if isinstance(each, Fight | Evade)}
        kinds = [context.state.monsters[monster].kind for monster in met]
        return Bout(moment.question.seat, kinds[0]) if len(kinds) == 1 else None
    if moment.decision:
        return bout if isinstance(moment.question, _IN_A_BOUT) else None
    if moment.is_idle:  # while a bot thinks, a fight must not flicker out of sight
        return bout if context.state.combat and not moment.is_brief else None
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


def _backdrop(context: ViewContext, sheet: Sheet) -> Picture:
    if world := context.state.world_of(sheet.space):
        tint = theme.from_hex(context.position.catalogue.worlds[world].tint)
        return Tinted(Image("arena/beyond"), tint)
    return Image("arena/street")


def _stakes(
    context: ViewContext, sheet: Sheet, foe: Foe, check: SkillCheck | None
) -> dict[Vital, int]:
    """Return what he loses if the check in hand is not passed."""
    if check is None or check is context.memory.check:
        return {}
    if check.passed and not tray.is_tumbling(context):
        return {}
    if check.kind == "horror":
        return {"sanity": reduced(context.position, sheet, "sanity", foe.horror_damage)}
    if check.kind in ("combat", "evade"):
        return {"stamina": reduced(context.position, sheet, "stamina", foe.combat_damage)}
    return {}


def _investigator(
    context: ViewContext, sheet: Sheet, stakes: dict[Vital, int] | None = None
) -> Fighter:
    event, card_art = context.moment.event, context.card_art
    changes, effect = {}, None
    if isinstance(event, ev.ResourceChanged) and event.seat == sheet.seat:
        changes = {event.resource: event.amount}
    if isinstance(event, ev.PowerUsed) and event.seat == sheet.seat:
        used = card_art.card(event.card)
        effect = Effect(used.title, used, theme.SEAT_COLOURS[sheet.seat])
    gauges = tuple(
        Gauge(
            vital,
            art.icon(vital),
            _COLOURS[vital],
            getattr(sheet, vital),
            context.position.maximum(sheet, vital),
            partial(context.note, vital),
            _MARKS[vital],
            changes.get(vital, 0),
            stakes.get(vital, 0) if stakes else 0,
        )
        for vital in VITALS
    )
    card, colour = card_art.card(sheet.who), theme.SEAT_COLOURS[sheet.seat]
    return Fighter(sheet.seat, cutout_of(card.picture), card, colour, gauges, effect=effect)


def _monster(context: ViewContext, bout: Bout, foe: Foe, check: SkillCheck | None) -> Fighter:
    """Return the monster. Its toughness is whole until one check has that many successes."""
    event, most = context.moment.event, foe.toughness
    tip = partial(context.note, "toughness")
    gauge = Gauge("toughness", art.icon("toughness"), _ICHOR, most, most, tip, _BLOW)
    pose: Pose = "strikes" if _hurts(context, foe.id) else "ready"
    if bout.outcome == "slain":
        is_now = isinstance(event, ev.MonsterDefeated | ev.BossDefeated)
        pose, gauge = "falls" if is_now else "fallen", gauge._replace(left=0, change=-most * is_now)
    elif check and check.kind == "combat" and not tray.is_tumbling(context):
        is_spent = check is context.memory.check and not check.passed
        gauge = gauge._replace(at_stake=0 if is_spent else min(most, check.successes))
    card = context.card_art.card(foe.id, context.state.sheets[bout.seat])
    figure = cutout_of(card.picture)
    return Fighter("foe", figure, card, theme.CREAM, (gauge,), pose, shows="figures and rules")


def _ancient_one(context: ViewContext) -> Fighter:
    state, position, event = context.state, context.position, context.moment.event
    left = max(0, size_up(position, state.ancient_one, None).toughness)
    most = max(left, state.doom_track * position.team_size)
    change = -event.hits if isinstance(event, ev.AncientOneHit) else 0
    words, say = context.words, context.say
    hits = Label(say("Hits to win"), words.explain("battle_combat"))
    tip = Terms((hits, Label(words.term("doom"), words.explain("doom")))).itself
    gauge = Gauge("doom", art.icon("doom"), _COLOURS["stamina"], left, most, tip, _BLOW, change)
    pose: Pose = "strikes" if _hurts(context, state.ancient_one) else "ready"
    if state.ending in VICTORIES:
        pose = "falls"
    card = context.card_art.card(state.ancient_one)
    return Fighter("foe", card.picture, card, _BLOOD, (gauge,), pose, shows="figures and rules")


def _hurts(context: ViewContext, foe: str) -> bool:
    """Return whether the event being played is a loss that this foe inflicts."""
    event = context.moment.event
    if isinstance(event, ev.ResourceChanged | ev.MaximumChanged):
        return event.cause == foe and event.amount < 0
    return isinstance(event, ev.CardDiscarded) and event.cause == foe
