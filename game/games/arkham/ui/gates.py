"""Gates and seals on the board.

A gate's eye has the sigil of its world, and each kind of strange gate wears a badge of its own.
"""

from functools import partial
from math import sin

import pygame
from pygame import FRect, Vector2

from game.boards import Sigil
from game.games.arkham import events as ev
from game.games.arkham.ui import art
from game.games.arkham.ui.board import Offered
from game.games.arkham.ui.context import ViewContext
from game.text.grammar import signed
from game.ui.drawing import theme
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.hotspots import Hotspot
from game.ui.drawing.layout import around, grid, inset
from game.ui.drawing.pictures import Disc, Halo, Icon, Image, Layer, Picture, Tinted, painted, stack
from game.ui.table.atlas import along
from game.ui.table.camera import Camera
from game.ui.table.motion import Turned, draw_resized, draw_surface, eased
from game.ui.widgets.buttons import Action

GATE, SEAL, _BADGE = 264, 170, 104
RING = Image("pieces/gate_ring")
_SWIRL = Image("moments/swirl")
_CORE = Tinted(Halo(theme.WHITE), theme.with_alpha(theme.WHITE, 200))
_SWIRL_PIXELS = 256
"""The largest size at which the swirl's frames are kept, which is that of its drawing."""
_ARM, _STEP = 60, 2
"""The degrees between the swirl's arms, and between its frames."""
_SIGILS: dict[Sigil, str] = {
    "bird": "mdi:bird",
    "book": "mdi:book-open-variant",
    "crown": "mdi:crown",
    "cube": "mdi:cube-outline",
    "flame": "mdi:fire",
    "hourglass": "mdi:timer-sand-full",
    "moon": "mdi:moon-waning-crescent",
    "mountain": "mdi:image-filter-hdr",
    "planet": "mdi:orbit",
    "pyramid": "mdi:pyramid",
    "star": "mdi:star-four-points",
    "waves": "mdi:waves",
}


def sigil_of(context: ViewContext, world: str) -> Picture:
    glyph = _SIGILS[context.card_art.maps.picturing(world).boards[world].sigil]
    tint = theme.from_hex(context.position.catalogue.worlds[world].tint)
    return stack(
        Layer(Disc(tint)), Layer(Disc(theme.NIGHT), 0.9), Layer(Icon(glyph, theme.WHITE), 0.64)
    )


def draw_gates(canvas: Canvas, camera: Camera, context: ViewContext, offered: Offered) -> None:
    """Draw the gates and seals, but for one that is being opened or set, which `moments` draws."""
    state, event, progress = context.state, context.moment.event, context.moment.progress
    centres = {space: anchors["gate"] for space, anchors in camera.atlas.anchors.items()}
    at = getattr(event, "space", None)
    for space in filter(centres.__contains__, state.seals):
        if not (isinstance(event, ev.GateSealed) and space == at and progress < 1):
            box = camera.square(centres[space], SEAL)
            canvas.gloss(box, partial(context.note, "seals"))
            canvas.picture(art.icon("seals"), box)
    for space in filter(centres.__contains__, state.gates):
        centre, marker = centres[space], state.gates[space]
        if isinstance(event, ev.GateOpened) and space == at and progress < 1:
            continue
        if isinstance(event, ev.GateMoved) and space == at and event.start in centres:
            road = [centres[event.start], *camera.atlas.bends(event.start, space), centre]
            centre = along(road, eased(progress))
        box = camera.square(centre, GATE)
        _draw_gate(canvas, box, context, marker)
        click = context.moment.click_on_board(offered.get(space))
        tip = partial(context.card_art.gate_card, marker)
        canvas.offer(Hotspot(("gate", space), box.copy(), click, tip, camera.view, tab_stop=False))
        _draw_badges(canvas, camera, centre, context, space, click)
        if camera.is_legible and centre is centres[space]:
            _draw_tag(canvas, tag_of(camera, context, space), context, marker)
    if isinstance(event, ev.GateClosed) and event.space in centres:
        box = camera.square(centres[event.space], GATE)
        _draw_gate(canvas, box, context, event.marker, 1 - eased(progress))
    if isinstance(event, ev.SealBurst) and event.space in centres:
        box = camera.square(centres[event.space], SEAL)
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


def tag_of(camera: Camera, context: ViewContext, space: str) -> FRect:
    """Return where a gate's symbols and its modifier are written."""
    gate = context.position.catalogue.gates[context.state.gates[space]]
    centre = camera.point(camera.atlas.anchors[space]["gate"] + Vector2(-84, -104))
    tag = around(centre, 17 * (len(gate.symbols) + 1), 17).scale_by(max(1, camera.zoom * 3))
    return tag.clamp(camera.box(camera.atlas.bounds))


def _draw_gate(
    canvas: Canvas, box: FRect, context: ViewContext, marker: str, size: float = 1
) -> None:
    halo = box.scale_by(1.9)
    if not halo.colliderect(canvas.box):
        return
    canvas.picture(
        Halo(context.card_art.tint(marker)), halo, size * (0.8 + 0.2 * sin(canvas.clock * 2))
    )
    draw_swirl(canvas, box, box.scale_by(size), context, marker)
    worlds = context.position.catalogue.gates[marker].worlds
    places = (0.5,) if len(worlds) == 1 else (0.3, 0.62)
    eyes = (
        Layer(sigil_of(context, world), 0.42 if len(worlds) == 1 else 0.34, x)
        for world, x in zip(worlds, places, strict=True)
    )
    draw_resized(canvas, stack(Layer(_CORE, 0.86), Layer(RING), *eyes), box, box.scale_by(size))


def _draw_tag(canvas: Canvas, tag: FRect, context: ViewContext, marker: str) -> None:
    gate = context.position.catalogue.gates[marker]
    canvas.plate(tag, theme.NIGHT, context.card_art.tint(marker), radius=8)
    *signs, figure = grid(inset(tag, 2, 1), len(gate.symbols) + 1)
    for symbol, cell in zip(gate.symbols, signs, strict=True):
        canvas.gloss(cell, partial(context.note, symbol))
        canvas.picture(art.symbol(symbol), around(cell.center, cell.height))
    canvas.gloss(figure, partial(context.note, "closing"))
    modifier = signed(gate.modifier) if gate.modifier else "0"
    canvas.write(modifier, figure.inflate(4, 2), theme.STRONG.sized(tag.height * 0.7), "centre")


def _draw_badges(
    canvas: Canvas,
    camera: Camera,
    centre: Vector2,
    context: ViewContext,
    space: str,
    click: Action | None,
) -> None:
    gate = context.position.catalogue.gates[context.state.gates[space]]
    for place, trait in enumerate(gate.traits):
        badge = camera.square(centre + Vector2(-136, 0).rotate(-24 - 44 * place), _BADGE)
        tip = partial(context.note, f"{trait}_gate")
        canvas.offer(Hotspot((trait, space), badge.copy(), click, tip, camera.view, tab_stop=False))
        canvas.picture(art.badge(f"{trait}_gate"), badge)
