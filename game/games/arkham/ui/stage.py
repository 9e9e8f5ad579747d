"""What is held up in front of the board: a drawn card, a fight, cards to pick from."""

from typing import NamedTuple, assert_never

from pygame import FRect

from game.games.arkham import events as ev
from game.games.arkham import questions as qs
from game.games.arkham.options import Buy, Evade, Fight, PickCard
from game.games.arkham.rules.scars import fatal_scars
from game.games.arkham.state import NOWHERE, SkillCheck
from game.games.arkham.ui import tray
from game.games.arkham.ui.briefing import draw_briefing
from game.games.arkham.ui.context import ViewContext
from game.games.arkham.ui.fates import fate_scene
from game.games.arkham.ui.fights import battle_scene, duel_scene
from game.games.arkham.ui.memory import CONSEQUENCES, TURNS_OF_A_LIFE
from game.games.arkham.ui.trade import draw_trade
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.layout import inset
from game.ui.table.stage import (
    Scene,
    ShownCard,
    dim_for_the_stage,
    draw_peek,
    draw_shown_cards,
    is_cramped,
    take_the_board,
)

_PICKS = (qs.Prepare, qs.Keep, qs.Shop, qs.Discard, qs.Choose, qs.Trade)
_CARDS_IN_BATTLE = (ev.CardGained, ev.InvestigatorArrived, ev.RumorEnded, ev.DieCast)


class _Stage(NamedTuple):
    exhibits: list[ShownCard]
    check: SkillCheck | None = None
    has_tray: bool = False
    turns: bool = False


def scene_of(context: ViewContext) -> Scene | None:
    if isinstance(context.moment.event, TURNS_OF_A_LIFE):
        return None  # its card is shown, even in the midst of a fight
    return fate_scene(context) or duel_scene(context) or battle_scene(context)


def draw_stage(canvas: Canvas, box: FRect, context: ViewContext) -> None:
    moment, memory = context.moment, context.memory
    scene = scene_of(context)
    if scene:
        if not take_the_board(canvas, box, moment, memory):
            return
        scene(canvas, box)
    if scene and not _has_cards_over_a_scene(context):
        draw_peek(canvas, box, moment, memory)
    else:
        _draw_cards(canvas, box, context)


def _has_cards_over_a_scene(context: ViewContext) -> bool:
    """Return whether something happens in the final battle that its own scene does not show."""
    moment = context.moment
    return moment.is_staged and (
        isinstance(moment.question, _PICKS) or isinstance(moment.event, _CARDS_IN_BATTLE)
    )


def _draw_cards(canvas: Canvas, box: FRect, context: ViewContext) -> None:
    question, memory = context.moment.question, context.memory
    is_trade = isinstance(question, qs.Trade)
    is_briefing = isinstance(question, qs.Prepare) and not context.state.round
    stage = _for_decision(context, question) if question else _for_event(context)
    if not ((stage or is_trade) and context.moment.is_staged):
        return
    if not dim_for_the_stage(canvas, box, context.moment, memory):
        return
    if is_briefing:
        draw_briefing(canvas, inset(box, 40, 8), context, context.state.sheets[question.seat])
    elif stage:
        room = inset(box, 8)
        cramped = is_cramped(room)
        beside = tray.tray_of(canvas, context, stage.check, cramped) if stage.has_tray else None
        draw_shown_cards(canvas, room, context.moment, stage.exhibits, beside, stage.turns)
    else:
        draw_trade(canvas, inset(box, 40, max(4, box.height / 2 - 240)), context)
    draw_peek(canvas, box, context.moment, memory)


def _for_event(context: ViewContext) -> _Stage | None:
    event, state, card_art = context.moment.event, context.state, context.card_art
    if isinstance(event, TURNS_OF_A_LIFE):
        return _Stage([ShownCard(card_art.card(event.card))], turns=True)
    match event:
        case ev.MythosDrawn(card=card) | ev.EncounterDrawn(card=card) | ev.CardGained(card=card):
            return _Stage([ShownCard(card_art.card(card))], turns=True)
        case ev.InvestigatorArrived(who=card) | ev.FollowUpCame(card=card):
            return _Stage([ShownCard(card_art.card(card))], turns=True)
        case ev.MonsterAppeared(kind=kind) if event.space == NOWHERE:
            return _Stage([ShownCard(card_art.card(kind, context.actor))], turns=True)
        case ev.MartialLawDeclared(town=card) | ev.RaidLaunched(town=card):
            return _Stage([ShownCard(card_art.card(card))], has_tray=True)
        case ev.AncientOneWoke():
            return _Stage([ShownCard(card_art.card(state.ancient_one))], has_tray=True, turns=True)
        case ev.RumorEnded(card=card) | ev.SignUsed(card=card):
            return _Stage([ShownCard(card_art.card(card))], has_tray=True)
        case ev.PowerUsed(card=card) if not state.check:
            return _Stage([ShownCard(card_art.card(card))])
        case ev.HarbingerActed(card=card):
            return _Stage([ShownCard(card_art.card(card))])
        case ev.MonsterDefeated(kind=kind) | ev.BossDefeated(kind=kind):
            return _Stage([ShownCard(card_art.card(kind))], context.memory.check, has_tray=True)
        case ev.DieCast(cause=cause):
            return _Stage(
                [ShownCard(card_art.card(cause))] if card_art.has_card(cause) else [], has_tray=True
            )
    return _scene_in_progress(context) if isinstance(event, CONSEQUENCES) else None


def _for_decision(context: ViewContext, question: qs.Question) -> _Stage | None:
    decision, card_art = context.moment.decision, context.card_art
    assert decision
    match question:
        case qs.Prepare():
            return _Stage([ShownCard(card_art.card(context.state.sheets[question.seat].who))])
        case qs.Keep() | qs.Shop() | qs.Discard():
            listed = [*decision.options, *(barred.option for barred in decision.barred)]
            cards = [
                ShownCard(card_art.card(each.card), each)
                for each in listed
                if isinstance(each, Buy | PickCard)
            ]
            return _Stage(cards) if cards else None
        case qs.Monsters():
            monsters = dict.fromkeys(
                each.monster for each in decision.options if isinstance(each, Fight | Evade)
            )
            kinds = [context.state.monsters[monster].kind for monster in monsters]
            return _Stage([ShownCard(card_art.card(kind, context.actor)) for kind in kinds])
        case qs.Scar(card=seen, vital=vital):
            sheet = context.state.sheets[question.seat]
            scars = [seen] if seen else fatal_scars(context.position, sheet, vital)
            return _Stage([ShownCard(card_art.card(each)) for each in scars])
        case qs.Check() | qs.Ward():
            return _scene_in_progress(context)
        case qs.Choose(cause=card) | qs.Task(rumor=card) | qs.Pursue(story=card):
            if not card_art.has_card(card):
                return None
            has_tray = bool(context.memory.told or context.memory.outcome)
            return _Stage([ShownCard(card_art.card(card))], has_tray=has_tray)
        case (
            qs.Upkeep()
            | qs.Combat()
            | qs.Reappear()
            | qs.Move()
            | qs.Journey()
            | qs.Linger()
            | qs.WayBack()
            | qs.Fork()
            | qs.Trade()
            | qs.Visit()
            | qs.Gate()
            | qs.Seal()
            | qs.Trophy()
            | qs.Destination()
            | qs.Target()
            | qs.Banish()
            | qs.CloseGate()
            | qs.ClueTaker()
            | qs.Surge()
            | qs.Prey()
            | qs.GateOrder()
            | qs.MakeRoom()
        ):
            return None
        case _:
            assert_never(question)


def _scene_in_progress(context: ViewContext) -> _Stage | None:
    """Return the card that is being played out, with the dice and what has come of them."""
    state, memory, card_art = context.state, context.memory, context.card_art
    check = state.check or memory.check
    subject = check.cause if check else memory.story
    if subject is None:
        return None
    if card_art.has_card(subject):
        exhibits = [ShownCard(card_art.card(subject, context.actor))]
    else:
        marker = state.gates.get(context.actor.space) if context.actor else None
        exhibits = [ShownCard(card_art.gate_card(marker))] if marker else []
    return _Stage(exhibits, check, has_tray=True)
