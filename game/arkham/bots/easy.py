"""The `easy` bot: it wants the right things, and makes the mistakes of a first evening."""

from collections.abc import Iterable

from game.arkham.bots import weights as w
from game.arkham.bots.advice import Advice
from game.arkham.bots.appraisal import Appraisal
from game.arkham.bots.lazy import lazy
from game.arkham.bots.normal import NormalBot, question_of
from game.arkham.bots.outlook import Outlook
from game.arkham.options import SetSliders, SpendClue, Trade
from game.engine import Table, replace

_NEVER = float("-inf")


class _Optimism(Outlook):
    @lazy
    def dread(self) -> float:
        """He never expects the battle, and so never prepares for it."""
        return 1 if self.state.waking else 0

    @lazy
    def closing_worth(self) -> float:
        """A gate is there to be shut, whether or not he has the clues to seal it."""
        return max(w.BEGINNERS_CLOSING, self._closing_worth())


class _Beginner(Appraisal):
    def peril(self, chances: tuple[float, ...]) -> float:
        """He walks into an encounter or a gate however hurt he is."""
        return 0


class EasyBot(NormalBot):
    outlook = _Optimism
    appraisal = _Beginner

    def advise(self, table: Table, seat: int) -> Iterable[Advice]:
        topic, sliders = question_of(table).topic, self.appraise(table, seat).sheet.sliders
        for advice in super().advise(table, seat):
            match advice.option:
                case SetSliders(stops=stops) if topic == "upkeep" and stops != sliders:
                    # He sets them once, and forgets them.
                    yield replace(advice, score=_NEVER)
                case Trade():
                    # He plays his own hand.
                    yield replace(advice, score=_NEVER)
                case SpendClue():
                    # A failed roll stings, and the seal is a long way off.
                    yield replace(advice, score=advice.score + w.BEGINNERS_STING)
                case _:
                    yield advice
