"""A fight, a duel and a fall, as scenes."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from pygame import FRect

from game.games.heroes import events as ev
from game.games.heroes.clash import OPENING, fight_exchange, rage_of
from game.games.heroes.exchange import MONSTER, Exchange
from game.games.heroes.state import Fight
from game.games.heroes.ui import tray
from game.games.heroes.ui.card_art import icon, portrait
from game.games.heroes.ui.context import ViewContext
from game.games.heroes.ui.gauges import gauges_of
from game.text.grammar import signed
from game.ui.arena import Badge, Duel, Effect, Fighter, Pose, Throw, draw_duel
from game.ui.arena.fate import Fate, Place, draw_fate
from game.ui.drawing import theme
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.cutouts import Mirrored, cutout_of
from game.ui.drawing.figures import figure_in
from game.ui.drawing.layout import around
from game.ui.drawing.pictures import Image, Picture
from game.ui.table.motion import between, draw_resized, springing
from game.ui.table.stage import Scene
from game.ui.widgets.cards import Card

_LISTS = Image("folk/arena/lists")
FALL = Fate("folk/arena/fall", 330, Place(500, 215), Place(455, 285, 24))


def fall_scene(context: ViewContext) -> Scene | None:
    event, moment = context.moment.event, context.moment
    if not isinstance(event, ev.Fell):
        return None
    figure = cutout_of(portrait(context.state.sheets[event.seat].who))
    return partial(draw_fate, fate=FALL, figure=figure, told=context.memory.told, moment=moment)


def duel_scene(context: ViewContext) -> Scene | None:
    fight, moment = context.memory.fight, context.moment
    assert fight
    if moment.is_idle and not moment.is_watched([fight.attacker, fight.defender]):
        return None
    return partial(_draw_fight, context, fight)


def _draw_fight(context: ViewContext, fight: Fight, canvas: Canvas, board: FRect) -> None:
    exchange = context.state.exchange or context.memory.exchange
    exchange = exchange or fight_exchange(context.position, fight, "lull")
    left, right = (_fighter(context, fight, exchange, side.who) for side in exchange.sides)
    throw, ended = tray.throw_of(context, exchange), context.memory.fight_ended
    if not ended and (sign := _sign_to_answer(context, exchange)):
        throw = _showing(context, throw, sign, fight)
    if ended and (victor := {"won": left, "lost": right}.get(ended.how)):
        verdict = context.say("{victor} wins", victor=victor.card.title)
        throw = throw._replace(verdict=verdict, colour=victor.colour)
    backdrop = backdrop_for(context.state.adventure, is_a_duel=fight.defender != MONSTER)
    duel = Duel(backdrop, left, right, throw, (), context.memory.told)
    draw_duel(canvas, board, duel, context.moment)


def _sign_to_answer(context: ViewContext, exchange: Exchange) -> str | None:
    """Return the monster's move, or the attacker's stance, while an answer to it is awaited."""
    fight, is_live = context.state.fight, context.state.exchange is not None
    if fight is None or (is_live and any(side.die or side.incoming for side in exchange.sides)):
        return None
    if fight.defender != MONSTER:
        return fight.stances[0] if len(fight.stances) == 1 else None
    is_between_rounds = not fight.stances or exchange.stage == "lull"
    return (
        fight.move if is_between_rounds and not (is_live and exchange.stage == "retreat") else None
    )


def _showing(context: ViewContext, throw: Throw, sign: str, fight: Fight) -> Throw:
    """Return the panel between the fighters with a move or a stance in place of the dice."""
    say, words = context.say, context.words
    title = say("The attacker's stance: {stance}", stance=words.term(sign))
    return Throw(
        say("The monster's move: {move}", move=words.term(sign)) if fight.card else title,
        partial(context.note, sign),
        partial(_draw_sign, context, sign),
        words.explain(sign),
        throw.verdict if fight.card else "",
        throw.colour,
    )


def _draw_sign(context: ViewContext, sign: str, canvas: Canvas, box: FRect) -> None:
    place, moment = around(box.center, min(box.size)), context.moment
    is_new = isinstance(moment.event, ev.MoveShown | ev.StanceTaken) and not canvas.reduced_motion
    size = springing(between(moment.progress, 0, 0.6)) if is_new else 1
    draw_resized(canvas, icon(sign), place, place.scale_by(size))


def _badges(context: ViewContext, fight: Fight, exchange: Exchange, who: int) -> Iterator[Badge]:
    """Yield a fighter's stance or move in this round, and his opening or rage."""
    say, words, side = context.say, context.words, exchange.side(who)
    assert side
    if context.memory.fight_ended:
        return
    sign: str | None = fight.move if fight.stances else None
    if who != MONSTER:
        sign = dict(zip((fight.attacker, fight.defender), fight.stances, strict=False)).get(who)
        # A Trick can change his stance once the dice are down.
        sign = side.stance if sign and side.die and exchange.stage == "clash" else sign
    if sign:
        yield Badge(icon(sign), words.term(sign), partial(context.note, sign))
    if fight.opening == who:
        label = say("Opening {bonus}", bonus=signed(OPENING))
        yield Badge(icon("guard"), label, partial(context.note, "guard"))
    if who == MONSTER and (rage := rage_of(fight)):
        label = say("Rage {bonus}", bonus=signed(rage))
        yield Badge(icon("howl"), label, partial(context.note, "howl"))


def backdrop_for(adventure: str, is_a_duel: bool) -> Picture:
    lair = figure_in("folk/cards", f"lair_{adventure}")
    return Image(lair.name, focus=0.62) if lair and not is_a_duel else _LISTS


def _fighter(context: ViewContext, fight: Fight, exchange: Exchange, who: int) -> Fighter:
    side, event = exchange.side(who), context.moment.event
    assert side
    if who == MONSTER:
        card = context.card_art.card(fight.card)
        if context.state.fight:
            card = context.card_for(fight.attacker, fight.space, fight.card)
        card = replace(card, rules=(card.kind, *card.rules))  # goals and weapons go by its type
    else:
        card = _with_the_powers_he_has(context, who)
    figure, effect = cutout_of(card.picture), None
    if isinstance(event, ev.PowerUsed) and event.target == who:
        title = context.words.power(event.source, event.number).title
        source = context.card_art.card(event.source)
        effect = Effect(title, source.picture, source.itself, theme.SEAT_COLOURS[event.seat])
    return Fighter(
        who,
        Mirrored(figure) if who == fight.defender != MONSTER else figure,
        card,
        theme.CREAM if who == MONSTER else theme.SEAT_COLOURS[who],
        gauges_of(context, who),
        _pose(context, fight, who),
        tray.rows_of(context, exchange, side),
        "figures and rules" if who == MONSTER else "rules",
        effect,
        tuple(_badges(context, fight, exchange, who)),
    )


def _with_the_powers_he_has(context: ViewContext, seat: int) -> Card:
    """Return a hero's card without the powers of the levels that he has yet to reach."""
    sheet = context.state.sheets[seat]
    card = context.card_art.with_its_story(sheet.who)
    locked = max(0, len(context.position.catalogue.heroes[sheet.who].abilities) - sheet.level)
    return replace(card, rules=card.rules[: len(card.rules) - locked])


def _pose(context: ViewContext, fight: Fight, who: int) -> Pose:
    event, ended, power = context.moment.event, context.memory.fight_ended, context.memory.power
    if isinstance(event, ev.FightBegan):
        return "enters"
    if ended is None:
        foe = fight.defender if who == fight.attacker else fight.attacker
        return "strikes" if any(it.change < 0 for it in gauges_of(context, foe)) else "ready"
    fallen = {
        "won": [fight.defender],
        "lost": [fight.attacker],
        "both_fell": [fight.attacker, fight.defender],
    }
    if ended.how in fallen:
        return ("falls" if event is ended else "fallen") if who in fallen[ended.how] else "ready"
    fugitive = power.target if ended.how == "leap" and power else fight.attacker
    return ("leaves" if event is ended else "gone") if who == fugitive else "ready"
