"""Gates and seals on the board. Each kind of strange gate wears a badge of its own."""

from functools import partial
from math import sin

import pygame
from pygame import FRect, Vector2

from game.arkham import events as ev
from game.ui.arkham import art
from game.ui.arkham.board import Offered
from game.ui.arkham.showing import Showing
from game.ui.drawing import theme
from game.ui.drawing.canvas import Canvas, Hotspot
from game.ui.drawing.layout import around, grid, inset
from game.ui.drawing.pictures import Halo, Image, painted
from game.ui.table.atlas import along
from game.ui.table.camera import Camera
from game.ui.table.motion import eased, signed, springing
from game.ui.widgets.buttons import Action

_GATE, _SEAL, _BADGE = 264, 170, 104


def draw_gates(
    canvas: Canvas, board: FRect, camera: Camera, showing: Showing, offered: Offered
) -> None:
    state, event, progress = showing.state, showing.moment.event, showing.moment.progress
    centres = {space: anchors["gate"] for space, anchors in camera.atlas.anchors.items()}
    at = getattr(event, "space", None)
    for space in filter(centres.__contains__, state.seals):
        set_ = progress if isinstance(event, ev.GateSealed) and space == at else 1
        box = camera.square(centres[space], _SEAL * (3 - 2 * min(1, set_ * 1.5)))
        canvas.picture(art.icon("seals"), box, set_ * 2)
    for space in filter(centres.__contains__, state.gates):
        centre, grown = centres[space], 1.0
        if isinstance(event, ev.GateOpened) and space == at:
            grown = springing(progress)
        if isinstance(event, ev.GateMoved) and space == at and event.start in centres:
            road = [centres[event.start], *camera.atlas.bends(event.start, space), centre]
            centre = along(road, eased(progress))
        box = camera.square(centre, _GATE * max(0.05, grown))
        _draw_gate(canvas, box, showing, state.gates[space])
        click = showing.moment.click_on_board(offered.get(space))
        tip = partial(showing.looks.gate_card, state.gates[space])
        canvas.offer(Hotspot(("gate", space), box.copy(), click, tip, board, tab_stop=False))
        if grown == 1:
            _draw_marks(canvas, board, camera, centre, showing, space, click)
    if isinstance(event, ev.GateClosed) and event.space in centres:
        box = camera.square(centres[event.space], _GATE * max(0.05, 1 - eased(progress)))
        _draw_gate(canvas, box, showing, event.marker)
    if isinstance(event, ev.SealBurst) and event.space in centres:
        box = camera.square(centres[event.space], _SEAL * (1 + 2 * progress**2))
        canvas.picture(art.icon("seals"), box.move(5 * sin(progress * 60), 0), 1 - progress**2)


def _draw_gate(canvas: Canvas, box: FRect, showing: Showing, marker: str) -> None:
    """A Split gate swirls in the colour of one world on the left, and the other on the right."""
    tints = showing.looks.tints(marker)
    canvas.picture(Halo(tints[0]), box.scale_by(2.2), 0.8 + 0.2 * sin(canvas.clock * 2))
    area = canvas.pixel_box(box)
    for tint, part in zip(tints, grid(box, len(tints)), strict=True):
        swirl = pygame.transform.rotozoom(painted(art.swirl(tint), area.size), canvas.clock * 40, 1)
        with canvas.clipped(part):
            canvas.blit(swirl, swirl.get_rect(center=area.center))
    if len(tints) > 1:
        canvas.line(
            Vector2(box.midtop) + Vector2(0, 3),
            Vector2(box.midbottom) - Vector2(0, 3),
            theme.NIGHT,
            3,
        )
    canvas.picture(Image("pieces/gate_ring"), box)


def _draw_marks(
    canvas: Canvas,
    board: FRect,
    camera: Camera,
    centre: Vector2,
    showing: Showing,
    space: str,
    click: Action | None,
) -> None:
    marker = showing.state.gates[space]
    gate = showing.position.catalogue.gates[marker]
    cells = len(gate.symbols) + 1
    tag = around(camera.point(centre + Vector2(-104, -96)), 17 * cells, 17)
    tag.scale_by_ip(max(1, camera.zoom * 3))
    tag.clamp_ip(camera.box(camera.atlas.bounds))
    canvas.plate(tag, theme.NIGHT, showing.looks.tint(marker), radius=8)
    *signs, figure = grid(inset(tag, 2, 1), cells)
    for symbol, cell in zip(gate.symbols, signs, strict=True):
        canvas.picture(art.symbol(symbol), around(cell.center, cell.height))
    modifier = signed(gate.modifier) if gate.modifier else "0"
    canvas.write(modifier, figure.inflate(4, 2), theme.STRONG.sized(tag.height * 0.7), "centre")
    for place, trait in enumerate(gate.traits):
        badge = camera.square(centre + Vector2(-116, 0).rotate(-50 * place), _BADGE)
        tip = partial(showing.note, f"{trait}_gate")
        canvas.offer(Hotspot((trait, space), badge.copy(), click, tip, board, tab_stop=False))
        canvas.picture(art.badge(f"{trait}_gate"), badge)
