"""The bots' plans and the people's claims, on the board and on the seats."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from functools import partial
from itertools import pairwise

from pygame import FRect, Vector2

from game.games.arkham.aims import Aim
from game.games.arkham.bots import Motive
from game.games.arkham.bots.intentions import Intention
from game.games.arkham.rules.aims import services_for
from game.games.arkham.state import Sheet
from game.games.arkham.text import orders, plans
from game.games.arkham.text.explanations import EXPLANATIONS, explained
from game.games.arkham.ui.context import ViewContext
from game.games.arkham.ui.orders import names_in, picture_of, sign_of
from game.games.arkham.ui.placing import Piece, Placed
from game.games.arkham.ui.team import takes_orders
from game.ui.drawing import theme
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.hotspots import Tip
from game.ui.drawing.layout import around, inset
from game.ui.drawing.pictures import Disc, Layer, stack
from game.ui.table.camera import Camera
from game.ui.table.paired_tips import PairedTips
from game.ui.table.seat_rows import Errand
from game.ui.widgets.tips import Note

_ICONS: dict[Motive, str] = {
    "clues": "clues",
    "gate": "gates",
    "seal": "seals",
    "heal": "stamina",
    "cure": "cursed",
    "arm": "mdi:pistol",
    "spell": "spell",
    "skill": "mdi:school",
    "ally": "mdi:account-plus",
    "blessing": "blessed",
    "badge": "deputy",
    "money": "money",
    "fight": "combat",
    "rumor": "rumor",
    "story": "story",
    "explore": "mdi:magnify",
    "raid": "raid",
    "rescue": "jailed",
    "delay": "doom",
}
_WALKING = "mdi:walk"
_DOT, _ORDERED_DOT, _BADGE = 5, 6, 22
_SPACING, _ORDERED_SPACING = 12, 6
_LANE = 4
"""How far apart, in points, two seats' lines lie along one road."""


def errand_of(context: ViewContext, sheet: Sheet) -> Errand | None:
    """Return a bot's plan or order, as its seat shows it."""
    seat, names = sheet.seat, names_in(context)
    order, plan = context.state.order_of(seat), context.memory.minds.plans.get(seat)
    if not takes_orders(context.moment.setup, seat) or not (order or plan):
        return None
    if order is None:
        words = names.of(plan.goal) if plan else ""
    elif order.aim.kind in ("hunt", "bring"):
        words = names.of(order.aim.name)
    else:
        words = names.of(order.aim.space) if order.aim.space else context.say("Waiting")
    sign = sign_of(order.aim) if order else _sign(context, seat, plan)
    return Errand(picture_of(sign), words, partial(_note, context, seat, sign), bool(order))


def draw_plans(
    canvas: Canvas, camera: Camera, context: ViewContext, rooms: Mapping[str, FRect]
) -> None:
    """Draw each plan as a line of dots in its seat's colour, beneath all names and pieces.

    It ends in a badge, within the room that the name plates leave in its goal.
    """
    minds = context.memory.minds
    for lane, (seat, plan) in enumerate(sorted(minds.plans.items())):
        shift = Vector2(1, 1) * _LANE * (lane - (len(minds.plans) - 1) / 2)
        is_ordered, colour = bool(context.state.order_of(seat)), theme.SEAT_COLOURS[seat]
        dot = stack(Layer(Disc(theme.NIGHT)), Layer(Disc(colour), 0.72))
        size, spacing = (_ORDERED_DOT, _ORDERED_SPACING) if is_ordered else (_DOT, _SPACING)
        goal = rooms.get(plan.goal)
        room = inset(camera.box(goal), _BADGE / 3) if goal else None
        end = Vector2(room.topright) if room else None
        points = list(_dots(camera, plan, spacing))
        while room and points and room.collidepoint(points[-1]):
            end = points.pop()
        for point in points:
            canvas.picture(dot, around(point + shift, size + 1))
        if end and plan.goal != context.state.sheets[seat].space:
            _draw_badge(canvas, around(end + Vector2(shift.x * 2, 0), _BADGE), context, seat, plan)


def draw_claims(
    canvas: Canvas, camera: Camera, context: ViewContext, placed: Mapping[Piece, Placed]
) -> None:
    """Ring each claimed piece, and each that an order names, in its seat's colour."""
    state, setup = context.state, context.moment.setup
    marked = [(each.seat, each.aim) for each in state.claims if each.seat in setup.people]
    marked += [(each.seat, each.aim) for each in state.orders if takes_orders(setup, each.seat)]
    for seat, aim in marked:
        for piece in filter(placed.__contains__, _pieces_of(context, aim)):
            box = camera.box(placed[piece].on_map)
            for colour, reach in (
                (theme.NIGHT, 14),
                (theme.SEAT_COLOURS[seat], 11),
                (theme.NIGHT, 5),
            ):
                ring = box.inflate(reach, reach)
                is_square = piece[0] == "monster"
                canvas.picture(canvas.plate_of(colour, colour) if is_square else Disc(colour), ring)


def with_agreement(tip: Callable[[], Tip], context: ViewContext, piece: Piece) -> Tip:
    """Return a piece's tip, with a bot's plan or with who is to deal with the thing."""
    own, note = tip(), _agreed_on(context, piece)
    if note is None:
        return own
    return replace(own, postscript=note) if isinstance(own, PairedTips) else PairedTips(own, note)


def _agreed_on(context: ViewContext, piece: Piece) -> Note | None:
    names, state = names_in(context), context.state
    if piece[0] == "token":
        return _note(context, piece[1]) if errand_of(context, state.sheets[piece[1]]) else None
    for claim in state.claims:
        if piece in _pieces_of(context, claim.aim):
            return Note(names.bare(claim.seat), orders.claim(names, claim.aim))
    sent = (each.seat for each in state.orders if piece in _pieces_of(context, each.aim))
    return next((_note(context, seat) for seat in sent), None)


def _pieces_of(context: ViewContext, aim: Aim) -> list[Piece]:
    if aim.kind == "hunt":
        return [("monster", aim.monster)]
    if aim.kind == "clear":
        return [("monster", each) for each in context.state.monsters_at(aim.space)]
    if aim.kind == "gather":
        return [("clues", aim.space)]
    if aim.kind == "quell":
        return [("rumor", aim.space)]
    return [("gate", aim.space)] if aim.is_at_a_gate else []


def _note(context: ViewContext, seat: int, sign: str = "") -> Note:
    """Return a bot's plan in words, and what its sign means if that is a term."""
    words = plans.plan(names_in(context), seat, context.memory.minds.plans.get(seat))
    if sign in EXPLANATIONS:
        words += f"\n{explained(context.say, sign)}"
    return Note(context.title_of(context.state.sheets[seat]), words)


def _sign(context: ViewContext, seat: int, plan: Intention | None) -> str:
    order = context.state.order_of(seat)
    if order and (plan is None or plan.motive == "order"):
        return sign_of(order.aim)
    if plan and plan.motive == "heal":
        is_shaken = services_for(context.position, Aim("heal", plan.goal, name="sanity"))
        return "sanity" if is_shaken else "stamina"
    return _ICONS.get(plan.motive, _WALKING) if plan else _WALKING


def _draw_badge(
    canvas: Canvas, box: FRect, context: ViewContext, seat: int, plan: Intention
) -> None:
    ring = (Layer(Disc(theme.SEAT_COLOURS[seat])), Layer(Disc(theme.NIGHT), 0.84))
    sign = _sign(context, seat, plan)
    canvas.picture(stack(*ring, Layer(picture_of(sign), 0.68)), box)
    canvas.gloss(box, partial(_note, context, seat, sign))


def _dots(camera: Camera, plan: Intention, spacing: float) -> Iterator[Vector2]:
    """Yield points on the screen along the parts of the way that are on this board."""
    anchors, ahead = camera.atlas.anchors, 0.0
    for here, there in pairwise(plan.way):
        if here in anchors and there in anchors:
            bends = camera.atlas.bends(here, there)
            road = (anchors[here]["investigators"], *bends, anchors[there]["investigators"])
            for start, end in pairwise(map(camera.point, road)):
                length = start.distance_to(end)
                while ahead < length:
                    yield start.move_towards(end, ahead)
                    ahead += spacing
                ahead -= length
