"""Several people at one screen: whose decision has come up, and whose each press is."""

from dataclasses import replace

from pygame import FRect

from game.engine import Decision, Option, Setup
from game.ui.app import App
from game.ui.drawing import theme
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.layout import around, inset
from game.ui.input.keyboard import Keystroke
from game.ui.keys import PEOPLE, Command
from game.ui.table.question import Question


class HotSeat:
    """Follows the decisions that people face, as play passes among them."""

    def __init__(self, app: App, setup: Setup) -> None:
        self._app = app
        self._decision: Decision | None = None
        self._last_mover: int | None = None
        self._called: int | None = None
        """The seat whose move has just come, so that its player is told so."""
        self.keys: dict[int, Command] = {}
        """The command of each person's own key, by his seat. One person alone needs none."""
        self.seat_the_people(setup)

    def seat_the_people(self, setup: Setup) -> None:
        """Give each person his key. Seats that bear one name are one person's."""
        players = {seat: setup.seats[seat].name.casefold() or seat for seat in setup.people}
        people = list(dict.fromkeys(players.values()))
        keys = {seat: PEOPLE[people.index(player)] for seat, player in players.items()}
        self.keys = keys if len(people) > 1 else {}
        self._app.controllers.share_among(people)

    def follow(self, decision: Decision, is_a_reaction: bool, bots_have_played: bool) -> None:
        """Note the decision on the screen, and call its player if the move has just come to him."""
        if decision is self._decision:
            return
        last = set(self._deciders_keys.values())
        self._decision, self._called = decision, None
        deciders = set(self._deciders_keys.values())
        may_have_changed_hands = last != deciders or (is_a_reaction and len(deciders) > 1)
        self._app.input.presses.begin_a_decision(bool(last and may_have_changed_hands))
        if is_a_reaction:
            return
        mover = decision.seats[0]
        if last and (bots_have_played or mover != self._last_mover):
            self._called = mover
            self._app.play("turn")
        self._last_mover = mover

    def addressed(self, question: Question) -> Question:
        """Return the question with its deciders' keys, and with the call if there is one."""
        call = None if self._called is None else theme.SEAT_COLOURS[self._called]
        return replace(question, call=call, own_keys=self._deciders_keys)

    @property
    def _deciders_keys(self) -> dict[int, Command]:
        seats = self._decision.seats if self._decision else ()
        return {seat: key for seat, key in self.keys.items() if seat in seats}

    def forget(self) -> None:
        """Start afresh, because play has gone back."""
        self._decision = self._called = None

    def note(self, stroke: Keystroke) -> None:
        """Take a decider's own key or a hint as a sign that he is looking. Refuse another's key."""
        if stroke.command in ("hint", *self._deciders_keys.values()):
            self._app.input.presses.unblock()
        elif stroke.command in self.keys.values():
            self._app.input.presses.refuse()

    def admits(self, option: Option) -> bool:
        """Return whether the press in hand may take it: a person's controller answers for him."""
        presser = self._app.input.presser
        if presser is None or presser == self.keys.get(option.seat):
            return True
        if presser not in self._deciders_keys.values():
            self._app.input.presses.refuse()
        return False

    def is_unclaimed(self, pad: int) -> bool:
        """Return whether it is one of several controllers, and nobody has said whose it is."""
        controllers = self._app.controllers
        return bool(self.keys) and len(controllers.known) > 1 and pad not in controllers.holders

    def draw_refusal(self, canvas: Canvas, bar: FRect) -> None:
        """Say, above the bar, why a press has just done nothing."""
        if not self._app.input.presses.is_refusing:
            return
        words = canvas.say("That press did not count: it is somebody else's choice now.")
        size = canvas.measure(words, theme.BODY, bar.width - 40)
        box = around(bar.center, size.x + 24, size.y + 12).move_to(bottomleft=(8, bar.top - 8))
        canvas.cover(box)
        canvas.plate(box, theme.NIGHT, theme.GOLD)
        canvas.write(words, inset(box, 11, 5), theme.BODY, "centre")
