"""The `easy` bot: it wants the right things, and makes a beginner's mistakes."""

from collections.abc import Iterable

from game.engine import Table, replace
from game.games.arkham import questions as qs
from game.games.arkham.bots import weights as w
from game.games.arkham.bots.advice import Advice
from game.games.arkham.bots.normal import NormalBot, question_of
from game.games.arkham.bots.prices import EASY
from game.games.arkham.options import SetSliders, SpendClue, Trade

_NEVER = float("-inf")


class EasyBot(NormalBot):
    """The normal bot with a beginner's mistakes, three of which are in its prices.

    It enters a gate without the clues to seal it, and however hurt it is; and it never prepares
    for the battle.
    """

    prices = EASY

    def advise(self, table: Table, seat: int) -> Iterable[Advice]:
        is_upkeep = isinstance(question_of(table), qs.Upkeep)
        me = self.appraise(table, seat)
        if me.order:
            # A beginner does as he is told, and is told how.
            yield from super().advise(table, seat)
            return
        sliders = me.sheet.sliders
        for advice in super().advise(table, seat):
            match advice.option:
                case SetSliders(stops=stops) if is_upkeep and stops != sliders:
                    # A beginner sets his sliders once, and forgets them.
                    yield replace(advice, score=_NEVER)
                case Trade():
                    # A beginner never trades.
                    yield replace(advice, score=_NEVER)
                case SpendClue():
                    # A beginner spends on a failed roll what he should save for a seal.
                    yield replace(advice, score=advice.score + w.BEGINNERS_STING)
                case _:
                    yield advice
