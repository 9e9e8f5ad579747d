"""Arkham's boards on the table: which is on show, where the camera looks, and the sky over it."""

from dataclasses import replace
from functools import partial

from pygame import Color, FRect

from game.engine import Decision, Option
from game.games.arkham import events as ev
from game.games.arkham.mythos_forecast import MythosForecast
from game.games.arkham.state import ArkhamState
from game.games.arkham.ui import art, board, forecast, plans, towns
from game.games.arkham.ui.context import ViewContext
from game.games.arkham.ui.ladder import draw_rail
from game.games.arkham.ui.maps import HOME, Maps
from game.games.arkham.ui.moments import SPECTACLES, draw_moment
from game.games.arkham.ui.names import Names
from game.games.arkham.ui.pieces import Pieces
from game.games.arkham.ui.placing import Piece, Placed, place_pieces
from game.games.arkham.ui.planning import Planner
from game.games.arkham.ui.speech import draw_speeches
from game.games.arkham.ui.stories import story_places
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.layout import cut_top
from game.ui.drawing.theme import Colour
from game.ui.table.board_view import BoardView, Sky, uncovered
from game.ui.table.camera import Camera
from game.ui.table.motion import FloatingNumber

_LEGIBLE = 0.22
_DUSK = Sky((150, 154, 176), (185, 205, 235, 44))
_DOOMED = Sky((104, 134, 100), (140, 215, 110, 56))
_WOKEN = Sky((150, 84, 92), (225, 70, 70, 85))


def sky_over(state: ArkhamState) -> Sky:
    if state.waking:
        return _WOKEN
    doom = min(1, state.doom / max(1, state.doom_track))
    murk = round(2 * doom) / 2  # each colour of fog is several large pictures
    return Sky(_blend(_DUSK.light, _DOOMED.light, doom), _blend(_DUSK.haze, _DOOMED.haze, murk))


class TownBoardView(BoardView):
    def __init__(self, maps: Maps) -> None:
        super().__init__(_LEGIBLE)
        self._maps = maps
        self._board = HOME
        self._names = Names()
        self._wanted: str | None = None
        self._looked_at_for: tuple[Decision | None, Option | None] = (None, None)
        self._planner = Planner()
        self._shows_the_forecast = False
        self._placed: dict[Piece, Placed] = {}
        maps.prepare()
        self._has_prepared_the_towns = False

    def follow(self, event: ev.ArkhamEvent, state: ArkhamState) -> None:
        """Turn the view to an event that is about to be played."""
        if isinstance(event, ev.ResourceChanged | ev.CluesTaken):
            icon = art.icon(event.resource if isinstance(event, ev.ResourceChanged) else "clues")
            self.float_number(FloatingNumber(("token", event.seat), event.amount, icon))
        if isinstance(event, ev.TurnBegan) and event.phase == "movement":
            self._look_at(state.sheets[event.seat].space)
        else:
            self._look_at(getattr(event, "space", None))

    def draw(self, canvas: Canvas, box: FRect, context: ViewContext) -> None:
        offered, others = board.space_options(context), context.position.towns()
        self._turn_to_the_decision(context, offered)
        self._look_at(self.newly_focused(canvas))
        if offered:
            box = uncovered(canvas, box)
        draw_rail(canvas, box, context)
        if others:
            towns.draw_tabs(canvas, cut_top(box, towns.HEIGHT), context, self._board, self._go_to)
        with canvas.clipped(box):
            self._draw_board(canvas, box, context, offered)
        if others and not self._has_prepared_the_towns:
            self._has_prepared_the_towns = True
            for town in others:
                self._maps.atlas(town).prepare()

    def _draw_board(
        self, canvas: Canvas, box: FRect, context: ViewContext, offered: board.Offered
    ) -> None:
        camera = self.camera_over(self._maps.laid_out(self._board, context.state, box))
        if self._wanted in camera.atlas.boxes:
            camera.keep_in_sight(camera.atlas.cells[self._wanted])
        self._wanted = None
        draw = partial(self._draw_town, canvas, box, camera, context, offered)
        if isinstance(context.moment.event, SPECTACLES):
            self.draw_under_a_cutscene(canvas, box, camera, context.moment, draw)
        else:
            draw()
        if context.state.spaces:
            (button,) = self.draw_overlay(canvas, camera, buttons=3)
            draw_speeches(canvas, box, context)
            forecast.draw_button(
                canvas, button, self._shows_the_forecast, self._toggle_the_forecast
            )
            draw_moment(canvas, camera, context, self._placed)

    def _draw_town(
        self,
        canvas: Canvas,
        box: FRect,
        camera: Camera,
        context: ViewContext,
        offered: board.Offered,
    ) -> None:
        moment = self.draw_ground(canvas, box, camera, context.moment, sky_over(context.state))
        if not context.state.spaces:
            return
        now = replace(context, moment=moment)
        self._names.lay_out(canvas, camera, now)
        rooms = self._names.rooms
        self._placed = place_pieces(
            now.position, self._forecast(now), camera.atlas, rooms, story_places(now)
        )
        board.draw_worlds(canvas, camera, now)
        board.offer_to_the_arrows(canvas, camera, now, self._placed, self._planner)
        board.draw_spaces(canvas, camera, now, self._placed, self._planner)
        pieces = Pieces(canvas, camera, self.mover, now, self._placed, self._planner)
        pieces.draw_lights()
        plans.draw_plans(canvas, camera, now, rooms)
        plans.draw_claims(canvas, camera, now, self._placed)
        board.draw_hint(canvas, camera, now, offered)
        self._names.draw(canvas, camera, now, offered, self._planner)
        pieces.draw_tokens()

    def _forecast(self, context: ViewContext) -> MythosForecast:
        """Return the forecast if it is wanted. While events play it would only flicker."""
        if self._shows_the_forecast and context.moment.event is None:
            return self._planner.forecast(context)
        return MythosForecast()

    def _toggle_the_forecast(self) -> None:
        self._shows_the_forecast = not self._shows_the_forecast

    def _turn_to_the_decision(self, context: ViewContext, offered: board.Offered) -> None:
        """Show the board of a new decision, once, so that the player may then look at any other."""
        decision, hint = context.moment.decision, context.moment.hint
        if decision is None or (decision, hint) == self._looked_at_for or context.actor is None:
            return
        self._looked_at_for = (decision, hint)
        menu, board_of = context.memory.menu, self._maps.board_of
        space = (context.state.sheets[menu.seat] if menu else context.actor).space
        if offered and board_of(space) not in map(board_of, offered):
            space = next(iter(offered))
        self._look_at(space)
        self._look_at(getattr(hint, "space", None))

    def _look_at(self, space: str | None) -> None:
        if space and (where := self._maps.board_of(space)):
            self._wanted = space
            if not self._maps.is_a_world(where):
                self._board = where

    def _go_to(self, where: str) -> None:
        self._board = where


def _blend(start: Colour, end: Colour, share: float) -> Colour:
    blend = Color(start).lerp(end, share)
    return (blend.r, blend.g, blend.b, blend.a)
