"""The track: its cards, what lies on it, who stands on it, and the sectors on offer."""

from collections.abc import Callable, Hashable
from dataclasses import replace
from functools import partial
from math import cos, pi, sin

from pygame import FRect, Vector2

from game.engine import Option
from game.games.heroes import events as ev
from game.games.heroes.cards.backs import Back
from game.games.heroes.options import AttackHero, PickSeat, Use, Walk
from game.games.heroes.perils import Peril
from game.games.heroes.power_targets import power_of
from game.games.heroes.state import Sheet
from game.games.heroes.ui.card_art import back_picture, icon, peril_badge, token
from game.games.heroes.ui.context import ViewContext
from game.games.heroes.ui.placing import BANNER, Piece, place_pieces
from game.games.heroes.ui.planning import sector_note, sector_tip
from game.games.heroes.ui.track_cards import TIDINGS_BLUE, face_of
from game.ui.drawing import theme
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.hotspots import Hotspot, Tip
from game.ui.drawing.layout import around
from game.ui.drawing.pictures import Disc, Emblem, Halo, Layer, Picture, stack
from game.ui.input.targets import Target, TargetKey, offer_targets
from game.ui.keys import OPTIONS, Command
from game.ui.table.camera import Camera
from game.ui.table.cutscene import draw_ripple
from game.ui.table.hint import mark_as_hinted
from game.ui.table.marks import COUNT, draw_count, draw_way, medallion, part_of, standing_out
from game.ui.table.motion import PieceMover, draw_resized
from game.ui.widgets.tips import Note

JOURNEYS = (ev.Stepped, ev.SteppedBack, ev.SentHome)
"""The events that move a hero's token."""
TURNINGS = (ev.MilestoneRevealed, ev.TidingsCame)
"""The events that turn a card on the track."""
_ON_OFFER, _PERILOUS = (255, 214, 40), (232, 48, 36)
_SIGHTS = Emblem("mdi:crosshairs", _PERILOUS)
_SACK = stack(Layer(medallion(Disc(theme.NIGHT), theme.CREAM)), Layer(icon("sack"), 0.8))
"""Dropped items, on a dark ground lest they pass for scenery."""


class Track:
    """Draws the track for one frame."""

    def __init__(
        self, canvas: Canvas, camera: Camera, mover: PieceMover, context: ViewContext
    ) -> None:
        self._canvas, self._camera, self._mover, self._context = canvas, camera, mover, context
        self._event, self._progress = context.moment.event, context.moment.progress
        options = context.moment.options
        self._walks = {each.space: each for each in options if isinstance(each, Walk)}
        self._aims = _aims(context)
        self._numbers = context.walk_numbers
        self._placed = place_pieces(context.state, self._walks, camera.atlas)
        self._moving = ("token", self._event.seat) if isinstance(self._event, JOURNEYS) else None
        in_order = sorted(self._placed, key=lambda piece: piece == self._moving)
        self._boxes = {piece: camera.box(self._on_map(piece)) for piece in in_order}

    def draw(self) -> None:
        canvas, context, state = self._canvas, self._context, self._context.state
        self._offer_to_the_arrows()
        for space in state.sectors:
            self._draw_sector(space)
        for space, walk in self._walks.items():
            if self._is_lit(space) or walk == context.moment.hint:
                draw_way(canvas, self._camera, [state.sheets[walk.seat].space, *walk.path])
        if isinstance(hint := context.moment.hint, Walk):
            box = self._camera.box(self._camera.atlas.boxes[hint.space]).scale_by(1.3)
            canvas.glow(box, theme.NIGHT, 10)  # or it is lost in the grass
            mark_as_hinted(canvas, box)
        # The light goes under every piece, or it would bleach those beside the acting hero.
        for piece, box in self._boxes.items():
            if piece[0] in ("token", "quarry"):
                is_lit = piece in (("token", state.acting), ("quarry", None))
                light, reach = (theme.WHITE, 2.1) if is_lit else ((0, 0, 0), 1.5)
                halo = self._usual(piece).scale_by(reach).move_to(center=box.center)
                canvas.picture(Halo(light), halo)
            elif piece[0] == "card" and state.is_tidings(piece[1]):
                halo = self._usual(piece).inflate(box.width * 1.5, box.width * 1.3)
                canvas.picture(Halo(TIDINGS_BLUE), halo, 0.85 + 0.15 * sin(canvas.clock * 2))
        if isinstance(self._event, ev.TidingsCame | ev.MonsterRallied | ev.LootLeft | ev.PreyHid):
            sector = self._camera.box(self._camera.atlas.boxes[self._event.space])
            draw_ripple(canvas, sector.scale_by(3.5), theme.WHITE, self._progress)
        for piece, box in self._boxes.items():
            self._draw_piece(piece, box)
            if piece in self._aims:
                self._draw_aim(piece, box)

    def _on_map(self, piece: Piece) -> FRect:
        (space, goal), atlas = self._placed[piece], self._camera.atlas
        if piece != self._moving:
            return self._mover.glide(piece, goal)
        start = self._context.memory.came_from
        road = [Vector2(atlas.boxes[start].center), *atlas.bends(start, space)]
        return self._mover.travel(piece, self._event, road, goal, self._progress)

    def _usual(self, piece: Piece) -> FRect:
        return self._camera.box(self._placed[piece][1])

    def _is_lit(self, space: str) -> bool:
        heap = (piece for piece, (where, _) in self._placed.items() if where == space)
        keys = (("space", space), TargetKey(space), self._walks[space], *heap)
        return any(map(self._canvas.is_pointed_at, keys))

    def _tip(self, space: str) -> Callable[[], Tip]:
        return partial(sector_tip, self._context, space, self._walks.get(space))

    def _tip_beside(self, space: str) -> FRect:
        """Return what a sector's tip must leave in sight: the sector, and the way to it."""
        cells, walk = self._camera.atlas.cells, self._walks.get(space)
        way = (self._context.state.sheets[walk.seat].space, *walk.path) if walk else ()
        return self._camera.box(cells[space].unionall([cells[each] for each in way]))

    def _offer_to_the_arrows(self) -> None:
        camera, context, targets = self._camera, self._context, []
        picks: list[tuple[TargetKey, FRect, Option]] = [
            (TargetKey(space), camera.atlas.boxes[space], walk)
            for space, walk in self._walks.items()
        ]
        for piece, option in self._aims.items():
            if place := self._placed.get(piece):
                picks.append((TargetKey(place[0], piece), place[1], option))
        for key, on_map, option in picks:
            box, click = camera.box(on_map).clip(camera.view), context.taking(option)
            note = partial(sector_note, context, key.space, self._walks.get(key.space))
            tip, beside = None if key.piece else note, self._tip_beside(key.space)
            targets.append(Target(key, box, click, tip, beside, on_table=Vector2(on_map.center)))
        offer_targets(self._canvas, targets)

    def _offer(
        self, key: Hashable, box: FRect, space: str, tip: Callable[[], Tip], *keys: Command
    ) -> None:
        click = self._context.moment.click_on_board(self._walks.get(space))
        beside = self._tip_beside(space)
        self._canvas.offer(Hotspot(key, box.copy(), click, tip, beside, keys=keys, tab_stop=False))

    def _key_of(self, space: str) -> list[Command]:
        walk = self._walks.get(space)
        return [OPTIONS[self._numbers[walk] - 1]] if walk in self._numbers else []

    def _draw_sector(self, space: str) -> None:
        canvas, box = self._canvas, self._camera.box(self._camera.atlas.boxes[space])
        self._offer(("space", space), box, space, self._tip(space), *self._key_of(space))
        if walk := self._walks.get(space):
            peril = self._context.peril(walk)
            colour = theme.WHITE if self._is_lit(space) else _PERILOUS if peril else _ON_OFFER
            canvas.picture(Halo(colour), box.scale_by(2.3), 0.55 + 0.1 * sin(canvas.clock * 3.5))
            canvas.picture(Disc(theme.SEPIA, 0.84), box.scale_by(1.2))
            canvas.picture(Disc(colour, 0.89), box.scale_by(1.17))

    def _draw_piece(self, piece: Piece, box: FRect) -> None:
        context, (kind, which), space = self._context, piece, self._placed[piece][0]
        if kind == "token":
            self._draw_hero(context.state.sheets[which], box)
        elif kind == "quarry":
            self._offer(piece, box, space, context.card_art.quarry_card)
            self._show(piece, icon("quarry"), box)
        elif kind == "items":
            self._offer(piece, box, space, partial(self._items_note, space))
            self._show(piece, _SACK, box)
        else:
            self._offer(piece, box, space, self._tip(space))
            self._draw_card(piece, box)
            self._draw_the_offer(space, box)

    def _show(self, piece: Piece, picture: Picture, box: FRect) -> None:
        draw_resized(self._canvas, picture, self._usual(piece), box)

    def _draw_card(self, piece: Piece, box: FRect) -> None:
        context, space = self._context, piece[1]
        sector = context.state.sectors[space]
        is_turning = isinstance(self._event, TURNINGS) and self._event.space == space
        turned = self._progress if is_turning else float(not sector.face_down)
        narrowed = box.scale_by(abs(cos(turned * pi)), 1)
        if turned < 0.5:
            self._show(piece, back_picture(sector.back or self._turned_back(space)), narrowed)
        elif sector.card:
            face, marks = face_of(context, space, sector.card)
            self._show(piece, face, narrowed)
            for mark in marks:
                if mark.term:
                    self._canvas.gloss(part_of(box, mark.place), partial(context.note, mark.term))

    def _turned_back(self, space: str) -> Back | None:
        """Return the back of a card that is being turned, which the state no longer holds."""
        return self._context.position.catalogue.backs.get(
            self._context.state.sectors[space].card or ""
        )

    def _draw_aim(self, piece: Piece, box: FRect) -> None:
        """Make a piece that an option is aimed at answer a click. A strike puts sights on it."""
        option, context, tip = self._aims[piece], self._context, None
        if isinstance(option, Use):
            self._canvas.picture(_SIGHTS, around(box.center, box.width * 0.8), 0.9)
            tip = partial(Note, *context.words.option(context.moment.question, option))
        if click := context.taking(option):
            self._canvas.offer(Hotspot(("foe", piece[1]), box.copy(), click, tip, tab_stop=False))

    def _draw_the_offer(self, space: str, card: FRect) -> None:
        """Mark a sector's card with the peril of walking there, and with the key that does it."""
        if (walk := self._walks.get(space)) and (peril := self._context.peril(walk)):
            self._draw_peril(around(card.center, card.width * 0.5), peril)
        if (keys := self._key_of(space)) and self._camera.is_legible:
            if self._context.state.is_tidings(space):
                card = part_of(card, (0, BANNER, 1, 1 - BANNER))
            draw_count(self._canvas, card.inflate(-COUNT, -COUNT), self._canvas.keys.cap(keys[0]))

    def _draw_peril(self, badge: FRect, peril: Peril) -> None:
        self._canvas.gloss(badge, partial(Note, *self._context.words.warning(peril)))
        self._canvas.picture(peril_badge(peril), badge)

    def _items_note(self, space: str) -> Note:
        context = self._context
        rows = tuple((context.words.name(card), "") for card in context.state.sectors[space].items)
        return replace(context.note("sack"), rows=rows)

    def _draw_hero(self, sheet: Sheet, box: FRect) -> None:
        canvas, context, piece = self._canvas, self._context, ("token", sheet.seat)
        self._offer(piece, box, sheet.space, partial(context.card_art.card, sheet.who))
        self._show(piece, standing_out(token(sheet.who, sheet.seat)), box)
        if peril := context.peril(AttackHero(context.actor.seat, sheet.seat)):
            self._draw_peril(part_of(box, (0, 0.54, 0.46, 0.46)), peril)
        if context.position.wins_at_home(sheet):
            flag = part_of(box, (0.45, 0, 0.55, 0.55))
            canvas.gloss(flag, partial(context.note, "goal"))
            canvas.picture(icon("goal"), flag)


def _aims(context: ViewContext) -> dict[Piece, Option]:
    """Return the option that a click on each piece takes.

    A strike from a distance is one only if nothing else could be meant: no duel, no walk to the
    same sector, and no second power.
    """
    options, catalogue = context.moment.options, context.position.catalogue
    strikes: dict[Piece, list[Option]] = {}
    if not (context.state.exchange or context.state.fight or context.walk_numbers):
        for use in (each for each in options if isinstance(each, Use)):
            if power_of(catalogue, use.source, use.number).feat.do == "strike":
                piece = ("card", use.space) if use.space else ("token", use.target)
                strikes.setdefault(piece, []).append(use)
    return {piece: uses[0] for piece, uses in strikes.items() if len(uses) == 1} | {
        ("token", each.target): each for each in options if isinstance(each, AttackHero | PickSeat)
    }
