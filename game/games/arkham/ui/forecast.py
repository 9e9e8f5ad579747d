"""The forecast of the next Mythos card, as it lies on the board."""

from collections.abc import Callable
from functools import partial

import pygame
from pygame import FRect, Vector2

from game.games.arkham.mythos_forecast import Omen, Outcome, Step
from game.games.arkham.text import planning
from game.games.arkham.ui.context import ViewContext
from game.text import Language
from game.ui.drawing import theme
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.hotspots import Hotspot, Tip
from game.ui.drawing.layout import around
from game.ui.drawing.pictures import Icon, Picture, Plate, Round
from game.ui.table.choice_button import percent
from game.ui.table.marks import WHOLE, Composed, Tag, Wording
from game.ui.widgets.buttons import Action, button_face
from game.ui.widgets.tips import Note

_COLOURS: dict[Outcome, theme.Colour] = {
    "opens": (150, 255, 190),
    "surges": (255, 190, 110),
    "holds": (170, 220, 255),
    "bursts": theme.BAD,
    "wakes": theme.DOOM,
}
_STEP = (255, 132, 104)


def draw_button(canvas: Canvas, box: FRect, is_on: bool, toggle: Action) -> None:
    tip = partial(_about, canvas.say, canvas.keys.cap("forecast"))
    spot = Hotspot("forecast", box, toggle, tip, keys=("forecast",))
    ink = button_face(canvas, spot, primary=is_on)
    canvas.picture(Icon("mdi:crystal-ball", ink), around(box.center, box.height * 0.66))


def omen_face(context: ViewContext, omen: Omen) -> tuple[Picture, Callable[[], Tip]]:
    (word, meaning), colour = planning.omen(context.say, omen.outcome), _COLOURS[omen.outcome]
    chance = percent(omen.chance)
    parts = (
        (Plate(colour, theme.NIGHT, 6), WHOLE),
        (Wording(chance, theme.NIGHT), (0.04, -0.04, 0.92, 0.66)),
        (Wording(word, theme.NIGHT), (0.04, 0.5, 0.92, 0.48)),
    )
    rows = ((context.say("Chance"), chance),)
    return Composed(parts), partial(Note, context.words.name(omen.space), meaning, rows)


def step_face(context: ViewContext, step: Step) -> tuple[Picture, Callable[[], Tip]]:
    say, chance, kind = context.say, percent(step.chance), context.state.monsters[step.monster].kind
    meaning = say("The next Mythos card may bring it here.")
    tag = Tag(chance, theme.WHITE, theme.NIGHT, _STEP, Round(context.picture(kind)))
    return tag, partial(Note, context.words.name(kind), meaning, ((say("Chance"), chance),))


def draw_arrow(canvas: Canvas, monster: FRect, tag: FRect) -> None:
    """Draw an arrow from a monster to the edge of the tag that says where it may go."""
    start = Vector2(monster.center)
    if not (crossing := tag.inflate(3, 3).clipline(start, tag.center)):
        return
    if (length := start.distance_to(end := Vector2(crossing[0]))) < 1:
        return
    along = (end - start) / length
    shape = ((0, 1), (length - 10, 2), (length - 12, 6), (length, 0))
    outline = [*shape, *((ahead, -aside) for ahead, aside in reversed(shape[:-1]))]
    points = [(start + along * x + along.rotate(90) * y) * canvas.scale for x, y in outline]
    pygame.draw.polygon(canvas.surface, _STEP, points)
    pygame.draw.aalines(canvas.surface, theme.NIGHT, True, points)


def _about(say: Language, key: str) -> Note:
    return Note(
        f"{say('Forecast')} ({key})",
        say(
            "Where the next Mythos card may open a gate, and where each monster may go. It counts "
            "the cards still in the deck, with everybody standing where they are now."
        ),
    )
