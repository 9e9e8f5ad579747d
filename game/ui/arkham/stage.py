"""What is held up in front of the board: a drawn card, a fight, cards to pick from."""

from typing import NamedTuple

from pygame import FRect

from game.arkham import events as ev
from game.arkham.odds import check_ahead
from game.arkham.options import Buy, Evade, Fight, PickCard
from game.arkham.state import NOWHERE, SkillCheck
from game.ui.arkham import tray
from game.ui.arkham.briefing import briefing_of
from game.ui.arkham.odds import best_attack
from game.ui.arkham.showing import Showing
from game.ui.arkham.trade import draw_trade
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.layout import inset
from game.ui.table.stage import Exhibit, draw_exhibits, draw_peek, is_cramped, raise_curtain

_CONSEQUENCES = (
    ev.CheckBegan,
    ev.DiceRolled,
    ev.CheckEnded,
    ev.ResourceChanged,
    ev.MaximumChanged,
    ev.StatusGained,
    ev.StatusEnded,
    ev.CardDiscarded,
    ev.Delayed,
    ev.Collapsed,
    ev.PowerUsed,
    ev.AncientOneHit,
    ev.GuiseDrawn,
)


class _Stage(NamedTuple):
    exhibits: list[Exhibit]
    check: SkillCheck | None = None
    has_tray: bool = False
    turns: bool = False
    briefs: bool = False


def draw_stage(canvas: Canvas, box: FRect, showing: Showing) -> None:
    question, memory = showing.moment.question, showing.memory
    is_trade = question is not None and question.topic == "trade"
    stage = _for_decision(showing) if question else _for_event(showing)
    if not (stage or is_trade):
        return
    if not raise_curtain(canvas, box, showing.moment, memory):
        return
    if stage:
        room = inset(box, 8)
        cramped = is_cramped(room)
        beside = tray.tray_of(canvas, showing, stage.check, cramped) if stage.has_tray else None
        exhibits = stage.exhibits
        if stage.briefs:
            exhibits, beside = [] if cramped else exhibits, briefing_of(canvas, showing, cramped)
        draw_exhibits(canvas, room, showing.moment, exhibits, beside, stage.turns)
    else:
        draw_trade(canvas, inset(box, 40, max(4, box.height / 2 - 240)), showing)
    draw_peek(canvas, box, showing.moment, memory)


def _for_event(showing: Showing) -> _Stage | None:
    event, state, looks = showing.moment.event, showing.state, showing.looks
    match event:
        case ev.MythosDrawn(card=card) | ev.EncounterDrawn(card=card) | ev.CardGained(card=card):
            return _Stage([Exhibit(looks.card(card))], turns=True)
        case ev.InvestigatorArrived(who=card):
            return _Stage([Exhibit(looks.card(card))], turns=True)
        case ev.MonsterAppeared(kind=kind) if event.space == NOWHERE:
            return _Stage([Exhibit(looks.card(kind, showing.actor))], turns=True)
        case ev.MartialLawDeclared(town=card) | ev.RaidLaunched(town=card):
            return _Stage([Exhibit(looks.card(card))], has_tray=True)
        case ev.AncientOneWoke():
            return _Stage([Exhibit(looks.card(state.ancient_one))], has_tray=True, turns=True)
        case ev.RumorEnded(card=card) | ev.SignUsed(card=card):
            return _Stage([Exhibit(looks.card(card))], has_tray=True)
        case ev.PowerUsed(card=card) if not state.check:
            return _Stage([Exhibit(looks.card(card))])
        case ev.MonsterDefeated(kind=kind) | ev.BossDefeated(kind=kind):
            return _Stage([Exhibit(looks.card(kind))], showing.memory.check, has_tray=True)
        case ev.DieCast(cause=cause):
            return _Stage(
                [Exhibit(looks.card(cause))] if looks.has_card(cause) else [], has_tray=True
            )
    return _scene_in_progress(showing) if isinstance(event, _CONSEQUENCES) else None


def _for_decision(showing: Showing) -> _Stage | None:
    question, decision, looks = showing.moment.question, showing.moment.decision, showing.looks
    assert question
    assert decision
    match question.topic:
        case "prepare":
            own = Exhibit(looks.card(showing.state.sheets[question.seat].who))
            return _Stage([own], briefs=not showing.state.round)
        case "upkeep" if showing.state.waking:
            return _Stage([Exhibit(looks.card(showing.state.ancient_one))])
        case "keep" | "shop" | "discard":
            listed = [*decision.options, *(barred.option for barred in decision.barred)]
            cards = [
                Exhibit(looks.card(each.card), each)
                for each in listed
                if isinstance(each, Buy | PickCard)
            ]
            return _Stage(cards) if cards else None
        case "monsters":
            monsters = dict.fromkeys(
                each.monster for each in decision.options if isinstance(each, Fight | Evade)
            )
            kinds = [showing.state.monsters[monster].kind for monster in monsters]
            return _Stage([Exhibit(looks.card(kind, showing.actor)) for kind in kinds])
        case "combat":
            attack = best_attack(showing)
            assert attack
            foe = Exhibit(looks.card(question.cause, showing.actor))
            return _Stage([foe], check_ahead(showing.position, question, attack), has_tray=True)
        case "check" | "ward":
            return _scene_in_progress(showing)
        case "choose" | "task" if looks.has_card(question.cause):
            return _Stage([Exhibit(looks.card(question.cause))], has_tray=bool(showing.memory.told))
    return None


def _scene_in_progress(showing: Showing) -> _Stage | None:
    """The card that is being played out, with the dice and what has come of them."""
    state, memory, looks = showing.state, showing.memory, showing.looks
    check = state.check or memory.check
    subject = state.combat.foe if state.combat else check.cause if check else memory.story
    if subject is None:
        return None
    if looks.has_card(subject):
        exhibits = [Exhibit(looks.card(subject, showing.actor))]
    else:
        marker = state.gates.get(showing.actor.space) if showing.actor else None
        exhibits = [Exhibit(looks.gate_card(marker))] if marker else []
    return _Stage(exhibits, check, has_tray=True)
