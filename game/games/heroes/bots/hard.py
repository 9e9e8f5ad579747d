"""The `hard` bot: it arms for the last adventure, and plays out the moves that may decide it."""

from collections.abc import Sequence

from game import ai
from game.engine import Option, Table, replace
from game.games.heroes import options as op
from game.games.heroes.bots import prospects
from game.games.heroes.bots import weights as w
from game.games.heroes.bots.appraisal import Appraisal
from game.games.heroes.bots.campaign_appraisal import CampaignAppraisal
from game.games.heroes.bots.normal import NormalBot, appraise, state_of
from game.games.heroes.state import Sheet

PLAYOUTS = 30
CONTENDERS = 3
MARGIN = 2.5
"""How far behind the best an option may be, and still be played out."""
_SEARCHED = (op.MoveQuestion, op.AdvanceQuestion, op.ActQuestion)
"""The questions whose options are played out. A fight or a roll is judged by its exact odds."""


class CampaignScoringBot(NormalBot):
    appraisal = CampaignAppraisal


class HardBot(ai.SearchingBot):
    trust = 30
    """The weight of an option's own score: high, since one playout says far less than it does."""

    def __init__(self, seed: int, playouts: int = PLAYOUTS) -> None:
        super().__init__(seed, playouts)
        self._scorer = CampaignScoringBot(seed)
        self._rival = NormalBot(seed)

    def shortlist(self, table: Table, seat: int) -> Sequence[ai.Advice]:
        assert table.decision
        best, *others = self._scorer.rank(table, seat)
        is_open = isinstance(table.decision.question, _SEARCHED) and best.score < w.PRIORITY
        me = appraise(Appraisal, table, seat)
        if not (is_open and me.is_in_the_last_adventure):
            return [best]
        runners = [rival for rival in me.rivals if me.of(rival.seat).is_about_to_win]
        if not (runners or me.is_about_to_win):
            return [best]
        # No reward is worth anything once a rival has won, which a score does not allow for.
        ambushes = [each for each in others if _intercepts(each.option, runners)]
        close = [each for each in others if each.score >= best.score - MARGIN]
        return [
            best,
            *(replace(each, motive="hinder") for each in ambushes),
            *(each for each in close if each not in ambushes),
        ][:CONTENDERS]

    def play_on(self, fork: Table, seat: int, option: Option) -> float:
        """Play the option out to his next turn, and return the worth of his chance to win then."""
        state, win = state_of(fork), appraise(CampaignAppraisal, fork, seat).win
        next_turn = (state.round + 1, state.acting)
        fork.choose(option)
        while fork.decision and (state.round, state.acting) != next_turn:
            asked = fork.decision.seats[0]
            fork.choose((self._scorer if asked == seat else self._rival).decide(fork, asked))
        if fork.outcome:
            return win * (seat in fork.outcome.winners)
        return win * prospects.chance(appraise(Appraisal, fork, seat))


def _intercepts(option: Option, runners: list[Sheet]) -> bool:
    if isinstance(option, op.Walk):
        return any(runner.space == option.space for runner in runners)
    return isinstance(option, op.AttackHero) and any(each.seat == option.target for each in runners)
