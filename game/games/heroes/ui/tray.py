"""A roll or a hit as it stands: the die and its bonuses, and what will land."""

from collections import Counter
from functools import partial

from pygame import FRect

from game.games.heroes import events as ev
from game.games.heroes.exchange import MONSTER, Exchange, Side
from game.games.heroes.fight_odds import chance_to_win
from game.games.heroes.odds import chance_to_pass
from game.games.heroes.text.names import RULE_TERMS
from game.games.heroes.ui.card_art import icon
from game.games.heroes.ui.context import ViewContext
from game.games.heroes.ui.gauges import gauges_of
from game.text.grammar import signed
from game.ui.arena import Row, Throw
from game.ui.arena.gauges import draw_gauge
from game.ui.arena.panels import ROW, draw_rows, draw_throw
from game.ui.drawing import theme
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.layout import around, cut_bottom, cut_left, cut_top, grid, inset
from game.ui.table.choice_button import percent
from game.ui.table.stage import Tray, draw_outcome_lines, outcome_lines_height
from game.ui.widgets.dice import Die, draw_dice
from game.ui.widgets.panels import panel, rule

_WIDTH = 360
_THROW, _LOW_THROW = 210, 150
_NAME, _GAUGE = 40, 28
_LARGEST_DIE = 72
_ROOM_TO_GROW = 480
_OF_A_FIGHT = ("volley", "lull", "clash", "retreat")
_ROLLED = ("trial", "roll", "clash", "lull")


def tray_of(canvas: Canvas, context: ViewContext, exchange: Exchange | None, cramped: bool) -> Tray:
    """Return the tray for one hero's roll or hit, or for no more than what has come of a card."""
    dice = _LOW_THROW if cramped else _THROW

    def filled(width: float) -> float:
        height = outcome_lines_height(canvas, context.memory.told, width - 32) + 28
        for side in exchange.sides if exchange else ():
            gauges = gauges_of(context, side.who)
            height += dice + 10 + _NAME + _GAUGE * len(gauges) + ROW * len(bonuses(side))
        return height

    def height(width: float) -> float:
        """Return the tray's height. With dice it grows downwards, so that they stay put."""
        return max(filled(width), _ROOM_TO_GROW if exchange and not cramped else 0)

    def draw(canvas: Canvas, box: FRect) -> None:
        box = FRect(box.topleft, (box.width, min(box.height, filled(box.width))))
        panel(canvas, box)
        room = inset(box, 16, 4 if cramped else 12)
        if exchange:
            draw_throw(canvas, cut_top(room, dice), throw_of(context, exchange), context.moment)
            _draw_hero(canvas, room, context, exchange)
            rule(canvas, cut_top(room, 10))
        draw_outcome_lines(canvas, room, context.memory.told)

    return Tray(_WIDTH, height, draw)


def _draw_hero(canvas: Canvas, room: FRect, context: ViewContext, exchange: Exchange) -> None:
    side = exchange.sides[0]
    heading, who = cut_top(room, _NAME - 4, gap=4), context.state.sheets[side.who].who
    canvas.gloss(heading, partial(context.card_art.card, who))
    canvas.picture(context.token_of(side.who), cut_left(heading, heading.height, gap=8))
    canvas.write(context.words.name(who), heading, theme.NAME)
    for gauge in gauges_of(context, side.who):
        draw_gauge(canvas, cut_top(room, _GAUGE - 4, gap=4), side.who, gauge, context.moment)
    draw_rows(canvas, room, rows_of(context, exchange, side))


def throw_of(context: ViewContext, exchange: Exchange) -> Throw:
    words, say = context.words, context.say
    stage = "clash" if exchange.stage == "lull" else exchange.stage
    title = words.term(stage)
    if exchange.stage == "trial":
        title = say("{trial}: {difficulty} is needed", trial=title, difficulty=exchange.difficulty)
    is_known = not context.is_tumbling
    is_live = context.state.exchange is not None
    is_telling = exchange.sides[0].die or any(side.incoming for side in exchange.sides)
    return Throw(
        title,
        partial(context.note, stage),
        partial(_draw_sides, context, exchange),
        words.outlook(exchange) if is_known and is_telling and is_live else "",
        _chance(context, exchange) if is_known else "",
        theme.GOLD,
    )


def rows_of(context: ViewContext, exchange: Exchange, side: Side) -> tuple[Row, ...]:
    """Return a side's bonuses by card. All through a fight, they are those of its Attack."""
    card_art, words = context.card_art, context.words
    fight = context.memory.fight
    own = fight.card if fight and side.who == MONSTER else context.state.sheets[side.who].who

    def row(card: str, amount: int) -> Row:
        if exchange.stage in _OF_A_FIGHT and card == own:
            return Row(words.term("attack"), signed(amount), partial(context.note, "attack"))
        if card in RULE_TERMS:
            return Row(words.name(card), signed(amount), partial(context.note, RULE_TERMS[card]))
        tip = partial(card_art.card, card) if card_art.has_card(card) else None
        return Row(words.name(card), signed(amount), tip)

    return tuple(row(card, amount) for card, amount in bonuses(side).items())


def bonuses(side: Side) -> Counter[str]:
    """Return a side's bonuses, summed by card."""
    totals: Counter[str] = Counter()
    for card, amount in side.parts:
        totals[card] += amount
    return totals


def draw_move(canvas: Canvas, board: FRect, context: ViewContext, exchange: Exchange) -> None:
    side = exchange.sides[0]
    box = FRect(board.left + 8, board.top + 8, 236, 60)
    panel(canvas, box)
    canvas.gloss(box, partial(context.note, "move"))
    room = inset(box, 8, 6)
    _draw_die(canvas, cut_left(room, 48, gap=10), context, side)
    if side.die and not context.is_tumbling:
        speed = f"{context.words.term('speed')} {signed(side.bonus)}" if side.bonus else ""
        canvas.write(
            context.words.outlook(exchange), cut_top(room, 28 if speed else 48), theme.NAME
        )
        canvas.write(speed, room, theme.CAPTION)
    else:
        canvas.write(context.words.term("move"), room, theme.NAME)


def _draw_die(canvas: Canvas, box: FRect, context: ViewContext, side: Side) -> None:
    is_rolling, progress = isinstance(context.moment.event, ev.DiceRolled), context.moment.progress
    draw_dice(canvas, box, [Die(side.die or None)], is_rolling, progress * 1.25, _LARGEST_DIE)


def _chance(context: ViewContext, exchange: Exchange) -> str:
    say, state = context.say, context.state
    if state.fight and exchange.stage != "retreat" and state.exchange:
        odds = percent(chance_to_win(context.position, state.fight, state.exchange))
        return context.chance_to_win(odds)
    if exchange.stage != "trial":
        return ""
    if exchange.sides[0].die:
        return "" if state.exchange else say("Success") if exchange.passes else say("Failure")
    return say("Chance: {odds}", odds=percent(chance_to_pass(exchange)))


def _draw_sides(context: ViewContext, exchange: Exchange, canvas: Canvas, box: FRect) -> None:
    """Draw each side's die over its sum, or else the damage that comes without a die."""
    for side, cell in zip(exchange.sides, grid(box, len(exchange.sides), gap=6), strict=True):
        style = theme.HEADING.sized(min(26, box.height * 0.3)).inked(theme.CREAM)
        foot, words = cut_bottom(cell, style.size * 1.3), ""
        picture = around(cell.center, min(cell.height, _LARGEST_DIE) * 0.9)
        if exchange.stage in _ROLLED:
            _draw_die(canvas, cell, context, side)
            is_known = side.die and not context.is_tumbling
            words = signed(side.bonus) if side.bonus else ""
            if is_known and (side.bonus or len(exchange.sides) > 1):
                words = f"{words} = {side.total}".strip()
            style = style.inked(theme.GOOD) if is_known and exchange.victor is side else style
        elif exchange.stage == "volley" and (foe := exchange.foe_of(side.who)):
            canvas.gloss(picture, partial(context.note, "shot"))
            canvas.picture(icon("shot"), picture, 1 if foe.incoming else 0.3)
            words = context.say("Hits for {damage}", damage=foe.incoming) if foe.incoming else ""
            style = theme.NAME
        elif side.incoming:
            canvas.picture(icon("damage"), picture)
            words = signed(-exchange.damage_to(side))
        canvas.write(words, foot, style, "centre")
