"""An adventure's track on the table, and where the camera looks."""

from collections.abc import Callable
from dataclasses import replace

from pygame import FRect

from game.engine import Decision, Option
from game.games.heroes import events as ev
from game.games.heroes.state import HeroesState
from game.games.heroes.ui.card_art import icon
from game.games.heroes.ui.context import ViewContext
from game.games.heroes.ui.moments import draw_moment, is_a_spectacle
from game.games.heroes.ui.speech import Speech
from game.games.heroes.ui.track import Track
from game.ui.drawing.canvas import Canvas
from game.ui.table.atlas import Atlas
from game.ui.table.board_view import BoardView, Sky, uncovered
from game.ui.table.motion import FloatingNumber

_LEGIBLE = 0.3
_DAY = Sky((205, 202, 196), (235, 238, 250, 130))
_FLOATING = {
    ev.HealthChanged: "health",
    ev.ManaChanged: "mana",
    ev.ExperienceChanged: "experience",
    ev.GloryChanged: "glory",
}


class TrackBoardView(BoardView):
    def __init__(self, atlas_of: Callable[[str], Atlas]) -> None:
        super().__init__(_LEGIBLE)
        self._atlas_of = atlas_of
        self.speech = Speech()
        self._wanted: str | None = None
        self._looked_at_for: tuple[Decision | None, Option | None] = (None, None)

    def follow(self, event: ev.HeroesEvent, state: HeroesState) -> None:
        """Point the camera and float the numbers for an event that is about to be played."""
        self.speech.follow(event, state)
        if number := _number_for(event, state):
            self.float_number(number)
        if isinstance(event, ev.TurnBegan):
            self._look_at(state.sheets[event.seat].space)
        else:
            self._look_at(
                state.start if isinstance(event, ev.SentHome) else getattr(event, "space", None)
            )

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self.speech.update(seconds)

    def draw(self, canvas: Canvas, box: FRect, context: ViewContext) -> None:
        self._turn_to_the_decision(context)
        self._look_at(self.newly_focused(canvas))
        if context.walk_numbers:
            box = uncovered(canvas, box)
        camera = self.camera_over(self._atlas_of(context.state.adventure))
        if self._wanted in camera.atlas.boxes:
            camera.keep_in_sight(camera.atlas.cells[self._wanted])
        self._wanted = None

        def draw_track() -> None:
            moment = self.draw_ground(canvas, box, camera, context.moment, _DAY)
            Track(canvas, camera, self.mover, replace(context, moment=moment)).draw()

        if is_a_spectacle(context.moment.event):
            self.draw_under_a_cutscene(canvas, box, camera, context.moment, draw_track)
        else:
            draw_track()
        self.draw_overlay(canvas, camera)
        draw_moment(canvas, camera, self.mover, context)

    def _turn_to_the_decision(self, context: ViewContext) -> None:
        """Look once at the deciding hero or the hint, so that the player may then look away."""
        decision, hint = context.moment.decision, context.moment.hint
        if decision is not None and (decision, hint) != self._looked_at_for:
            self._looked_at_for = (decision, hint)
            self._look_at(getattr(hint, "space", context.actor.space))

    def _look_at(self, space: str | None) -> None:
        self._wanted = space or self._wanted


def _number_for(event: ev.HeroesEvent, state: HeroesState) -> FloatingNumber | None:
    match event:
        case ev.HealthChanged() | ev.ManaChanged() | ev.ExperienceChanged() | ev.GloryChanged():
            return FloatingNumber(("token", event.seat), event.amount, icon(_FLOATING[type(event)]))
        case ev.TrickGained() if state.phase == "turn":
            return FloatingNumber(("token", event.seat), 1, icon("trick"))
        case ev.MonsterWounded() if not state.fight:
            return FloatingNumber(("card", event.space), -event.amount, icon("health"))
        case ev.MonsterRallied():
            return FloatingNumber(("card", event.space), event.amount, icon("health"))
        case ev.LootLeft():
            return FloatingNumber(("items", event.space), 1, icon("sack"))
    return None
