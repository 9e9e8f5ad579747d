"""What is held up in front of the board: a drawn card, a fight, cards to pick from."""

from functools import partial
from math import ceil
from typing import NamedTuple

from pygame import FRect

from game.arkham import events as ev
from game.arkham.odds import check_ahead
from game.arkham.options import Attack, Buy, Evade, Fight, PickCard
from game.arkham.state import NOWHERE, SkillCheck
from game.engine import Option
from game.ui.arkham import tray
from game.ui.arkham.beats import TURNING
from game.ui.arkham.showing import Showing
from game.ui.arkham.trade import draw_trade
from game.ui.drawing import theme
from game.ui.drawing.canvas import Canvas, Hotspot
from game.ui.drawing.layout import around, cut_left, grid, inset
from game.ui.widgets.buttons import icon_button
from game.ui.widgets.cards import Card, small_card

_CARD_WIDTH = 320
_GAP = 14
_MOST_IN_FULL = 3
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
)


class _Exhibit(NamedTuple):
    card: Card
    option: Option | None = None


class _Stage(NamedTuple):
    exhibits: list[_Exhibit]
    check: SkillCheck | None = None
    has_tray: bool = False
    turns: bool = False


def draw_stage(canvas: Canvas, box: FRect, showing: Showing) -> None:
    question, memory = showing.question, showing.memory
    is_trade = question is not None and question.topic == "trade"
    stage = _for_decision(showing) if question else _for_event(showing)
    if not (stage or is_trade):
        return
    is_peekable = bool(question or showing.moment.waits)
    if not (memory.stage_hidden and is_peekable):
        canvas.fill(box, theme.veiled(theme.NIGHT, 130))
        go_on = None if question else showing.moment.go_on
        canvas.offer(Hotspot("stage", box.copy(), go_on, tab_stop=False, solid=True))
        if stage:
            _draw(canvas, inset(box, 8), showing, stage)
        else:
            draw_trade(canvas, inset(box, 24, 40), showing)
    if is_peekable:
        say, corner = showing.say, FRect(box.right - 38, box.top + 4, 34, 30)
        icon, meaning = (
            ("mdi:cards", say("Show the cards"))
            if memory.stage_hidden
            else ("mdi:eye", say("Look at the board"))
        )
        toggle = partial(setattr, memory, "stage_hidden", not memory.stage_hidden)
        icon_button(canvas, "peek", corner, icon, meaning, toggle)


def _for_event(showing: Showing) -> _Stage | None:
    event, state, looks = showing.moment.event, showing.state, showing.looks
    match event:
        case ev.MythosDrawn(card=card) | ev.EncounterDrawn(card=card) | ev.CardGained(card=card):
            return _Stage([_Exhibit(looks.card(card))], turns=True)
        case ev.InvestigatorArrived(who=card):
            return _Stage([_Exhibit(looks.card(card))], turns=True)
        case ev.MonsterAppeared(kind=kind) if event.space == NOWHERE:
            return _Stage([_Exhibit(looks.card(kind, showing.actor))], turns=True)
        case ev.AncientOneWoke():
            return _Stage([_Exhibit(looks.card(state.ancient_one))], has_tray=True, turns=True)
        case ev.RumorEnded(card=card) | ev.SignUsed(card=card):
            return _Stage([_Exhibit(looks.card(card))], has_tray=True)
        case ev.PowerUsed(card=card) if not state.check:
            return _Stage([_Exhibit(looks.card(card))])
        case ev.MonsterDefeated(kind=kind):
            return _Stage([_Exhibit(looks.card(kind))], showing.memory.check, has_tray=True)
        case ev.DieCast(cause=cause):
            return _Stage(
                [_Exhibit(looks.card(cause))] if looks.has_card(cause) else [], has_tray=True
            )
    return _scene_in_progress(showing) if isinstance(event, _CONSEQUENCES) else None


def _for_decision(showing: Showing) -> _Stage | None:
    question, decision, looks = showing.question, showing.moment.decision, showing.looks
    assert question
    assert decision
    match question.topic:
        case "prepare":
            cast = (showing.state.sheets[question.seat].who, showing.state.ancient_one)
            return _Stage([_Exhibit(looks.card(name)) for name in cast])
        case "upkeep" if showing.state.waking:
            return _Stage([_Exhibit(looks.card(showing.state.ancient_one))])
        case "keep" | "shop" | "discard":
            listed = [*decision.options, *(barred.option for barred in decision.barred)]
            cards = [
                _Exhibit(looks.card(each.card), each)
                for each in listed
                if isinstance(each, Buy | PickCard)
            ]
            return _Stage(cards) if cards else None
        case "monsters":
            monsters = dict.fromkeys(
                each.monster for each in decision.options if isinstance(each, Fight | Evade)
            )
            kinds = [showing.state.monsters[monster].kind for monster in monsters]
            return _Stage([_Exhibit(looks.card(kind, showing.actor)) for kind in kinds])
        case "combat":
            attack = next(each for each in decision.options if isinstance(each, Attack))
            foe = _Exhibit(looks.card(question.cause, showing.actor))
            return _Stage([foe], check_ahead(showing.position, question, attack), has_tray=True)
        case "check" | "ward":
            return _scene_in_progress(showing)
        case "choose" | "task" if looks.has_card(question.cause):
            return _Stage(
                [_Exhibit(looks.card(question.cause))], has_tray=bool(showing.memory.told)
            )
    return None


def _scene_in_progress(showing: Showing) -> _Stage | None:
    """The card that is being played out, with the dice and what has come of them."""
    state, memory, looks = showing.state, showing.memory, showing.looks
    check = state.check or memory.check
    subject = state.combat.foe if state.combat else check.cause if check else memory.story
    if subject is None:
        return None
    if looks.has_card(subject):
        exhibits = [_Exhibit(looks.card(subject, showing.actor))]
    else:
        marker = state.gates.get(showing.actor.space) if showing.actor else None
        exhibits = [_Exhibit(looks.gate_card(marker))] if marker else []
    return _Stage(exhibits, check, has_tray=True)


def _draw(canvas: Canvas, box: FRect, showing: Showing, stage: _Stage) -> None:
    count = len(stage.exhibits)
    if count > _MOST_IN_FULL:
        _draw_many(canvas, box, showing, stage.exhibits)
        return
    tray_width = tray.WIDTH if stage.has_tray else -_GAP
    width = min(_CARD_WIDTH, (box.width - tray_width) / max(1, count) - _GAP)
    row = around(box.center, count * (width + _GAP) + tray_width, box.height)
    for card, option in stage.exhibits:
        place = around(
            cut_left(row, width, _GAP).center, width, card.height(canvas, width, box.height)
        )
        _offer(canvas, place, showing, option)
        card.draw_turning(canvas, place, showing.moment.elapsed / TURNING if stage.turns else 1)
    if stage.has_tray:
        height = min(box.height, tray.height_of(canvas, showing, stage.check))
        place = around(row.center, tray.WIDTH, height)
        tray.draw_tray(canvas, place, showing, stage.check)
        if not showing.question:
            canvas.offer(Hotspot("tray", place, showing.moment.go_on, tab_stop=False))


def _draw_many(canvas: Canvas, box: FRect, showing: Showing, exhibits: list[_Exhibit]) -> None:
    columns = min(len(exhibits), max(5, ceil(len(exhibits) / 3)))
    rows = ceil(len(exhibits) / columns)
    area = around(box.center, min(box.width, columns * 150), min(box.height, rows * 170))
    for number, ((card, option), cell) in enumerate(
        zip(exhibits, grid(area, columns, rows, 10), strict=False)
    ):
        click = showing.taking(option) if option else None
        if canvas.offer(
            Hotspot(("exhibit", number), cell.copy(), click, partial(lambda each: each, card), box)
        ):
            canvas.glow(cell, theme.GOLD)
        small_card(canvas, cell, card.picture, card.colour, card.title)


def _offer(canvas: Canvas, box: FRect, showing: Showing, option: Option | None) -> None:
    if option and (click := showing.taking(option)):
        hotspot = Hotspot(("exhibit", option), box.copy(), click, tab_stop=False)
        if canvas.offer(hotspot) or canvas.is_pointed_at(option):
            canvas.glow(box, theme.GOLD, 10)
