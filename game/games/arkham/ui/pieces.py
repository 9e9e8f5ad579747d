"""What lies on the board: gates, seals, monsters, investigators, clues and markers."""

from collections.abc import Callable, Mapping
from functools import partial
from math import sin

from pygame import FRect

from game.games.arkham import events as ev
from game.games.arkham.foes import size_up
from game.games.arkham.state import NOWHERE
from game.games.arkham.ui import art, forecast, gates, tokens
from game.games.arkham.ui.board import piece_options, space_options
from game.games.arkham.ui.context import ViewContext
from game.games.arkham.ui.memory import JOURNEYS
from game.games.arkham.ui.orders import addressable, addressing
from game.games.arkham.ui.placing import MONSTER, Piece, Placed
from game.games.arkham.ui.planning import Planner
from game.games.arkham.ui.plans import with_agreement
from game.ui.drawing import theme
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.hotspots import Hotspot, Tip
from game.ui.drawing.pictures import Halo, Picture
from game.ui.input.targets import TargetKey
from game.ui.table.camera import Camera
from game.ui.table.cutscene import draw_ripple
from game.ui.table.marks import part_of
from game.ui.table.motion import PieceMover, draw_resized, springing
from game.ui.widgets.buttons import Action

_MENACE = (255, 40, 30)
_CALLING = 2.3
"""The reach of the pulsing halo of the piece that acts, or of one that can be picked."""
_RIPPLES: dict[type, theme.Colour] = {
    ev.SealHeld: (170, 220, 255),
    ev.CluesPlaced: theme.GOOD,
    ev.MonsterAppeared: theme.BAD,
    ev.LocationShuttered: theme.BAD,
    ev.SealBurst: theme.BAD,
    ev.BossRose: theme.BAD,
}


class Pieces:
    """Draws the pieces for one frame."""

    def __init__(
        self,
        canvas: Canvas,
        camera: Camera,
        mover: PieceMover,
        context: ViewContext,
        placed: Mapping[Piece, Placed],
        planner: Planner,
    ) -> None:
        self._canvas, self._camera, self._mover = canvas, camera, mover
        self._context, self._placed, self._planner = context, placed, planner
        self._event, self._progress = context.moment.event, context.moment.progress
        self._spaces, self._picks = space_options(context), piece_options(context)
        self._moving, self._arriving = _moved_by(self._event), _brought_by(self._event)
        in_order = sorted(placed, key=lambda piece: piece == self._moving)
        self._boxes = {piece: camera.box(self._on_map(piece)) for piece in in_order}

    def draw_lights(self) -> None:
        """Draw the halos and the forecast's arrows, which go under all names and pieces."""
        canvas, pulse = self._canvas, 0.85 + 0.15 * sin(self._canvas.clock * 4)
        for piece, box in self._boxes.items():
            if light := self._light_of(piece):
                colour, reach = light
                usual = self._camera.box(self._placed[piece].on_map).scale_by(reach)
                opacity = self._growth(piece) * (pulse if reach == _CALLING else 1)
                canvas.picture(Halo(colour), usual.move_to(center=box.center), opacity)
        for (kind, step), box in self._boxes.items():
            if kind == "step" and (start := self._boxes.get(("monster", step.monster))):
                forecast.draw_arrow(canvas, start, box)

    def draw_tokens(self) -> None:
        for piece, box in self._boxes.items():
            self._draw(piece, self._camera.box(self._placed[piece].on_map), box)
        gates.draw_departure(self._canvas, self._camera, self._context)
        self._draw_departing_monster()
        self._draw_ripple()

    def _on_map(self, piece: Piece) -> FRect:
        (space, goal), atlas = self._placed[piece], self._camera.atlas
        start = getattr(self._event, "start", self._context.memory.came_from)
        if piece[0] in ("omen", "step"):
            return goal
        if piece != self._moving or start not in atlas.anchors:
            return self._mover.glide(piece, goal)
        road = [atlas.anchors[start]["investigators"], *atlas.bends(start, space)]
        return self._mover.travel(piece, self._event, road, goal, self._progress)

    def _growth(self, piece: Piece) -> float:
        return self._progress if piece == self._arriving else 1

    def _light_of(self, piece: Piece) -> tuple[theme.Colour, float] | None:
        """Return the colour of a piece's halo, and how far it reaches."""
        context, (kind, which) = self._context, piece
        if pick := self._picks.get(piece):
            keys = (piece, pick[1], TargetKey(pick[0], piece))
            is_lit = any(map(self._canvas.is_pointed_at, keys))
            return theme.WHITE if is_lit else theme.GOLD, _CALLING
        if kind == "token":
            acts = context.actor and context.actor.seat == which and context.state.phase != "mythos"
            if menu := context.memory.menu:
                acts = menu.seat == which
            return theme.SEAT_COLOURS[which], _CALLING if acts else 1.6
        if kind == "gate":
            return context.card_art.tint(context.state.gates[which]), 1.7
        return (_MENACE, 1.6) if kind == "monster" else None

    def _draw(self, piece: Piece, usual: FRect, box: FRect) -> None:
        canvas, context, state = self._canvas, self._context, self._context.state
        kind, which = piece
        if kind in ("gate", "seal") and self._growth(piece) < 1:
            return  # its cutscene has it
        if kind == "gate":
            click = self._offer(piece, box, partial(context.card_art.gate_card, state.gates[which]))
            gates.draw_gate(canvas, usual, box, context, state.gates[which])
            gates.explain_gate(canvas, box, context, which, click)
            return
        picture, tip = self._face_of(piece)
        self._offer(piece, box, tip)
        draw_resized(canvas, picture, usual, box.scale_by(springing(self._growth(piece))))
        if kind == "monster":
            symbol = context.position.catalogue.monsters[state.monsters[which].kind].symbol
            canvas.gloss(part_of(box, tokens.SYMBOL), partial(context.note, symbol))
        elif kind == "token" and (marks := tokens.marks_of(state, state.sheets[which])):
            canvas.gloss(part_of(box, tokens.MARK), partial(context.note, marks[0]))

    def _face_of(self, piece: Piece) -> tuple[Picture, Callable[[], Tip]]:
        context, state, (kind, which) = self._context, self._context.state, piece
        match kind:
            case "monster":
                tip = partial(self._planner.monster_tip, context, which)
                return self._monster_token(state.monsters[which].kind), tip
            case "token":
                sheet = state.sheets[which]
                return tokens.pawn(state, sheet), partial(context.card_art.card, sheet.who)
            case "clues":
                return tokens.clue_heap(state.clues[which]), partial(context.note, "clues")
            case "seal":
                return art.icon("seals"), partial(context.note, "seals")
            case "rumor" if state.rumor:
                return art.badge("rumor"), partial(context.card_art.card, state.rumor.card)
            case "story" if quest := state.sheets[which[1]].quest:
                return art.story_marker(which[1]), partial(context.card_art.card, quest.card)
            case "omen":
                return forecast.omen_face(context, which)
            case "step":
                return forecast.step_face(context, which)
        return art.badge(kind), partial(context.note, kind)

    def _monster_token(self, kind: str) -> Picture:
        position, picture = self._context.position, self._context.picture(kind)
        symbol = position.catalogue.monsters[kind].symbol
        return tokens.monster_token(picture, symbol, size_up(position, kind, None).toughness)

    def _offer(self, piece: Piece, box: FRect, tip: Callable[[], Tip]) -> Action | None:
        """Make a piece clickable: as itself if it is on offer, and otherwise as its space."""
        space = self._placed[piece].space
        option = self._picks[piece][1] if piece in self._picks else self._spaces.get(space)
        click: Action | None = self._context.moment.click_on_board(option)
        if piece[0] == "token" and self._is_addressed_by_a_click(piece):
            click, option = addressing(self._context, piece[1]), None
        tip = partial(with_agreement, tip, self._context, piece)
        tip = partial(self._planner.with_risks, tip, self._context, space, option)
        cell = self._camera.box(self._camera.atlas.cells[space])
        self._canvas.offer(Hotspot(piece, box.copy(), click, tip, cell, tab_stop=False))
        return click

    def _is_addressed_by_a_click(self, pawn: Piece) -> bool:
        """Return whether it is a bot that can be given orders, and is not there to be picked."""
        return pawn not in self._picks and pawn[1] in addressable(self._context)[:-1]

    def _draw_departing_monster(self) -> None:
        event = self._event
        if isinstance(event, ev.MonsterBanished | ev.MonsterDefeated) and (
            at := self._mover.last_seen(("monster", event.monster))
        ):
            box, gone = self._camera.square(at, MONSTER), self._progress
            token = self._monster_token(event.kind)
            draw_resized(self._canvas, token, box, box.scale_by(1 + gone), 1 - gone)

    def _draw_ripple(self) -> None:
        colour, space = _RIPPLES.get(type(self._event)), getattr(self._event, "space", NOWHERE)
        if colour and space in (anchors := self._camera.atlas.anchors):
            reach = self._camera.square(anchors[space]["gate"], 1040)
            draw_ripple(self._canvas, reach, colour, self._progress)


def _moved_by(event: object) -> Piece | None:
    if isinstance(event, ev.MonsterMoved):
        return "monster", event.monster
    if isinstance(event, ev.GateMoved):
        return "gate", event.space
    return ("token", event.seat) if isinstance(event, JOURNEYS) else None


def _brought_by(event: object) -> Piece | None:
    match event:
        case ev.MonsterAppeared():
            return "monster", event.monster
        case ev.CluesPlaced():
            return "clues", event.space
        case ev.GateOpened():
            return "gate", event.space
        case ev.GateSealed():
            return "seal", event.space
    return None
