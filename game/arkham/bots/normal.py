"""The `normal` bot: it scores every option, and takes the best."""

from collections.abc import Iterable

from game.ai import ScoringBot
from game.arkham.bots.advice import Advice
from game.arkham.bots.answers import ADVISERS
from game.arkham.bots.appraisal import Appraisal
from game.arkham.bots.outlook import Outlook
from game.arkham.options import Question
from game.arkham.rules import ArkhamRules
from game.arkham.rules.table import STATE
from game.arkham.state import ArkhamState
from game.engine import Table


class NormalBot(ScoringBot):
    def advise(self, table: Table, seat: int) -> Iterable[Advice]:
        assert table.decision
        question = table.decision.question
        assert isinstance(question, Question)
        outlook = _outlook(table)
        me = Appraisal(outlook, outlook.state.sheets[seat])
        return ADVISERS[question.topic](me, question, table.decision.options_of(seat))

    def round_of(self, table: Table) -> int:
        return _state(table).round


def _state(table: Table) -> ArkhamState:
    state = table.states[STATE]
    assert isinstance(state, ArkhamState)
    return state


def _outlook(table: Table) -> Outlook:
    """All that the bot knows: the cards, the state, and which seats are people's."""
    assert isinstance(table.rules, ArkhamRules)
    return Outlook(table.rules.box.catalogue, _state(table), table.setup.people)
