"""What lies on the board: clues, markers, monsters and investigators."""

from collections.abc import Callable, Hashable
from functools import partial
from math import sin

from pygame import FRect, Vector2

from game.engine import Option
from game.games.arkham import events as ev
from game.games.arkham.options import PickMonster, PickSeat
from game.games.arkham.state import NOWHERE, Sheet
from game.games.arkham.ui import art
from game.games.arkham.ui.board import Offered
from game.games.arkham.ui.context import ViewContext
from game.games.arkham.ui.memory import JOURNEYS
from game.ui.drawing import theme
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.hotspots import Hotspot, Tip
from game.ui.drawing.layout import around
from game.ui.drawing.pictures import Halo, Picture
from game.ui.table.atlas import along
from game.ui.table.camera import Camera
from game.ui.table.cutscene import draw_ripple
from game.ui.table.marks import draw_count
from game.ui.table.motion import PieceMover, draw_resized, eased, springing

_TOKEN, _MONSTER, _SMALL = 140, 124, 84
_LEAST_TOKEN, _LEAST_MONSTER = 36, 44
"""The smallest sizes of an investigator's token and a monster's, in points."""
_RIPPLES: dict[type, theme.Colour] = {
    ev.SealHeld: (170, 220, 255),
    ev.CluesPlaced: theme.GOOD,
    ev.MonsterAppeared: theme.BAD,
    ev.LocationShuttered: theme.BAD,
    ev.SealBurst: theme.BAD,
    ev.BossRose: theme.BAD,
}


def clues_at(camera: Camera, space: str) -> FRect:
    return camera.square(camera.atlas.anchors[space]["clues"], _SMALL)


class Pieces:
    """Draws the pieces for one frame."""

    def __init__(
        self,
        canvas: Canvas,
        camera: Camera,
        mover: PieceMover,
        context: ViewContext,
        offered: Offered,
    ) -> None:
        self._canvas, self._board, self._camera = canvas, camera.view, camera
        self._glider, self._context = mover, context
        self._event, self._progress = context.moment.event, context.moment.progress
        self._anchors = camera.atlas.anchors
        self._offered = offered
        self._token = camera.at_least(_TOKEN, _LEAST_TOKEN)
        self._monster = camera.at_least(_MONSTER, _LEAST_MONSTER)
        state = context.state
        self._monster_boxes = {
            monster: self._place_of_monster(monster)
            for monster in state.monsters
            if state.monsters[monster].space in self._anchors
        }
        self._stands = {
            sheet.seat: self._place_of(sheet)
            for sheet in sorted(state.sheets, key=lambda each: each is context.actor)
            if sheet.space in self._anchors
        }

    def draw_lights(self) -> None:
        """Draw the pieces' halos. They go under the names, which they would bleach."""
        canvas, context = self._canvas, self._context
        for monster, box in self._monster_boxes.items():
            canvas.picture(Halo((255, 40, 30)), box.scale_by(1.8), self._growth(monster))
        acting = context.actor.seat if context.actor and context.state.phase != "mythos" else None
        for seat, box in self._stands.items():
            light, reach = (theme.SEAT_COLOURS[seat], 2.3) if seat == acting else ((0, 0, 0), 1.6)
            canvas.picture(Halo(light), box.scale_by(reach), 0.85 + 0.15 * sin(canvas.clock * 4))

    def draw_tokens(self) -> None:
        for monster, box in self._monster_boxes.items():
            self._draw_monster(monster, box)
        self._draw_departing_monster()
        self._draw_markers()
        for seat, box in self._stands.items():
            self._draw_investigator(self._context.state.sheets[seat], box)
        self._draw_ripple()

    def _arrival(self, kind: type, space: str) -> float:
        """Return how far a piece has come in, if this is the event that brings it."""
        is_new = type(self._event) is kind and getattr(self._event, "space", None) == space
        return self._progress if is_new else 1

    def _offer(
        self,
        key: Hashable,
        box: FRect,
        space: str,
        tip: Callable[[], Tip],
        own: Option | None = None,
    ) -> None:
        """Make a piece clickable: as itself if it is on offer, and otherwise as its space."""
        context, canvas = self._context, self._canvas
        is_offered = own in context.moment.options
        click = context.moment.click_on_board(own if is_offered else self._offered.get(space))
        canvas.offer(Hotspot(key, box.copy(), click, tip, self._board, tab_stop=False))
        if is_offered:
            canvas.picture(
                Halo(theme.WHITE if canvas.is_pointed_at(own) else theme.GOLD), box.scale_by(2)
            )

    def _draw_markers(self) -> None:
        context, state = self._context, self._context.state
        for space in filter(self._anchors.__contains__, state.clues):
            box, grown = clues_at(self._camera, space), self._arrival(ev.CluesPlaced, space)
            self._offer(("clues", space), box, space, partial(context.note, "clues"))
            draw_resized(self._canvas, art.icon("clues"), box, box.scale_by(springing(grown)))
            if state.clues[space] > 1 and self._camera.is_legible:
                draw_count(self._canvas, box, state.clues[space])
        for space in filter(self._anchors.__contains__, context.position.closed_locations()):
            box = self._camera.square(self._anchors[space]["gate"], _MONSTER)
            tip: Callable[[], Tip] = partial(context.note, "closed")
            self._marker(("closed", space), art.badge("closed"), box, space, tip)
        if state.rumor and (rumor := context.position.rumor()) and rumor.task.at in self._anchors:
            space = rumor.task.at
            corner = Vector2(self._camera.atlas.boxes[space].topleft) + Vector2(46, 46)
            tip = partial(context.card_art.card, state.rumor.card)
            self._marker("rumor", art.badge("rumor"), self._camera.square(corner, 96), space, tip)

    def _marker(
        self, key: Hashable, picture: Picture, box: FRect, space: str, tip: Callable[[], Tip]
    ) -> None:
        self._offer(key, box, space, tip)
        self._canvas.picture(picture, box)

    def _slot(self, space: str, anchor: str, place: int, count: int, side: float) -> Vector2:
        room: float = self._camera.atlas.boxes[space].width + 20 - side
        return self._anchors[space][anchor] + Vector2(_spread(place, count, side, room), 0)

    def _monster_spot(self, space: str, place: int, count: int) -> Vector2:
        """Return where a monster stands, so that it hides no sigil and no piece hides it."""
        state, side = self._context.state, self._monster
        if space in state.gates:
            down = _spread(place, count, side, 130) - 50
            return self._anchors[space]["gate"] + Vector2(46 + side / 2, down)
        aside = Vector2(-0.55, -0.36) * side if state.sheets_at(space) else Vector2()
        if space in state.clues:
            aside.y = min(aside.y, -0.2 * side)
        return self._slot(space, "monsters", place, count, side) + aside

    def _on_the_road(self, piece: Hashable, goal: Vector2, to: str, is_moving: bool) -> Vector2:
        start = self._context.memory.came_from
        if not is_moving or start not in self._anchors:
            return self._glider.towards(piece, goal)
        anchor = "monsters" if isinstance(self._event, ev.MonsterMoved) else "investigators"
        road = [self._anchors[start][anchor], *self._camera.atlas.bends(start, to), goal]
        return self._glider.put(piece, along(road, eased(self._progress)))

    def _place_of_monster(self, monster: int) -> FRect:
        context, event = self._context, self._event
        space = context.state.monsters[monster].space
        here = context.state.monsters_at(space)
        goal = self._monster_spot(space, here.index(monster), len(here))
        moves = isinstance(event, ev.MonsterMoved) and event.monster == monster
        at = self._on_the_road(("monster", monster), goal, space, moves)
        size = 1.4 if context.position.is_boss(monster) else 1
        return self._camera.square(at, self._monster * size)

    def _growth(self, monster: int) -> float:
        appears = isinstance(self._event, ev.MonsterAppeared) and self._event.monster == monster
        return self._progress if appears else 1

    def _draw_monster(self, monster: int, box: FRect) -> None:
        context = self._context
        kind, space = context.state.monsters[monster].kind, context.state.monsters[monster].space
        tip = partial(context.card_art.card, kind, context.actor)
        own = PickMonster(context.actor.seat, monster) if context.actor else None
        self._offer(("monster", monster), box, space, tip, own)
        size, *place = (share * box.width for share in art.MONSTERS_SYMBOL)
        symbol = context.position.catalogue.monsters[kind].symbol
        self._canvas.gloss(
            around(box.topleft + Vector2(place), size), partial(context.note, symbol)
        )
        grown = box.scale_by(springing(self._growth(monster)))
        draw_resized(self._canvas, context.card_art.monster_token(kind), box, grown)

    def _draw_departing_monster(self) -> None:
        event = self._event
        if isinstance(event, ev.MonsterBanished | ev.MonsterDefeated) and (
            at := self._glider.last_seen(("monster", event.monster))
        ):
            box, gone = self._camera.square(at, self._monster), self._progress
            token = self._context.card_art.monster_token(event.kind)
            draw_resized(self._canvas, token, box, box.scale_by(1 + gone), 1 - gone)

    def _place_of(self, sheet: Sheet) -> FRect:
        context, event = self._context, self._event
        here = [other.seat for other in context.state.sheets if other.space == sheet.space]
        goal = self._slot(
            sheet.space, "investigators", here.index(sheet.seat), len(here), self._token
        )
        clear_of_the_name = 0.5 if context.state.world_of(sheet.space) else 0.1
        goal.y -= _TOKEN * clear_of_the_name + (self._token - _TOKEN) / 2
        moves = isinstance(event, JOURNEYS) and event.seat == sheet.seat
        at = self._on_the_road(sheet.seat, goal, sheet.space, moves)
        return self._camera.square(at, self._token)

    def _draw_investigator(self, sheet: Sheet, box: FRect) -> None:
        context, canvas = self._context, self._canvas
        own = PickSeat(context.actor.seat, sheet.seat) if context.actor else None
        self._offer(
            ("token", sheet.seat), box, sheet.space, partial(context.card_art.card, sheet.who), own
        )
        canvas.picture(art.token(sheet.who, sheet.seat), box)
        if sheet.explored or sheet.delayed:
            mark = around(box.topright, box.width * 0.55).move(-box.width * 0.12, box.width * 0.12)
            canvas.gloss(mark, partial(context.note, "explored" if sheet.explored else "delayed"))
            canvas.picture(art.icon("explored") if sheet.explored else art.badge("delayed"), mark)

    def _draw_ripple(self) -> None:
        colour, space = _RIPPLES.get(type(self._event)), getattr(self._event, "space", NOWHERE)
        if colour and space in self._anchors:
            reach = self._camera.square(self._anchors[space]["gate"], 1040)
            draw_ripple(self._canvas, reach, colour, self._progress)


def _spread(place: int, count: int, side: float, room: float) -> float:
    """Return how far one of a row of pieces lies from its middle."""
    return (place - (count - 1) / 2) * min(side * 0.9, room / max(1, count - 1))
