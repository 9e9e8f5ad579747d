"""Gates and seals on the board."""

from functools import partial
from math import sin

import pygame
from pygame import FRect

from game.games.arkham import events as ev
from game.games.arkham.ui import art, tokens
from game.games.arkham.ui.context import ViewContext
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.hotspots import Hotspot
from game.ui.drawing.layout import grid
from game.ui.drawing.pictures import Image, painted
from game.ui.table.camera import Camera
from game.ui.table.marks import part_of
from game.ui.table.motion import Turned, draw_resized, draw_surface, eased
from game.ui.widgets.buttons import Action

GATE, SEAL = 212, 150
"""The sizes of a gate and a seal that have room, in the map's pixels."""
_SWIRL = Image("moments/swirl")
_SWIRL_PIXELS = 256
"""The largest size at which the swirl's frames are kept, which is that of its drawing."""
_ARM, _STEP = 60, 2
"""The degrees between the swirl's arms, and between its frames."""


def draw_gate(canvas: Canvas, usual: FRect, box: FRect, context: ViewContext, marker: str) -> None:
    if box.colliderect(canvas.box):
        draw_swirl(canvas, usual, box, context, marker)
        face = tokens.gate_face(
            context.position.catalogue.gates[marker], context.card_art.tint(marker)
        )
        draw_resized(canvas, face, usual, box)


def explain_gate(
    canvas: Canvas, box: FRect, context: ViewContext, space: str, click: Action | None
) -> None:
    """Give a gate's modifier and each of its traits a tip."""
    gate = context.position.catalogue.gates[context.state.gates[space]]
    canvas.gloss(part_of(box, tokens.MODIFIER), partial(context.note, "closing"))
    for trait, place in zip(gate.traits, tokens.trait_places(gate), strict=True):
        tip = partial(context.note, f"{trait}_gate")
        canvas.offer(Hotspot((trait, space), part_of(box, place), click, tip, box, tab_stop=False))


def draw_departure(canvas: Canvas, camera: Camera, context: ViewContext) -> None:
    """Draw the gate that is closing or the seal that is bursting, if there is one."""
    event, progress, anchors = context.moment.event, context.moment.progress, camera.atlas.anchors
    if isinstance(event, ev.GateClosed) and event.space in anchors:
        box = camera.square(anchors[event.space]["gate"], GATE)
        draw_gate(canvas, box, box.scale_by(1 - eased(progress)), context, event.marker)
    if isinstance(event, ev.SealBurst) and event.space in anchors:
        box = camera.square(anchors[event.space]["gate"], SEAL)
        burst = box.scale_by(1 + 2 * progress**2).move(5 * sin(progress * 60), 0)
        draw_resized(canvas, art.icon("seals"), box, burst, 1 - progress**2)


def draw_swirl(canvas: Canvas, usual: FRect, box: FRect, context: ViewContext, marker: str) -> None:
    """Draw a gate's swirl. A Split gate has one world's colour on each side."""
    side, tints = min(_SWIRL_PIXELS, canvas.pixels(usual.width)), context.card_art.tints(marker)
    frame = Turned(_SWIRL, int(canvas.clock * 60) % _ARM // _STEP * _STEP)
    swirl = painted(frame, (side, side)).copy()
    for tint, part in zip(tints, grid(FRect(swirl.get_rect()), len(tints)), strict=True):
        swirl.fill(tint, part, pygame.BLEND_RGB_MULT)
    draw_surface(canvas, swirl, box)
