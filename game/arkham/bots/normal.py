"""The `normal` bot: it scores every option, and takes the best."""

from game.arkham.bots.advice import Advice
from game.arkham.bots.answers import ADVISERS
from game.arkham.bots.appraisal import Appraisal
from game.arkham.bots.outlook import Outlook
from game.arkham.options import Question
from game.arkham.rules import ArkhamRules
from game.arkham.rules.table import STATE
from game.arkham.state import ArkhamState
from game.engine import Option, SeededChance, Table


class NormalBot:
    def __init__(self, seed: int) -> None:
        self._whim = SeededChance(seed)

    def decide(self, table: Table, seat: int) -> Option:
        return self.rank(table, seat)[0].option

    def rank(self, table: Table, seat: int) -> list[Advice]:
        """All the seat's options, best first. The bot's own seed only settles ties."""
        assert table.decision
        question = table.decision.question
        assert isinstance(question, Question)
        outlook = _outlook(table)
        me = Appraisal(outlook, outlook.state.sheets[seat])
        advice = list(ADVISERS[question.topic](me, question, table.decision.options_of(seat)))
        cut = self._whim.pick(f"normal bot {seat}", outlook.state.round, range(len(advice)))
        return sorted(advice[cut:] + advice[:cut], key=lambda each: -each.score)


def _outlook(table: Table) -> Outlook:
    """All that the bot knows: the cards, the state, and which seats are people's."""
    state = table.states[STATE]
    assert isinstance(state, ArkhamState)
    assert isinstance(table.rules, ArkhamRules)
    return Outlook(table.rules.box.catalogue, state, table.setup.people)
