"""Calling a seat's character by the name that its player typed.

A typed name has no known gender or declension, so it is never changed, and no word agrees with it.
Where grammar is needed, or one person plays several seats, the character's name stands beside it.
"""

from collections.abc import Sequence

from game.engine import Seat
from game.text.grammar import capital
from game.text.language import Language


class Players:
    """Each method takes the words that a seat with no name goes by, and returns them for one."""

    def __init__(self, say: Language, seats: Sequence[Seat] = ()) -> None:
        self._say = say
        self._typed = {n: it.name for n, it in enumerate(seats) if it.name and it.bot is None}

    def subject(self, seat: int, character: str, unnamed: str) -> str:
        """Return the subject of a verb that needs no gender: "Anna", or "Anna the Nurse"."""
        if not self._may_lead(seat):
            return self._after(seat, unnamed)
        if self._is_his_only_seat(seat):
            return self._typed[seat]
        return self._say("{player} the {character}", player=self._typed[seat], character=character)

    def inflected(self, seat: int, character: str, unnamed: str) -> str:
        """Return the words for a place that needs a case or a gender, which `unnamed` has."""
        if not self._may_lead(seat):
            return self._after(seat, unnamed)
        return self._say.within(
            "where the character is {inflected} for case or gender",
            "{player} the {character}",
            player=self._typed[seat],
            character=character,
            inflected=unnamed,
        )

    def declined(self, seat: int, character: str, unnamed: str) -> str:
        """Return the words for a place that needs a case. English has none, so the name will do."""
        if not self._may_lead(seat):
            return self._after(seat, unnamed)
        return self._say.within(
            "in a case, which the {inflected} character can take and the {player} cannot",
            "{subject}",
            subject=self.subject(seat, character, unnamed),
            player=self._typed[seat],
            inflected=unnamed,
        )

    def label(self, seat: int, character: str) -> str:
        """Return the words for a button or a list: "Anna (Nurse)"."""
        if not self._may_lead(seat):
            return self._after(seat, character)
        return f"{self._typed[seat]} ({character})"

    def _is_his_only_seat(self, seat: int) -> bool:
        names = [each.casefold() for each in self._typed.values()]
        return names.count(self._typed[seat].casefold()) == 1

    def _may_lead(self, seat: int) -> bool:
        """Return whether there is a name, and opening a sentence would leave it as it was typed."""
        return seat in self._typed and capital(self._typed[seat]) == self._typed[seat]

    def _after(self, seat: int, words: str) -> str:
        return f"{words} ({self._typed[seat]})" if seat in self._typed else words
