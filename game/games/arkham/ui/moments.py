"""Cutscenes: a gate opens, a seal is set, monsters surge, and the Ancient One wakes."""

from collections.abc import Mapping
from math import sin

import pygame
from pygame import FRect, Surface, Vector2

from game.engine import Value
from game.games.arkham import events as ev
from game.games.arkham.ui import art
from game.games.arkham.ui.context import ViewContext
from game.games.arkham.ui.gates import draw_swirl
from game.games.arkham.ui.placing import Piece, Placed
from game.ui.drawing import theme
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.layout import around
from game.ui.drawing.pictures import (
    Halo,
    Icon,
    Image,
    Layer,
    Picture,
    Size,
    Tinted,
    blank,
    painted,
    stack,
)
from game.ui.drawing.theme import Colour
from game.ui.table.camera import Camera
from game.ui.table.cutscene import Cutscene, PreludeEvent, draw_bolt, draw_ripple
from game.ui.table.marks import draw_banner
from game.ui.table.motion import between, draw_resized, eased, random_shares, springing

SPECTACLES = (ev.GateOpened, ev.GateSealed, ev.MonstersSurged, PreludeEvent, ev.AncientOneWoke)
VICTORY, _BURNING = Image("screens/victory"), Image("screens/defeat")
_MAW, _RING = Image("moments/maw"), Image("pieces/gate_ring")
_STARLIGHT, _BLOOD, _STREET = (255, 220, 140), (255, 60, 40), (5, 6, 11)
_ROOFTOPS, _ROOFTOPS_SHAPE = Image("moments/rooftops", focus=0), 150 / 800
_HIDE = (((4, 12, 10), 1.0), ((22, 58, 46), 0.86), ((48, 104, 72), 0.56), ((96, 156, 104), 0.18))
"""A tentacle's colours from its edge inwards, each with its share of the width."""
_JOINTS = 20


class _Apparition(Value):
    """A picture that fades away towards its edge."""

    picture: Picture

    def paint(self, size: Size) -> Surface:
        mask = blank((64, 64))
        mask.fill(theme.with_alpha(theme.WHITE, 0))
        for radius in range(31, 0, -1):
            alpha = round(255 * eased(between(radius, 31, 21)))
            pygame.draw.circle(mask, theme.with_alpha(theme.WHITE, alpha), (32, 32), radius)
        surface = pygame.transform.smoothscale(pygame.transform.box_blur(mask, 1), size)
        surface.blit(painted(self.picture, size), special_flags=pygame.BLEND_RGBA_MULT)
        return surface


class _Towering(Value):
    sky: Picture
    portrait: Picture

    def paint(self, size: Size) -> Surface:
        width, height = size
        surface = self.sky.paint(size)
        aura = pygame.transform.box_blur(self.portrait.paint((48, 28)), 3)
        aura = pygame.transform.smoothscale(aura, size)
        aura.set_alpha(150)
        surface.blit(aura)
        side = round(height * 1.15)
        figure = _Apparition(self.portrait).paint((side, side))
        surface.blit(figure, figure.get_rect(center=(width // 2, height * 0.55)))
        roofs = _ROOFTOPS.paint((width, max(1, round(min(width * _ROOFTOPS_SHAPE, height * 0.3)))))
        street = round(height * 0.9)
        surface.blit(roofs, roofs.get_rect(bottom=street))
        surface.fill(_STREET, (0, street - 1, width, height))
        return surface.convert()


def defeat_by(ancient_one: str) -> Picture:
    """Return a picture of the town in flames, with the Ancient One in the sky."""
    figure = Layer(_Apparition(Tinted(art.ancient_one(ancient_one), (255, 170, 150))), 0.74, y=0.32)
    return stack(Layer(_BURNING), figure)


def battle_with(ancient_one: str) -> Picture:
    """Return a picture of the Ancient One towering over the burning town."""
    return _Towering(_BURNING, art.ancient_one(ancient_one))


def draw_moment(
    canvas: Canvas, camera: Camera, context: ViewContext, placed: Mapping[Piece, Placed]
) -> None:
    event, progress, news = context.moment.event, context.moment.progress, context.memory.news
    words = news.text if news else ""
    match event:
        case ev.RoundBegan():
            draw_banner(
                canvas, camera.view, context.say("Round {round}", round=event.round), progress
            )
        case ev.GateOpened() if gate := placed.get(("gate", event.space)):
            place = camera.box(gate.on_map)
            _open_a_gate(
                Cutscene(canvas, camera.view, progress, words), place, context, event.marker
            )
        case ev.GateSealed() if seal := placed.get(("seal", event.space)):
            place = camera.box(seal.on_map)
            _set_a_seal(Cutscene(canvas, camera.view, progress, words), place)
        case ev.MonstersSurged() if ("gate", event.space) in placed:
            places = {
                at: camera.box(it.on_map) for (kind, at), it in placed.items() if kind == "gate"
            }
            _surge(Cutscene(canvas, camera.view, progress, words), places, context, event.space)
        case PreludeEvent():
            # This cutscene stops short of its exit, so that the picture stays behind the card.
            show = Cutscene(canvas, camera.view, progress * 0.8, words)
            _wake(show, context)
            show.draw_words(theme.DOOM)
        case ev.AncientOneWoke():
            _wake(Cutscene(canvas, camera.view, 0.8, words), context)


def _open_a_gate(show: Cutscene, place: FRect, context: ViewContext, marker: str) -> None:
    tint, progress = context.card_art.tint(marker), show.progress
    box = show.lifted_from(place).scale_by(springing(between(progress, 0, 0.25)))
    show.darken((70, 66, 96))
    show.canvas.picture(Halo(tint), around(box.center, show.stand.width * 2), show.swell * 0.8)
    for bolt in range(7):
        way = Vector2(box.width, 0).rotate(360 * (bolt + random_shares(bolt)[0] * 0.7) / 7)
        start, end = way * 0.45 + box.center, way * (0.45 + 0.75 * show.swell) + box.center
        draw_bolt(show.canvas, start, end, tint, bolt + 7 * int(progress * 7))
    draw_swirl(show.canvas, show.stand, box, context, marker)
    beyond = _Apparition(context.card_art.landmark(context.position.catalogue.gates[marker].world))
    show.draw_held(stack(Layer(beyond, 0.74)), box, between(progress, 0.2, 0.45) * show.swell)
    show.draw_held(_RING, box)
    show.draw_sparks(box, _spark(tint), between(progress, 0.15, 0.85))
    show.draw_words(theme.DOOM)


def _spark(colour: Colour) -> Picture:
    return stack(Layer(Halo(colour)), Layer(Icon("mdi:star-four-points", theme.WHITE), 0.55))


def _set_a_seal(show: Cutscene, place: FRect) -> None:
    box, progress = show.lifted_from(place), show.progress
    show.darken((84, 78, 104))
    show.draw_rays(box, _STARLIGHT, show.swell)
    draw_ripple(show.canvas, box.scale_by(3), _STARLIGHT, between(progress, 0.2, 0.85))
    show.draw_held(art.icon("seals"), box, between(progress, 0, 0.15))
    show.draw_sparks(box, _spark(_STARLIGHT), between(progress, 0.2, 0.9), 40)
    show.draw_words(_STARLIGHT)


def _surge(show: Cutscene, places: Mapping[str, FRect], context: ViewContext, source: str) -> None:
    canvas, gates = show.canvas, context.state.gates
    show.darken((130, 56, 56))
    for space in sorted(places, key=source.__eq__):
        box = usual = places[space]
        if space == source:
            usual, box = show.stand, show.lifted_from(box)
            box.x += 4 * show.swell * sin(show.progress * 70)
            canvas.picture(Halo(_BLOOD), around(box.center, usual.width * 2), show.swell * 0.8)
        if show.swell:
            draw_swirl(canvas, usual, box, context, gates[space])
            draw_resized(canvas, _RING, usual, box)
            for arm in range(count := 8 if space == source else 3):
                _draw_tentacle(show, box, 360 * arm / count + 25, arm)
            draw_resized(canvas, _MAW, usual.scale_by(0.6), box.scale_by(0.6 * show.swell))
    show.draw_words(theme.BAD)


def _wake(show: Cutscene, context: ViewContext) -> None:
    canvas, board, risen = show.canvas, show.board, eased(between(show.progress, 0.05, 0.55))
    show.darken((34, 14, 24))
    figure = around(board.center, min(board.width, board.height * 1.15))
    figure.y += board.height * (0.45 * (1 - risen) - 0.01)
    canvas.picture(Halo((130, 16, 30)), figure.scale_by(1.35), show.swell)
    for bolt, share in enumerate((0.1, 0.22, 0.8, 0.92)):
        top = Vector2(board.left + share * board.width, board.top)
        end = top + Vector2((0.5 - share) * 0.3 * board.width, board.height * 0.8) * risen
        draw_bolt(canvas, top, end, _BLOOD, bolt + 4 * int(show.progress * 6))
    canvas.picture(_Apparition(art.ancient_one(context.state.ancient_one)), figure, risen * 1.4)
    height = min(board.width * _ROOFTOPS_SHAPE, board.height * 0.5)
    roofs = FRect(board.left, show.band.top + 2 - height, board.width, height)
    canvas.picture(_ROOFTOPS, roofs, show.swell)
    street = FRect(board.left, roofs.bottom - 1, board.width, board.bottom - roofs.bottom + 2)
    canvas.picture(canvas.plate_of(_STREET, _STREET, 0), street, show.swell)


def _draw_tentacle(show: Cutscene, gate: FRect, heading: float, number: int) -> None:
    surface, (length, curl, phase, _) = show.canvas.surface, random_shares(number)
    side = gate.width * show.canvas.scale
    step = Vector2(side * (0.65 + 0.35 * length) * show.swell / _JOINTS, 0).rotate(heading)
    at = Vector2(gate.center) * show.canvas.scale + Vector2(side * 0.17, 0).rotate(heading)
    spine = []
    for joint in range(_JOINTS + 1):
        out = joint / _JOINTS
        spine.append((at, Vector2(0, side * 0.075 * show.swell * (1.03 - out)).rotate(heading)))
        bend = (
            9 * sin(7 * out - 9 * show.progress + 7 * phase) + (44 if curl > 0.5 else -44) * out**4
        )
        heading, step = heading + bend, step.rotate(bend) * (1 - 0.04 * out)
        at = at + step
    is_near = gate.width > show.stand.width / 2
    for colour, share in _HIDE if is_near else _HIDE[::2]:
        outline = [at + across * share for at, across in spine]
        outline += [at - across * share for at, across in reversed(spine)]
        pygame.draw.polygon(surface, colour, outline)
        if share == 1:
            pygame.draw.aalines(surface, colour, True, outline)
    for at, across in spine[2:-3:2] if is_near else ():
        pygame.draw.aacircle(surface, (226, 196, 170), at + across * 0.55, across.length() * 0.3)
