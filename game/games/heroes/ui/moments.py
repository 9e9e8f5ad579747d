"""The great events of a campaign: a new level, the coming of the boss, and the banquet."""

from pygame import FRect, Vector2

from game.games.heroes import events as ev
from game.games.heroes.ui.banquet import banquet_of
from game.games.heroes.ui.beats import is_the_boss_coming
from game.games.heroes.ui.card_art import icon, portrait
from game.games.heroes.ui.context import ViewContext
from game.games.heroes.ui.placing import TOKEN
from game.ui.drawing import theme
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.layout import around
from game.ui.drawing.pictures import Icon, Layer, Picture, Round, stack
from game.ui.table.camera import Camera
from game.ui.table.cutscene import Cutscene, PreludeEvent
from game.ui.table.marks import draw_banner
from game.ui.table.motion import PieceMover, between, draw_resized, springing
from game.ui.table.weather import Particles, draw_particles

_SUNLIGHT, _EMBER = (255, 214, 90), (255, 80, 40)
_PETALS = tuple(
    stack(Layer(Icon("mdi:flower", colour), 0.8))
    for colour in (_SUNLIGHT, (240, 80, 60), theme.CREAM)
)
_FLOWERS = Particles(_PETALS, (24, 24), 95, (8, 90), 16, tumbles=True)


def is_a_spectacle(event: object) -> bool:
    """Return whether an event is shown as a cutscene over the track."""
    return isinstance(event, ev.LevelGained | PreludeEvent) or is_the_boss_coming(event)


def draw_moment(canvas: Canvas, camera: Camera, mover: PieceMover, context: ViewContext) -> None:
    event, progress, say = context.moment.event, context.moment.progress, context.say
    match event:
        case ev.RoundBegan():
            draw_banner(canvas, camera.view, say("Round {round}", round=event.round), progress)
        case ev.LevelGained() if (at := mover.last_seen(("token", event.seat))) is not None:
            hero = context.words.who(event.seat)
            words = say("{hero}: level {level}!", hero=hero, level=event.level)
            show = Cutscene(canvas, camera.view, progress, words)
            _gain_a_level(show, camera.square(at, TOKEN), context, event)
        case ev.MilestoneRevealed() if is_the_boss_coming(event):
            words = say("On the road ahead: {name}", name=context.words.name(event.card))
            lair = camera.square(Vector2(camera.atlas.boxes[event.space].center), TOKEN)
            _loom(Cutscene(canvas, camera.view, progress, words), lair, context, event.card)
        case PreludeEvent():
            # This cutscene stops short of its exit, so that the hall stays behind the tale.
            _feast(
                Cutscene(canvas, camera.view, progress * 0.8, context.words.ending()[0]), context
            )
        case ev.AdventureEnded() if context.state.is_over:
            canvas.picture(banquet_of(context.state), camera.view)


def _gain_a_level(
    show: Cutscene, place: FRect, context: ViewContext, event: ev.LevelGained
) -> None:
    box, canvas = show.lifted_from(place), show.canvas
    show.darken((110, 84, 70))
    show.draw_rays(box, _SUNLIGHT, show.swell)
    show.draw_sparks(box, icon("experience"), between(show.progress, 0.15, 0.9))
    show.draw_held(_in_the_frame(portrait(context.state.sheets[event.seat].who)), box)
    shown = between(show.progress, 0.25, 0.4) * show.swell
    usual = around(Vector2(box.center) + Vector2(0.36, 0.34) * box.width, show.stand.width * 0.36)
    draw_resized(canvas, icon("rosette"), usual, usual.scale_by(springing(shown)))
    style = theme.DISPLAY.sized(usual.height * 0.52)
    canvas.write(str(event.level), usual, style, "centre", opacity=between(shown, 0.4, 0.8))
    show.draw_words(theme.GOLD)


def _loom(show: Cutscene, place: FRect, context: ViewContext, card: str) -> None:
    box = show.lifted_from(place)
    show.darken((96, 60, 60))
    show.draw_rays(box, _EMBER, show.swell)
    show.draw_held(_in_the_frame(context.card_art.picture(card)[0]), box, 4 * show.swell)
    show.draw_words(theme.GOLD)


def _feast(show: Cutscene, context: ViewContext) -> None:
    canvas, progress = show.canvas, show.progress
    canvas.picture(banquet_of(context.state), show.board, show.swell)
    show.band.top = show.board.top + show.board.height * 0.06  # clear of the guests
    if show.swell == 1:
        draw_particles(canvas, show.board, _FLOWERS, 3 * progress, Vector2())
    show.draw_words(theme.GOLD)


def _in_the_frame(picture: Picture) -> Picture:
    return stack(Layer(Round(picture), 0.84), Layer(icon("frame")))
