"""The `normal` bot: it scores every option, and takes the best."""

from collections.abc import Iterable

from game.ai import ScoringBot
from game.engine import Table
from game.games.arkham.bots.acts.values import ActAppraisal, ActOutlook
from game.games.arkham.bots.advice import Advice
from game.games.arkham.bots.answers import score_options
from game.games.arkham.bots.appraisal import Appraisal
from game.games.arkham.bots.obeying import as_agreed
from game.games.arkham.bots.outlook import Outlook
from game.games.arkham.bots.prices import NORMAL, Prices
from game.games.arkham.questions import Question
from game.games.arkham.rules import ArkhamRules
from game.games.arkham.rules.table import STATE
from game.games.arkham.state import ArkhamState


class NormalBot(ScoringBot):
    """Scores each option. The other levels swap in their own prices, outlook or appraisal."""

    prices: Prices = NORMAL
    outlook: type[Outlook] = Outlook
    appraisal: type[Appraisal] = Appraisal

    def advise(self, table: Table, seat: int) -> Iterable[Advice]:
        assert table.decision
        question, options = question_of(table), table.decision.options_of(seat)
        me = self.appraise(table, seat)
        advice = score_options(me, question, options)
        return as_agreed(me, question, advice) if me.has_agreements else advice

    def appraise(self, table: Table, seat: int) -> Appraisal:
        """Return all that the bot knows: the cards, the state, and which seats are people's."""
        assert isinstance(table.rules, ArkhamRules)
        state, rules = state_of(table), table.rules
        is_in_acts = state.showdown and state.battle_round
        outlook = (ActOutlook if is_in_acts else self.outlook)(
            rules.box.catalogue, state, table.setup.people, self.prices, rules.goal
        )
        return (ActAppraisal if is_in_acts else self.appraisal)(outlook, state.sheets[seat])

    def round_of(self, table: Table) -> int:
        return state_of(table).round


def state_of(table: Table) -> ArkhamState:
    state = table.states[STATE]
    assert isinstance(state, ArkhamState)
    return state


def question_of(table: Table) -> Question:
    assert table.decision
    assert isinstance(table.decision.question, Question)
    return table.decision.question
