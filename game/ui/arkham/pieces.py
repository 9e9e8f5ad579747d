"""What lies on the board: clues, markers, monsters and investigators."""

from collections.abc import Callable, Hashable
from functools import partial
from math import sin

import pygame
from pygame import FRect, Vector2

from game.arkham import events as ev
from game.arkham.options import PickMonster, PickSeat
from game.arkham.state import NOWHERE, Sheet
from game.engine import Option
from game.ui.arkham import art
from game.ui.arkham.board import space_options
from game.ui.arkham.memory import JOURNEYS
from game.ui.arkham.showing import Showing
from game.ui.drawing import theme
from game.ui.drawing.canvas import Canvas, Hotspot, Tip
from game.ui.drawing.layout import around
from game.ui.drawing.pictures import Halo, Picture
from game.ui.table.atlas import along
from game.ui.table.camera import Camera
from game.ui.table.marks import draw_count
from game.ui.table.motion import Glider, eased, springing

_TOKEN, _MONSTER, _SMALL = 140, 124, 84
_RIPPLES: dict[type, theme.Colour] = {
    ev.GateOpened: theme.DOOM,
    ev.MonstersSurged: theme.BAD,
    ev.GateSealed: (170, 220, 255),
    ev.SealHeld: (170, 220, 255),
    ev.CluesPlaced: theme.GOOD,
    ev.MonsterAppeared: theme.BAD,
    ev.LocationShuttered: theme.BAD,
    ev.SealBurst: theme.BAD,
    ev.BossRose: theme.BAD,
}


class Pieces:
    """One frame of them."""

    def __init__(
        self, canvas: Canvas, board: FRect, camera: Camera, glider: Glider, showing: Showing
    ) -> None:
        self._canvas, self._board, self._camera = canvas, board, camera
        self._glider, self._showing = glider, showing
        self._event, self._progress = showing.moment.event, showing.moment.progress
        self._anchors = camera.atlas.anchors
        self._offered = space_options(showing)

    def draw_tokens(self) -> None:
        state = self._showing.state
        for space in dict.fromkeys(monster.space for monster in state.monsters.values()):
            if space in self._anchors:
                self._draw_monsters(space)
        self._draw_departing_monster()
        self._draw_markers()
        actor = self._showing.actor
        for sheet in sorted(state.sheets, key=lambda each: each is actor):
            if sheet.space in self._anchors:
                self._draw_investigator(sheet, sheet is actor and state.phase != "mythos")
        self._draw_ripple()

    def _arrival(self, kind: type, space: str) -> float:
        """How far a piece has come in, if this is the event that brings it."""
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
        """A click on a piece is a click on its space, unless the piece itself is on offer."""
        showing, canvas = self._showing, self._canvas
        is_offered = own in showing.moment.options
        click = showing.moment.click_on_board(own if is_offered else self._offered.get(space))
        canvas.offer(Hotspot(key, box.copy(), click, tip, self._board, tab_stop=False))
        if is_offered:
            canvas.picture(
                Halo(theme.WHITE if canvas.is_pointed_at(own) else theme.GOLD), box.scale_by(2)
            )

    def _draw_markers(self) -> None:
        showing, state = self._showing, self._showing.state
        for space in filter(self._anchors.__contains__, state.clues):
            count = state.clues[space]
            side = _SMALL * max(0.05, springing(self._arrival(ev.CluesPlaced, space)))
            box = self._camera.square(self._anchors[space]["clues"], side)
            self._marker(
                ("clues", space), art.icon("clues"), box, space, partial(showing.note, "clues")
            )
            if count > 1:
                draw_count(self._canvas, box, count)
        for space in filter(self._anchors.__contains__, showing.position.closed_locations()):
            box = self._camera.square(self._anchors[space]["gate"], _MONSTER)
            self._marker(
                ("closed", space),
                art.badge("closed"),
                box,
                space,
                partial(showing.looks.card, space),
            )
        if state.rumor and (rumor := showing.position.rumor()) and rumor.task.at in self._anchors:
            space = rumor.task.at
            corner = Vector2(self._camera.atlas.boxes[space].topleft) + Vector2(46, 46)
            tip = partial(showing.looks.card, state.rumor.card)
            self._marker("rumor", art.badge("rumor"), self._camera.square(corner, 96), space, tip)

    def _marker(
        self, key: Hashable, picture: Picture, box: FRect, space: str, tip: Callable[[], Tip]
    ) -> None:
        self._offer(key, box, space, tip)
        self._canvas.picture(picture, box)

    def _slot(self, space: str, anchor: str, place: int, count: int, side: float) -> Vector2:
        room: float = self._camera.atlas.boxes[space].width + 20 - side
        if anchor == "monsters" and space in self._showing.state.gates:
            room /= 2  # clear of the gate's tag
        step = min(side * 0.9, room / max(1, count - 1))
        aside = self._aside(space) if anchor == "monsters" else Vector2()
        return self._anchors[space][anchor] + aside + Vector2((place - (count - 1) / 2) * step, 0)

    def _aside(self, space: str) -> Vector2:
        """Monsters neither hide a gate nor are hidden by an investigator."""
        state = self._showing.state
        if state.sheets_at(space):
            return Vector2(100, -44)
        return Vector2(70, -16) if space in state.gates else Vector2()

    def _on_the_road(self, piece: Hashable, goal: Vector2, to: str, is_moving: bool) -> Vector2:
        start = self._showing.memory.came_from
        if not is_moving or start not in self._anchors:
            return self._glider.towards(piece, goal)
        anchor = "monsters" if isinstance(self._event, ev.MonsterMoved) else "investigators"
        road = [self._anchors[start][anchor], *self._camera.atlas.bends(start, to), goal]
        return self._glider.put(piece, along(road, eased(self._progress)))

    def _draw_monsters(self, space: str) -> None:
        showing, event = self._showing, self._event
        here = showing.state.monsters_at(space)
        for place, monster in enumerate(here):
            kind = showing.state.monsters[monster].kind
            is_its_event = getattr(event, "monster", None) == monster
            goal = self._slot(space, "monsters", place, len(here), _MONSTER)
            moves = is_its_event and isinstance(event, ev.MonsterMoved)
            at = self._on_the_road(("monster", monster), goal, space, moves)
            appears = is_its_event and isinstance(event, ev.MonsterAppeared)
            side = _MONSTER * (1.5 if showing.position.is_boss(monster) else 1)
            box = self._camera.square(
                at, side * max(0.05, springing(self._progress) if appears else 1)
            )
            tip = partial(showing.looks.card, kind, showing.actor)
            own = PickMonster(showing.actor.seat, monster) if showing.actor else None
            self._offer(("monster", monster), box, space, tip, own)
            self._canvas.picture(Halo((255, 40, 30)), box.scale_by(2.1))
            self._canvas.picture(showing.looks.monster_token(kind), box)

    def _draw_departing_monster(self) -> None:
        event = self._event
        if isinstance(event, ev.MonsterBanished | ev.MonsterDefeated) and (
            at := self._glider.last_seen(("monster", event.monster))
        ):
            box = self._camera.square(at, _MONSTER * (1 + self._progress))
            self._canvas.picture(
                self._showing.looks.monster_token(event.kind), box, 1 - self._progress
            )

    def _draw_investigator(self, sheet: Sheet, is_acting: bool) -> None:
        showing, canvas, event = self._showing, self._canvas, self._event
        here = [other.seat for other in showing.state.sheets if other.space == sheet.space]
        goal = self._slot(sheet.space, "investigators", here.index(sheet.seat), len(here), _TOKEN)
        clear_of_the_name = 0.5 if showing.state.world_of(sheet.space) else 0.1
        goal.y -= _TOKEN * clear_of_the_name
        moves = isinstance(event, JOURNEYS) and event.seat == sheet.seat
        box = self._camera.square(self._on_the_road(sheet.seat, goal, sheet.space, moves), _TOKEN)
        colour = theme.SEAT_COLOURS[sheet.seat] if is_acting else (0, 0, 0)
        canvas.picture(
            Halo(colour),
            box.scale_by(2.3 if is_acting else 1.6),
            0.85 + 0.15 * sin(canvas.clock * 4),
        )
        own = PickSeat(showing.actor.seat, sheet.seat) if showing.actor else None
        self._offer(
            ("token", sheet.seat), box, sheet.space, partial(showing.looks.card, sheet.who), own
        )
        canvas.picture(art.token(sheet.who, sheet.seat), box)
        if sheet.explored or sheet.delayed:
            mark = around(box.topright, box.width * 0.55).move(-box.width * 0.12, box.width * 0.12)
            canvas.picture(art.icon("explored") if sheet.explored else art.badge("delayed"), mark)

    def _draw_ripple(self) -> None:
        colour, space = _RIPPLES.get(type(self._event)), getattr(self._event, "space", NOWHERE)
        if colour and space in self._anchors:
            centre = self._camera.point(self._anchors[space]["gate"]) * self._canvas.scale
            reach = self._camera.zoom * self._canvas.scale * 520
            for lag in (0, 0.25):
                if 0 < (spread := self._progress * 1.25 - lag) < 1:
                    width = max(1, round(self._canvas.scale * 7 * (1 - spread)))
                    pygame.draw.aacircle(
                        self._canvas.surface, colour, centre, reach * spread, width
                    )
