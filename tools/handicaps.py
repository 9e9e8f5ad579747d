"""`normal` bots that each leave one part of Hero of Heroes alone, to show what it is worth."""

from collections.abc import Iterator

from game.engine import Option, Table
from game.games.heroes.bots import Advice, NormalBot, answers
from game.games.heroes.bots.appraisal import Appraisal
from game.games.heroes.bots.easy import always_strikes, ignores_rivals_turns, never_retreats


class _NarrowBot(NormalBot):
    def overlooks(self, me: Appraisal, option: Option) -> bool:
        raise NotImplementedError

    def advise(self, table: Table, seat: int) -> Iterator[Advice]:
        decision, me = table.decision, self.appraise_seat(table, seat)
        assert decision
        options = [each for each in decision.options_of(seat) if not self.overlooks(me, each)]
        return answers.advise(me, decision.question, options)


class PlainFighter(_NarrowBot):
    """It always strikes, and never retreats."""

    def overlooks(self, me: Appraisal, option: Option) -> bool:
        return always_strikes(me, option) or never_retreats(me, option)


class Bystander(_NarrowBot):
    """It never meddles in another's turn, unless it is attacked or hurt there."""

    def overlooks(self, me: Appraisal, option: Option) -> bool:
        return ignores_rivals_turns(me, option)


class _BlindAppraisal(Appraisal):
    def cards_behind(self, space: str) -> tuple[str, ...]:
        return self.state.piles["milestones"].candidates()


class BlindWalker(NormalBot):
    """It values every face-down card alike, as an average card of the deck."""

    appraisal = _BlindAppraisal


HANDICAPS: dict[str, type[NormalBot]] = {
    "plain": PlainFighter,
    "bystander": Bystander,
    "blind": BlindWalker,
}
