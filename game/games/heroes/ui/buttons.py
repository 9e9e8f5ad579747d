"""The bar's button for any one option: its words, its picture, its chance and its warning."""

from functools import partial

from game.engine import Barred, Option
from game.games.heroes import options as op
from game.games.heroes.cards.milestones import Monster
from game.games.heroes.clash import fight_in
from game.games.heroes.exchange import MONSTER
from game.games.heroes.fight_odds import chance_from_the_start
from game.games.heroes.odds import chance_ahead
from game.games.heroes.ui.card_art import back_picture, icon, peril_badge
from game.games.heroes.ui.context import ViewContext
from game.games.heroes.ui.odds import odds_note
from game.text.wording import Label
from game.ui.drawing.pictures import Image, Picture, Round
from game.ui.table.view import Choice
from game.ui.widgets.tips import Note


def button(context: ViewContext, option: Option, label: Label | None = None) -> Choice:
    """Return an option's button, with its usual words unless others are given."""
    title, detail = context.warned(label or context.label(option), option)
    peril, card = (
        context.peril(option),
        getattr(option, "card", None) or getattr(option, "item", None),
    )
    odds = context.once(("odds", option), partial(_odds, context, option))
    tip = None
    if odds is not None:
        tip = partial(
            odds_note, context, option, *context.warned(context.label(option), option), odds
        )
    return Choice(
        option,
        title,
        context.moment.taking(option),
        detail,
        odds,
        peril_badge(peril) if peril else _icon(context, option),
        partial(context.card_art.card, card) if card else tip,
        number=context.walk_numbers.get(option) if isinstance(option, op.Walk) else None,
    )


def greyed(context: ViewContext, barred: Barred) -> Choice:
    """Return a barred option's button, which says why."""
    (title, detail), reason = context.label(barred.option), context.words.reason(barred)
    return Choice(
        barred.option, title, None, reason, tip=partial(Note, title, f"{reason}\n{detail}")
    )


def picture_of(context: ViewContext, card: str) -> Picture:
    return Round(context.card_art.picture(card)[0])


def _odds(context: ViewContext, option: Option) -> float | None:
    position = context.position
    if isinstance(option, op.Walk) and isinstance(position.milestone(option.space), Monster):
        fight = fight_in(position, context.state.sheets[option.seat], option.space)
        return chance_from_the_start(position, fight)
    return chance_ahead(position, context.moment.question, option)


def _icon(context: ViewContext, option: Option) -> Picture | None:
    match option:
        case op.Walk():
            sector = context.state.sectors[option.space]
            if sector.card:
                return picture_of(context, sector.card)
            return Round(back_picture(sector.back)) if sector.face_down else None
        case op.RollDie():
            return Image("pieces/die")
        case op.TakeStance():
            return icon(option.stance)
        case op.Use(target=target, space=space) if target == MONSTER and space:
            return picture_of(context, context.state.sectors[space].card or "")
        case op.Use() | op.Haggle() | op.PickSeat() | op.AttackHero():
            return context.token_of(option.target)
        case op.Give():
            return context.token_of(option.to)
        case op.Swap():
            return picture_of(context, option.wanted)
        case op.AskFee():
            return picture_of(context, option.item) if option.item else icon("experience")
        case op.Share():
            companion = context.state.sheets[option.seat].companion
            if option.amount and companion:
                return picture_of(context, companion)
            return context.token_of(option.seat)
        case op.Catch():
            return icon("quarry")
        case op.Train():
            return icon("talent")
    card = getattr(option, "card", None)
    return picture_of(context, card) if card else None
