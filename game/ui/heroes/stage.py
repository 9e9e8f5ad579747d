"""What is held up in front of the track: a tale, a Milestone, a fight, cards to pick from."""

from dataclasses import replace
from typing import NamedTuple

from pygame import FRect

from game.heroes import events as ev
from game.heroes.exchange import MONSTER, Exchange
from game.heroes.options import Catch, Keep, PickItem, PickTrophy, PickUp
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.layout import inset
from game.ui.heroes import tray
from game.ui.heroes.showing import Showing
from game.ui.table.stage import Exhibit, draw_exhibits, draw_peek, is_cramped, raise_curtain
from game.ui.widgets.cards import Card

_ON_THE_TRACK = (
    ev.Stepped,
    ev.SteppedBack,
    ev.SentHome,
    ev.QuarryRan,
    ev.MilestoneRevealed,
    ev.MilestoneReplaced,
    ev.RoundBegan,
    ev.ItemDropped,
    ev.ItemPickedUp,
    ev.ItemEquipped,
    ev.Restored,
    ev.LevelGained,
)


class _Stage(NamedTuple):
    exhibits: list[Exhibit]
    exchange: Exchange | None = None
    has_tray: bool = False
    turns: bool = False


def draw_stage(canvas: Canvas, box: FRect, showing: Showing) -> None:
    moment, memory, exchange = showing.moment, showing.memory, showing.state.exchange
    if exchange and exchange.stage == "move":
        if not moment.decision:  # then the bar has the die, and no sector may be hidden
            tray.draw_move(canvas, box, showing, exchange)
        return
    stage = _for_decision(showing) if moment.decision else _for_event(showing)
    if stage and raise_curtain(canvas, box, moment, memory):
        room, beside = inset(box, 8), None
        if stage.has_tray and (stage.exchange or memory.told):
            beside = tray.tray_of(canvas, showing, stage.exchange, is_cramped(room))
        draw_exhibits(canvas, room, moment, stage.exhibits, beside, stage.turns)
        draw_peek(canvas, box, moment, memory)


def _for_event(showing: Showing) -> _Stage | None:
    event, looks, state = showing.moment.event, showing.looks, showing.state
    match event:
        case ev.AdventureBegan():
            return _Stage([Exhibit(looks.card(event.adventure))], turns=True)
        case ev.AdventureEnded():
            tale = showing.say.text(showing.position.adventure.closing)
            card = replace(looks.card(state.adventure), story=tale, rules=())
            return _Stage([Exhibit(card), Exhibit(_laurels(showing))], turns=True)
        case ev.Played(card=name) | ev.ItemGained(card=name) | ev.CompanionJoined(card=name):
            return _Stage([Exhibit(looks.card(name))], turns=not isinstance(event, ev.Played))
    # While a bot thinks no event plays, and a fight must not flicker out of sight.
    is_idle = event is None and not (state.exchange or state.fight)
    return None if is_idle or isinstance(event, _ON_THE_TRACK) else _scene_in_progress(showing)


def _laurels(showing: Showing) -> Card:
    """The winner's card, with his triumph in place of his rules."""
    winner = showing.state.sheets[showing.state.results[-1].winner]
    triumph = tuple(line.text for line in showing.memory.told)
    return replace(showing.looks.card(winner.who), rules=triumph)


def _for_decision(showing: Showing) -> _Stage | None:
    question, looks = showing.moment.question, showing.looks
    assert question
    match question.topic:
        case "discard" | "trophy" | "companion":
            picks = [
                each
                for each in showing.moment.options
                if isinstance(each, PickItem | PickTrophy | Keep)
            ]
            return _Stage([Exhibit(looks.card(each.card), each) for each in picks])
        case "act" | "end":
            here = (question.seat, showing.state.sheets[question.seat].space, question.cause)
            cards = [Exhibit(showing.card_for(*here))] if question.cause else []
            cards += [
                Exhibit(looks.quarry_card(), each)
                for each in showing.moment.options
                if isinstance(each, Catch)
            ]
            cards += [
                Exhibit(looks.card(each.card), each)
                for each in showing.moment.options
                if isinstance(each, PickUp)
            ]
            return _Stage(cards) if cards else None
        case "choose" | "pass_companion":
            return _Stage([Exhibit(looks.card(question.cause))], has_tray=True)
        case "fight" | "share_damage":
            return _scene_in_progress(showing)
        case "react" | "name_fee" | "pay_fee" | "share_healing" if showing.state.exchange:
            return _scene_in_progress(showing)
    return None


def _scene_in_progress(showing: Showing) -> _Stage | None:
    """The card that is being played out, with the dice and what has come of them."""
    state, memory, looks = showing.state, showing.memory, showing.looks
    exchange, fight = state.exchange or memory.exchange, memory.fight
    if fight and fight.defender == MONSTER:
        subject = fight.card
    elif fight:
        # A person who is set upon needs to read his attacker's card, not his own.
        is_set_upon = fight.attacker not in showing.moment.setup.people
        subject = state.sheets[fight.attacker if is_set_upon else fight.defender].who
    else:
        subject = exchange.cause if exchange else memory.story or ""
    if subject == state.adventure and state.quarry:
        return _Stage([Exhibit(looks.quarry_card())], exchange, has_tray=True)
    if state.fight and state.fight.card:
        card = showing.card_for(state.fight.attacker, state.fight.space, state.fight.card)
        return _Stage([Exhibit(card)], exchange, has_tray=True)
    if looks.has_card(subject):
        return _Stage([Exhibit(looks.card(subject))], exchange, has_tray=True)
    return _Stage([], exchange, has_tray=True) if exchange else None
