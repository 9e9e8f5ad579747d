"""The track: its cards, what lies on it, who stands on it, and the sectors on offer."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from math import cos, pi, sin

from pygame import FRect, Surface, Vector2

from game.engine import Value
from game.games.heroes import events as ev
from game.games.heroes.cards.milestones import Location, Lock, Monster, Trap
from game.games.heroes.options import AttackHero, PickSeat, Walk
from game.games.heroes.perils import Peril
from game.games.heroes.rewards import is_taken
from game.games.heroes.state import Sheet
from game.games.heroes.ui.card_art import icon, kind_badge, peril_badge, terrain_badge, token
from game.games.heroes.ui.context import ViewContext
from game.ui.drawing import theme
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.hotspots import Hotspot, Tip
from game.ui.drawing.layout import around, cut_left, inset
from game.ui.drawing.pictures import (
    Disc,
    Greyed,
    Halo,
    Picture,
    Plate,
    Size,
    Stretched,
    painted,
)
from game.ui.keys import OPTIONS, Command
from game.ui.table.atlas import along
from game.ui.table.camera import Camera
from game.ui.table.hint import mark_as_hinted
from game.ui.table.marks import draw_count, draw_way, medallion
from game.ui.table.motion import PieceMover, draw_resized, eased
from game.ui.widgets.tips import Note

JOURNEYS = (ev.Stepped, ev.SteppedBack, ev.SentHome)
"""The events that move a hero's token."""
_CARD = Vector2(100, 126)
TOKEN, _QUARRY, _MARK = 96, 100, 60
_ON_OFFER, _PERILOUS = (255, 214, 40), (232, 48, 36)


class _Face(Value):
    """A Milestone that has been turned up."""

    picture: Picture
    colour: theme.Colour

    def paint(self, size: Size) -> Surface:
        edge = max(2, round(size[0] / 12))
        surface = Plate(self.colour, theme.SEPIA, edge * 3 // 2, max(1, edge // 4)).paint(size)
        room = surface.get_rect().inflate(-2 * edge, -2 * edge)
        surface.blit(painted(self.picture, room.size), room)
        return surface


class Track:
    """Draws the track for one frame."""

    def __init__(
        self, canvas: Canvas, camera: Camera, mover: PieceMover, context: ViewContext
    ) -> None:
        self._canvas, self._board, self._camera = canvas, camera.view, camera
        self._glider, self._context = mover, context
        self._event, self._progress = context.moment.event, context.moment.progress
        self._walks = {
            each.space: each for each in context.moment.options if isinstance(each, Walk)
        }
        self._numbers = context.walk_numbers

    def draw(self) -> None:
        context, state = self._context, self._context.state
        for space in state.sectors:
            self._draw_sector(space)
        tokens = {sheet.seat: self._place_of(sheet) for sheet in state.present()}
        # The light goes under every piece, or it would bleach those beside the acting hero.
        for seat, box in tokens.items():
            light, reach = (theme.WHITE, 2.1) if seat == state.acting else ((0, 0, 0), 1.5)
            self._canvas.picture(Halo(light), box.scale_by(reach))
        for space, sector in state.sectors.items():
            if sector.items:
                self._draw_sack(space)
        for space, walk in self._walks.items():
            if self._is_lit(space) or walk == context.moment.hint:
                draw_way(self._canvas, self._camera, [state.sheets[walk.seat].space, *walk.path])
        if state.quarry:
            goal = self._centre(state.quarry) + Vector2(-56, -46)
            box = self._camera.square(self._glider.towards("quarry", goal), _QUARRY)
            self._offer("quarry", box, state.quarry, context.card_art.quarry_card)
            self._canvas.picture(Halo(theme.WHITE), box.scale_by(1.9))
            self._canvas.picture(icon("quarry"), box)
        for sheet in sorted(state.present(), key=lambda each: each.seat == state.acting):
            self._draw_hero(sheet, tokens[sheet.seat])
        if isinstance(hint := context.moment.hint, Walk):
            box = self._camera.box(self._camera.atlas.boxes[hint.space])
            self._canvas.glow(box.scale_by(1.3), theme.NIGHT, 10)  # or it is lost in the grass
            mark_as_hinted(self._canvas, box.scale_by(1.3))

    def _centre(self, space: str) -> Vector2:
        return Vector2(self._camera.atlas.boxes[space].center)

    def _is_lit(self, space: str) -> bool:
        return any(map(self._canvas.is_pointed_at, (("space", space), self._walks[space])))

    def _offer(
        self, key: object, box: FRect, space: str, tip: Callable[[], Tip], *keys: Command
    ) -> None:
        click = self._context.moment.click_on_board(self._walks.get(space))
        spot = Hotspot(key, box.copy(), click, tip, self._board, keys=keys, tab_stop=False)
        self._canvas.offer(spot)

    def _draw_sector(self, space: str) -> None:
        canvas, context, camera = self._canvas, self._context, self._camera
        sector, centre = context.state.sectors[space], self._centre(space)
        box = camera.box(camera.atlas.boxes[space])
        walk = self._walks.get(space)
        keys = [OPTIONS[self._numbers[walk] - 1]] if walk in self._numbers else []
        self._offer(("space", space), box, space, partial(self._tip, space), *keys)
        peril = context.peril(walk) if walk else Peril.NONE
        if walk:
            colour = theme.WHITE if self._is_lit(space) else _PERILOUS if peril else _ON_OFFER
            canvas.picture(Halo(colour), box.scale_by(2.3), 0.45 + 0.1 * sin(canvas.clock * 3.5))
            canvas.picture(Disc(theme.SEPIA, 0.84), box.scale_by(1.2))
            canvas.picture(Disc(colour, 0.89), box.scale_by(1.17))
        is_turning = isinstance(self._event, ev.MilestoneRevealed) and self._event.space == space
        turned = self._progress if is_turning else float(not sector.face_down)
        card = around(camera.point(centre), *_CARD * camera.zoom)
        narrowed = card.scale_by(abs(cos(turned * pi)), 1)
        if turned < 0.5:
            draw_resized(canvas, Stretched("folk/cards/back"), card, narrowed)
        elif sector.card:
            picture, colour = context.card_art.picture(sector.card)
            face = _Face(picture if context.position.milestone(space) else Greyed(picture), colour)
            draw_resized(canvas, face, card.scale_by(1.1), narrowed.scale_by(1.1))
            if turned == 1:
                self._draw_marks(card, space, sector.card)
        if peril:
            self._draw_peril(box, peril)
        if keys and camera.is_legible:
            draw_count(canvas, box, canvas.keys.cap(keys[0]))

    def _draw_peril(self, box: FRect, peril: Peril) -> None:
        badge = around(box.move(0, box.height / 4).center, max(20, box.width * 0.45))
        self._canvas.gloss(badge, partial(Note, *self._context.words.warning(peril)))
        self._canvas.picture(peril_badge(peril), badge)

    def _draw_sack(self, space: str) -> None:
        """Draw a sector's dropped items, on a dark ground lest they pass for scenery."""
        box = self._camera.square(self._centre(space) + Vector2(74, -4), _MARK * 1.3)
        self._offer(("items", space), box, space, partial(self._items_note, space))
        self._canvas.picture(medallion(Disc(theme.NIGHT), theme.CREAM), box)
        self._canvas.picture(icon("sack"), box.scale_by(0.8))

    def _draw_marks(self, box: FRect, space: str, name: str) -> None:
        canvas, context = self._canvas, self._context
        sector, card = context.state.sectors[space], context.position.milestone(space)
        if isinstance(card, Location | Lock | Trap):
            side = max(15, _MARK * 0.8 * self._camera.zoom)
            for place, terrain in enumerate(card.terrain):
                across = (place - (len(card.terrain) - 1) / 2) * side
                badge = around((box.centerx + across, box.top - 2), side)
                canvas.gloss(badge, partial(context.note, terrain))
                canvas.picture(terrain_badge(terrain), badge)
            if sign := kind_badge(card.kind):
                canvas.picture(sign, around((box.right, box.centery), side))
        if isinstance(card, Monster) and self._camera.is_legible:
            tag = around((box.centerx, box.top + 1), 34, 17)
            canvas.plate(tag, theme.NIGHT, theme.BRASS, radius=8)
            canvas.gloss(tag, partial(context.note, "health"))
            room = inset(tag, 3, 1)
            canvas.picture(icon("health"), cut_left(room, 15))
            canvas.write(str(card.health - sector.wounds), room, theme.STRONG.sized(13), "centre")
        position, goal = context.position, context.position.goal
        if goal.needs(position, name) and not (goal.burden and is_taken(position, goal.burden)):
            self._draw_goal(around((box.left - 4, box.top + 4), _MARK * 1.1 * self._camera.zoom))

    def _draw_goal(self, box: FRect) -> None:
        self._canvas.gloss(box, partial(self._context.note, "goal"))
        self._canvas.picture(icon("goal"), box)

    def _tip(self, space: str) -> Tip:
        context = self._context
        if card := context.state.sectors[space].card:
            return context.card_for(context.actor.seat, space, card)
        if space == context.state.start and not context.state.visiting:
            return context.note("start")
        is_hidden = context.state.sectors[space].face_down
        return Note(context.words.sector(space), context.words.explain("milestones") * is_hidden)

    def _items_note(self, space: str) -> Note:
        context = self._context
        rows = tuple((context.words.name(card), "") for card in context.state.sectors[space].items)
        return replace(context.note("sack"), rows=rows)

    def _place_of(self, sheet: Sheet) -> FRect:
        context, event, state = self._context, self._event, self._context.state
        here = [other.seat for other in state.present() if other.space == sheet.space]
        step = min(TOKEN * 0.75, 150 / max(1, len(here) - 1))
        goal = self._centre(sheet.space) + Vector2(
            (here.index(sheet.seat) - (len(here) - 1) / 2) * step, 62
        )
        start = context.memory.came_from
        if isinstance(event, JOURNEYS) and event.seat == sheet.seat:
            road = [
                self._centre(start) + Vector2(0, 62),
                *self._camera.atlas.bends(start, sheet.space),
                goal,
            ]
            at = self._glider.put(sheet.seat, along(road, eased(self._progress)))
        else:
            at = self._glider.towards(sheet.seat, goal)
        return self._camera.square(at, TOKEN)

    def _draw_hero(self, sheet: Sheet, box: FRect) -> None:
        canvas, context = self._canvas, self._context
        self._offer(
            ("token", sheet.seat), box, sheet.space, partial(context.card_art.card, sheet.who)
        )
        for kind in (AttackHero, PickSeat):
            if click := context.moment.taking(kind(context.actor.seat, sheet.seat)):
                canvas.offer(Hotspot(("foe", sheet.seat), box.copy(), click, tab_stop=False))
        canvas.picture(token(sheet.who, sheet.seat), box)
        if peril := context.peril(AttackHero(context.actor.seat, sheet.seat)):
            self._draw_peril(box, peril)
        if context.position.wins_at_home(sheet):
            self._draw_goal(around(box.topright, box.width * 0.7))
