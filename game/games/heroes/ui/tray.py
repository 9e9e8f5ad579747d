"""A fight, a trial or a hit as it stands: both sides' dice and bonuses, and what will land."""

from collections import Counter
from functools import partial

from pygame import FRect

from game.games.heroes import events as ev
from game.games.heroes.exchange import MONSTER, Exchange, Side
from game.games.heroes.odds import chance_to_pass, chance_to_win
from game.games.heroes.ui.card_art import icon
from game.games.heroes.ui.context import ViewContext
from game.text.grammar import signed
from game.ui.drawing import theme
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.layout import around, cut_left, cut_right, cut_top, grid, inset
from game.ui.drawing.pictures import Round
from game.ui.table.choice_button import percent
from game.ui.table.stage import Tray, draw_outcome_lines, outcome_lines_height
from game.ui.widgets.dice import Die, draw_dice
from game.ui.widgets.panels import panel, rule

_WIDTH = 430
_ROW = 18
_SIDE, _LOW_SIDE = 160, 108
_ROOM_TO_GROW = 480
_ROLLED = ("trial", "roll", "clash", "lull")


def tray_of(canvas: Canvas, context: ViewContext, exchange: Exchange | None, cramped: bool) -> Tray:
    def filled(width: float) -> float:
        told = outcome_lines_height(canvas, context.memory.told, width - 32)
        return told + (150 + _sides_height(exchange, cramped) if exchange else 28)

    def height(width: float) -> float:
        """Return the tray's height. With dice it grows downwards, so that they stay put."""
        return max(filled(width), _ROOM_TO_GROW if exchange and not cramped else 0)

    def draw(canvas: Canvas, box: FRect) -> None:
        box = FRect(box.topleft, (box.width, min(box.height, filled(box.width))))
        panel(canvas, box)
        room = inset(box, 16, 4 if cramped else 12)
        if exchange:
            _draw_exchange(canvas, room, context, exchange, cramped)
        draw_outcome_lines(canvas, room, context.memory.told)

    return Tray(_WIDTH, height, draw)


def _sides_height(exchange: Exchange, cramped: bool) -> float:
    rows = max(len(bonuses(side)) for side in exchange.sides)
    return (_LOW_SIDE if cramped else _SIDE) + _ROW * rows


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
    if side.die and not _is_tumbling(context):
        speed = f"{context.words.term('speed')} {signed(side.bonus)}" if side.bonus else ""
        canvas.write(
            context.words.outlook(exchange), cut_top(room, 28 if speed else 48), theme.NAME
        )
        canvas.write(speed, room, theme.CAPTION)
    else:
        canvas.write(context.words.term("move"), room, theme.NAME)


def _is_tumbling(context: ViewContext) -> bool:
    return isinstance(context.moment.event, ev.DiceRolled) and context.moment.progress < 0.8


def _draw_die(canvas: Canvas, box: FRect, context: ViewContext, side: Side) -> None:
    is_rolling = isinstance(context.moment.event, ev.DiceRolled)
    draw_dice(canvas, box, [Die(side.die or None)], is_rolling, context.moment.progress * 1.25)


def _draw_exchange(
    canvas: Canvas, room: FRect, context: ViewContext, exchange: Exchange, cramped: bool
) -> None:
    words, say = context.words, context.say
    stage = "clash" if exchange.stage == "lull" else exchange.stage
    title, heading = words.term(stage), cut_top(room, 24 if cramped else 34)
    if exchange.stage == "trial":
        title = say("{trial}: {difficulty} is needed", trial=title, difficulty=exchange.difficulty)
    canvas.gloss(heading, partial(context.note, stage))
    canvas.write(title, heading, theme.HEADING.sized(20), "centre")
    columns = cut_top(room, _sides_height(exchange, cramped))
    columns = around(columns.center, min(columns.width, 240 * len(exchange.sides)), columns.height)
    for side, column in zip(
        exchange.sides, grid(columns, len(exchange.sides), gap=20), strict=True
    ):
        _draw_side(canvas, column, context, exchange, side, 36 if cramped else 56)
    rule(canvas, cut_top(room, 10))
    is_known = not _is_tumbling(context)
    is_live = context.state.exchange is not None
    is_telling = exchange.sides[0].die or any(side.incoming for side in exchange.sides)
    outlook = words.outlook(exchange) if is_known and is_telling and is_live else ""
    canvas.write(outlook, cut_top(room, 44), theme.NAME, "centre")
    canvas.write(
        _chance(context, exchange) if is_known else "",
        cut_top(room, 30, gap=4),
        theme.HEADING.sized(19),
        "centre",
    )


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


def _draw_side(
    canvas: Canvas, box: FRect, context: ViewContext, exchange: Exchange, side: Side, size: float
) -> None:
    words, fight = context.words, context.memory.fight
    heading = cut_top(box, size, gap=2)
    canvas.picture(context.token_of(side.who), cut_left(heading, size, gap=6))
    name = fight.card if fight and side.who == MONSTER else context.state.sheets[side.who].who
    canvas.gloss(heading, partial(context.card_art.card, name))
    canvas.write(words.name(name), heading, theme.NAME.sized(15))
    _draw_health(canvas, cut_top(box, 26, gap=4), context, side)
    row = cut_top(box, size, gap=2)
    if exchange.stage in _ROLLED:
        _draw_die(canvas, cut_left(row, min(50, size), gap=6), context, side)
        total = f" = {side.total}" if side.die and side.bonus and not _is_tumbling(context) else ""
        is_ahead = exchange.victor is side and not _is_tumbling(context)
        style = theme.HEADING.sized(24).inked(theme.GOOD if is_ahead else theme.CREAM)
        canvas.write((signed(side.bonus) if side.bonus else "") + total, row, style)
        for card, amount in bonuses(side).items():
            line = cut_top(box, _ROW)
            if context.card_art.has_card(card):
                canvas.gloss(line, partial(context.card_art.card, card))
            canvas.write(signed(amount), cut_right(line, 26), theme.STRONG.sized(13), "right")
            canvas.write(words.name(card), line, theme.SMALL, abridged=True)
    elif exchange.stage == "volley" and (foe := exchange.foe_of(side.who)):
        canvas.gloss(row, partial(context.note, "shot"))
        canvas.picture(
            icon("shot"),
            around(cut_left(row, size - 10, gap=8).center, size - 12),
            1 if foe.incoming else 0.3,
        )
        canvas.write(
            context.say("Hits for {damage}", damage=foe.incoming) if foe.incoming else "",
            row,
            theme.NAME,
        )


def _draw_health(canvas: Canvas, box: FRect, context: ViewContext, side: Side) -> None:
    position, state, fight = context.position, context.state, context.memory.fight
    canvas.plate(box, canvas.skin.sunk, canvas.skin.raised, radius=13)
    canvas.gloss(box, partial(context.note, "health"))
    room = inset(box, 7, 2)
    if fight and side.who == MONSTER:
        most, sector = position.catalogue.monsters[fight.card].health, state.sectors[fight.space]
        left = 0 if sector.done or context.memory.is_won else most - sector.wounds
        _fill_the_gauge(canvas, box, left / most)
    else:
        sheet = state.sheets[side.who]
        left, most = position.health(sheet), position.maximum(sheet, "health")
        _fill_the_gauge(canvas, box, left / max(1, most))
        if sheet.companion and position.companion_health(sheet):
            canvas.gloss(cut_right(room.copy(), 46), partial(context.note, "companion"))
            mate = around(cut_right(room, 22).center, 22)
            canvas.picture(Round(context.card_art.picture(sheet.companion)[0]), mate)
            canvas.write(
                f"+{position.companion_health(sheet)}",
                cut_right(room, 22),
                theme.STRONG,
                "centre",
            )
    if state.exchange and not _is_tumbling(context) and (damage := state.exchange.damage_to(side)):
        canvas.write(
            signed(-damage), cut_right(room, 28), theme.NAME.sized(18).inked(theme.BAD), "right"
        )
    health = f"{left}/{most}"
    if room.width >= canvas.measure(health, theme.NAME).x + 24:
        canvas.picture(icon("health"), cut_left(room, 22, gap=2))
    canvas.write(health, room, theme.NAME)


def _fill_the_gauge(canvas: Canvas, box: FRect, share: float) -> None:
    with canvas.clipped(box.move_to(width=box.width * max(0, share))):
        canvas.plate(box, canvas.skin.raised, canvas.skin.raised, radius=13, foot=170)
