"""What is held up in front of the track: a tale, a Milestone, a fight, cards to pick from."""

from dataclasses import replace
from typing import NamedTuple, assert_never

from pygame import FRect

from game.games.heroes import events as ev
from game.games.heroes import options as op
from game.games.heroes.exchange import Exchange
from game.games.heroes.ui import tray
from game.games.heroes.ui.boons import boons_in, draw_boons, is_tempted
from game.games.heroes.ui.context import ViewContext
from game.games.heroes.ui.fights import duel_scene, fall_scene
from game.ui.drawing import theme
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.layout import around, cut_top, inset
from game.ui.table.stage import (
    PEEK,
    Scene,
    ShownCard,
    dim_for_the_stage,
    draw_peek,
    draw_shown_cards,
    is_cramped,
    take_the_board,
)
from game.ui.widgets.cards import Card

_ON_THE_TRACK = (
    ev.Stepped,
    ev.SteppedBack,
    ev.SentHome,
    ev.QuarryRan,
    ev.MilestoneRevealed,
    ev.MilestoneReplaced,
    ev.PreyHid,
    ev.RoundBegan,
    ev.ItemDropped,
    ev.ItemPickedUp,
    ev.ItemEquipped,
    ev.Restored,
    ev.LevelGained,
)
_HEADING = 40


class _Stage(NamedTuple):
    exhibits: list[ShownCard]
    exchange: Exchange | None = None
    has_tray: bool = False
    turns: bool = False
    is_a_fight: bool = False
    heading: str = ""
    has_boons: bool = False


def draw_stage(canvas: Canvas, box: FRect, context: ViewContext) -> None:
    moment, memory, exchange = context.moment, context.memory, context.state.exchange
    if exchange and exchange.stage == "move":
        if not moment.decision:  # then the bar has the die, and no sector may be hidden
            tray.draw_move(canvas, box, context, exchange)
        return
    if scene := scene_of(context):
        if take_the_board(canvas, box, moment, memory):
            scene(canvas, box)
            draw_peek(canvas, box, moment, memory)
        return
    stage = _stage_of(context)
    if stage and not stage.is_a_fight and dim_for_the_stage(canvas, box, moment, memory):
        room, beside = inset(box, 8), None
        if stage.heading and not is_cramped(room):
            _draw_heading(canvas, cut_top(room, _HEADING, gap=6), stage.heading)
        if stage.has_tray and (stage.exchange or memory.told):
            beside = tray.tray_of(canvas, context, stage.exchange, is_cramped(room))
        if stage.has_boons:
            draw_boons(canvas, canvas.in_sight(room), context)
        else:
            draw_shown_cards(canvas, room, moment, stage.exhibits, beside, stage.turns)
        draw_peek(canvas, box, moment, memory)


def _draw_heading(canvas: Canvas, row: FRect, text: str) -> None:
    style = theme.HEADING.sized(22)
    width = min(row.width - 2 * PEEK - 8, canvas.measure(text, style).x + 48)
    box = around(row.center, width, row.height)
    canvas.plate(box, theme.with_alpha(theme.NIGHT, 235), theme.BRASS, radius=row.height / 2)
    canvas.write(text, inset(box, 16, 2), style, "centre")


def scene_of(context: ViewContext) -> Scene | None:
    stage = _stage_of(context) if context.memory.fight else None
    return fall_scene(context) or (duel_scene(context) if stage and stage.is_a_fight else None)


def _stage_of(context: ViewContext) -> _Stage | None:
    if not context.moment.is_staged:
        return None
    return _for_decision(context) if context.moment.decision else _for_event(context)


def _for_event(context: ViewContext) -> _Stage | None:
    event, card_art, state = context.moment.event, context.card_art, context.state
    match event:
        case ev.AdventureBegan():
            adventure = card_art.card(event.adventure)
            twists = [card_art.card(event.twist)] if event.twist else []
            rules = tuple(
                it for it in adventure.rules if not any(it in each.rules for each in twists)
            )
            return _Stage(
                list(map(ShownCard, (replace(adventure, rules=rules), *twists))), turns=True
            )
        case ev.AdventureEnded():
            tale = context.say.text(context.position.adventure.closing)
            card = replace(card_art.card(state.adventure), story=tale, rules=())
            return _Stage([ShownCard(card), ShownCard(_winners_card(context))], turns=True)
        case ev.Played(card=name) | ev.ItemGained(card=name) | ev.CompanionJoined(card=name):
            return _Stage([ShownCard(card_art.card(name))], turns=not isinstance(event, ev.Played))
    # While a bot thinks no event plays, and a fight must not flicker out of sight.
    is_idle = event is None and not (state.exchange or state.fight)
    is_on_the_track = isinstance(event, _ON_THE_TRACK) and not state.fight
    return None if is_idle or is_on_the_track else _scene_in_progress(context)


def _winners_card(context: ViewContext) -> Card:
    """Return the winner's card, with his triumph in place of his rules."""
    winner = context.state.sheets[context.state.results[-1].winner]
    lines = tuple(line.text for line in context.memory.told)
    return replace(context.card_art.with_its_story(winner.who), rules=lines)


def _for_decision(context: ViewContext) -> _Stage | None:
    question: op.Question = context.moment.question
    card_art, say = context.card_art, context.say
    match question:
        case op.DiscardQuestion() | op.TrophyQuestion() | op.CompanionQuestion():
            return _Stage(_picks(context))
        case op.TalentQuestion():
            return _Stage(_picks(context), heading=say("Choose a Talent"))
        case op.SpoilsQuestion():
            return _Stage(_picks(context), heading=say("To the victor, one of the spoils"))
        case op.SwapQuestion(swap=swap):
            pair = [ShownCard(card_art.card(each)) for each in (swap.wanted, swap.card)]
            given, got = (each.card.title for each in pair)
            return _Stage(pair, heading=say("Yours: {given} → theirs: {got}", given=given, got=got))
        case op.BoonQuestion(is_free=True):
            return _Stage(
                [], heading=say("The weakest hero takes a boon for nothing"), has_boons=True
            )
        case op.BoonQuestion() | op.StartQuestion():
            if isinstance(question, op.StartQuestion) and not is_tempted(context):
                return None
            heading = say(
                "Boons for this adventure. Your Glory: {glory}", glory=context.actor.glory
            )
            return _Stage([], heading=heading, has_boons=True) if boons_in(context) else None
        case op.ActQuestion() | op.EndQuestion():
            cards = []
            if isinstance(question, op.ActQuestion) and question.cause:
                space = context.state.sheets[question.seat].space
                cards.append(ShownCard(context.card_for(question.seat, space, question.cause)))
            cards += [
                ShownCard(card_art.quarry_card(), each)
                for each in context.moment.options
                if isinstance(each, op.Catch)
            ]
            cards += [
                ShownCard(card_art.card(each.card), each)
                for each in context.moment.options
                if isinstance(each, op.PickUp)
            ]
            return _Stage(cards) if cards else None
        case op.ChooseQuestion():
            return _Stage([ShownCard(card_art.card(question.cause))], has_tray=True)
        case op.PassCompanionQuestion():
            return _Stage([ShownCard(card_art.card(question.companion))], has_tray=True)
        case op.FightQuestion() | op.DefendQuestion() | op.ShareDamageQuestion():
            return _scene_in_progress(context)
        case (
            op.ReactQuestion()
            | op.NameFeeQuestion()
            | op.PayFeeQuestion()
            | op.CounterQuestion()
            | op.PleaQuestion()
            | op.ShareHealingQuestion()
        ):
            return _scene_in_progress(context) if context.state.exchange else None
        case op.MoveQuestion() | op.AdvanceQuestion() | op.TargetQuestion() | op.TradeQuestion():
            return None
        case _:
            assert_never(question)


def _picks(context: ViewContext) -> list[ShownCard]:
    kinds = op.PickItem | op.PickTrophy | op.Keep | op.Learn
    picks = (each for each in context.moment.options if isinstance(each, kinds))
    return [ShownCard(context.card_art.card(each.card), each) for each in picks]


def _scene_in_progress(context: ViewContext) -> _Stage | None:
    """Return the stage for the card being played, with the dice and what has come of them."""
    state, memory, card_art = context.state, context.memory, context.card_art
    exchange, fight = state.exchange or memory.exchange, memory.fight
    if fight and (exchange is None or len(exchange.sides) > 1):
        return _Stage([], is_a_fight=True)
    subject = exchange.cause if exchange else memory.story or ""
    if subject == state.adventure and state.quarry:
        return _Stage([ShownCard(card_art.quarry_card())], exchange, has_tray=True)
    if card_art.has_card(subject):
        return _Stage([ShownCard(card_art.card(subject))], exchange, has_tray=True)
    return _Stage([], exchange, has_tray=True) if exchange else None
