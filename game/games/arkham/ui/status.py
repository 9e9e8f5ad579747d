"""The strip along the top: the Ancient One, the round, the tracks, and the cards in play."""

from functools import partial

from pygame import FRect

from game.games.arkham import events as ev
from game.games.arkham.foes import size_up
from game.games.arkham.position import MAX_TERROR
from game.games.arkham.ui import art
from game.games.arkham.ui.context import ViewContext
from game.games.arkham.ui.victories import draw_victories
from game.ui.drawing import theme
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.hotspots import Hotspot
from game.ui.drawing.layout import around, cut_left, cut_top, inset
from game.ui.drawing.panel_cache import cached_panel
from game.ui.drawing.pictures import Emblem
from game.ui.table.chips import Chip, draw_caption, draw_chip, draw_chips
from game.ui.table.panes import is_roomy

_CHANGED_BY: dict[str, tuple[type, ...]] = {
    "doom": (ev.DoomChanged, ev.AncientOneHit),
    "terror": (ev.TerrorRose,),
    "gates": (ev.GateOpened, ev.GateClosed),
}


@cached_panel
def draw_status(canvas: Canvas, box: FRect, context: ViewContext) -> None:
    say, state, words = context.say, context.state, context.words
    if not state.sheets:
        return
    room, is_full = inset(box, 3), is_roomy(canvas)
    name = state.ancient_one
    mood = say("awake") if state.waking else say("asleep")
    chip = cut_left(room, 156 if is_full else room.height, gap=8)
    tip, gloss = (
        partial(context.card_art.card, name),
        partial(context.note, "waking" if state.waking else "doom"),
    )
    draw_chip(canvas, chip, Chip(art.ancient_one(name), words.name(name), mood, tip, gloss))
    if state.battle_round:
        round_ = say("Battle, round {round}", round=state.battle_round)
    else:
        round_ = say("Round {round}", round=state.round) if state.round else say("The first night")
    cell = cut_left(room, 150 if state.waking else 126 if is_full else 104, gap=4)
    canvas.offer(Hotspot("phase", cell.copy(), tip=partial(context.note, state.phase)))
    if state.round and not state.waking:
        canvas.gloss(cut_top(cell.copy(), cell.height - 16), partial(context.note, "round"))
    draw_caption(canvas, cell, round_, words.term(state.phase))
    tracks = _tracks(context)
    if not state.waking:
        draw_victories(canvas, room, context, has_captions=is_full)
    style, share = theme.CAPTION.sized(11), (room.width - 2 * (room.height + 4)) / len(tracks) - 3
    widths = [33 + max(44, canvas.measure(_caption(context, each), style).x) for each in tracks]
    if sum(widths) > share * len(tracks):
        widths = [share] * len(tracks)
    for (word, (count, limit)), width in zip(tracks.items(), widths, strict=True):
        _draw_track(canvas, cut_left(room, width, gap=3), context, word, count, limit)
    if state.battle_round:
        cut_left(room, 14)
        _draw_hits(canvas, cut_left(room, 116, gap=3), context)
    draw_chips(canvas, room, _cards_in_play(context))


def _cards_in_play(context: ViewContext) -> list[Chip]:
    def chip(kind: str, card: str, caption: str, count: str = "") -> Chip:
        tip, gloss = partial(context.card_art.card, card), partial(context.note, kind)
        return Chip(context.picture(card), context.words.name(card), caption, tip, gloss, count)

    chips = []
    if environment := context.state.environment:
        chips.append(chip("environment", environment, context.words.term("environment")))
    if rumor := context.state.rumor:
        left = context.say.plural("Rumor: {n} round", "Rumor: {n} rounds", rumor.rounds_left)
        chips.append(chip("rumor", rumor.card, left, str(rumor.rounds_left)))
    for pending in () if context.state.waking else context.state.follow_ups:
        rounds = str(max(0, pending.due - context.state.round))
        chips.append(chip("follow_up", pending.card, context.words.when_due(pending), rounds))
    return chips


def _tracks(context: ViewContext) -> dict[str, tuple[int, int]]:
    position, state = context.position, context.state
    if state.waking:
        return {"doom": (state.doom, state.doom_track)}
    limit = position.overrun_limit if state.terror == MAX_TERROR else position.monster_limit
    return {
        "doom": (state.doom, state.doom_track),
        "terror": (state.terror, MAX_TERROR),
        "gates": (len(state.gates), position.gate_limit),
        "monsters": (position.monsters_at_large, limit),
        "outskirts": (position.monsters_in_outskirts, position.outskirts_limit),
    }


def _caption(context: ViewContext, word: str) -> str:
    return context.say("Gates") if word == "gates" else context.words.term(word)


def _draw_track(
    canvas: Canvas, box: FRect, context: ViewContext, word: str, count: int, limit: int
) -> None:
    canvas.offer(Hotspot(word, box.copy(), tip=partial(context.note, word)))
    if isinstance(context.moment.event, _CHANGED_BY.get(word, ())):
        canvas.glow(box, theme.GOLD, 5, 1 - context.moment.progress**3)
    is_dire = word in ("doom", "terror", "gates") and limit - count <= (1 if word == "gates" else 2)
    is_dire &= not context.state.waking
    style = theme.NAME.sized(18).inked(theme.BAD if is_dire else theme.CREAM)
    caption = _caption(context, word)
    if box.width < 32 + max(44, canvas.measure(caption, theme.CAPTION.sized(11)).x):
        icon = around(cut_top(box, 22).center, 22)
        canvas.write(f"{count}/{limit}", box, style.sized(14), "centre")
    else:
        icon = around(cut_left(box, 28, gap=3).center, 26)
        canvas.write(f"{count}/{limit}", cut_top(box, 23), style)
        canvas.write(caption, box, theme.CAPTION.sized(11), top=True)
    canvas.picture(art.icon(word), icon)
    if is_dire:
        canvas.picture(Emblem("mdi:alert", theme.BAD), around(icon.move(-5, 4).topright, 15))


def _draw_hits(canvas: Canvas, box: FRect, context: ViewContext) -> None:
    hits = max(0, size_up(context.position, context.state.ancient_one, None).toughness)
    canvas.offer(Hotspot("hits", box.copy(), tip=partial(context.note, "battle_combat")))
    canvas.write(str(hits), cut_top(box, 23), theme.NAME.sized(18).inked(theme.CREAM))
    canvas.write(context.say("Hits to win"), box, theme.CAPTION.sized(11), top=True)
