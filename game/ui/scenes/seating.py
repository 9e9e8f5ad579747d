"""The questions, in the middle of a game, about who plays each seat and holds each controller."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial

from game.session import Session
from game.ui.app import App
from game.ui.scenes.controllers import ControllerScene
from game.ui.scenes.players import PlayerScene, SeatsScene
from game.ui.table.hot_seat import HotSeat
from game.ui.table.view import Character
from game.ui.widgets.buttons import Action


@dataclass(frozen=True)
class Seating:
    app: App
    session: Session
    hot_seat: HotSeat
    characters: Callable[[], Sequence[Character]]
    on_change: Action
    """Called once a seat has passed to a person or a bot."""

    def show_the_seats(self) -> None:
        self.app.push(SeatsScene(self.app, self.session, self.characters(), self.ask_who_plays))

    def ask_who_plays(self, seat: int) -> None:
        session, title = self.session, self.characters()[seat].title
        level, hand_over = session.setup.seats[seat].bot, partial(self._hand_over, seat)
        self.app.push(PlayerScene(self.app, title, session.game.bots, level, hand_over))

    def ask_who_holds(self, pad: int) -> None:
        characters = self.characters()
        people = {key: characters[seat] for seat, key in self.hot_seat.keys.items()}
        self.app.push(ControllerScene(self.app, people, pad))

    def _hand_over(self, seat: int, level: str | None) -> None:
        self.session.change_seat(seat, replace(self.session.setup.seats[seat], bot=level))
        self.hot_seat.seat_the_people(self.session.setup)
        self.on_change()
