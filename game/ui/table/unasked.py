"""The answers that are given for people without a prompt."""

from collections.abc import Callable

from game.engine import Decision, Option


class Unasked:
    def __init__(self, his_own: Decision | None) -> None:
        """Begin at a decision that a person has loaded or gone back to, and so is his to make."""
        self._routine: tuple[Decision | None, Option | None] = (his_own, None)
        self._wishes: list[Option] = []

    def leave_to_him(self, decision: Decision) -> None:
        self._routine = (decision, None)

    def routine(self, decision: Decision, find: Callable[[], Option | None]) -> Option | None:
        """Return a decision's routine answer, which is looked for only once."""
        if self._routine[0] is not decision:
            self._routine = (decision, find())
        return self._routine[1]

    def wish(self, option: Option) -> None:
        """Keep an option until the rules offer it, in place of that seat's last wish."""
        self._wishes = [*(each for each in self._wishes if each.seat != option.seat), option]

    def take_wish(self, decision: Decision) -> Option | None:
        """Return a wish that this decision allows, and forget it."""
        wish = next(filter(decision.allows, self._wishes), None)
        if wish:
            self._wishes.remove(wish)
        return wish
