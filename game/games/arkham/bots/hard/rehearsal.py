"""Playing a move through on forks, to see what its monsters really cost.

A plan judges each fight as if he came to it fresh, and the errand as if he arrived unhurt. On a
fork the wounds add up, clues and cards are spent, and he reaches the gate with what is left.
"""

from collections import Counter
from collections.abc import Hashable, Mapping, Sequence

from game import ai
from game.ai.lazy import lazy
from game.engine import Changed, Option, Outcome, SeededChance, State, Table, replace
from game.games.arkham import questions as qs
from game.games.arkham.bots import weights as w
from game.games.arkham.bots.errands import Errands
from game.games.arkham.bots.fights import Duel
from game.games.arkham.bots.hard import guesses
from game.games.arkham.bots.normal import NormalBot, question_of, state_of
from game.games.arkham.bots.plans import Planner
from game.games.arkham.cards.terms import RESOURCES
from game.games.arkham.events import CluesTaken, EnteredWorld
from game.games.arkham.options import Drive, Pass, Walk
from game.games.arkham.rules import ArkhamRules
from game.games.arkham.rules.table import STATE
from game.games.arkham.state import ArkhamState, Sheet

_ABSENCES = {"jailed": w.ARRESTED, "lost": w.LOST, "devoured": w.DEVOURED}


class _OneMove(ArkhamRules):
    """Rules under which the game is over once one investigator has made his move."""

    def __init__(self, rules: ArkhamRules, seat: int) -> None:
        super().__init__(rules.box, goal=rules.goal)
        self._step = "movement", seat

    def outcome(self, states: Mapping[str, State]) -> Outcome | None:
        state = states[STATE]
        assert isinstance(state, ArkhamState)
        goes_on = (state.phase, state.acting) == self._step and not state.ending
        return None if goes_on else Outcome("moved", ())


class Rehearsal(ai.SearchingBot):
    """A search of one move. It caches its answers, as the dice bring up the same few questions."""

    trust = guesses.TRUST_IN_A_PLAN

    def __init__(self, judge: NormalBot, playouts: int, table: Table, seat: int) -> None:
        super().__init__(judge.seed, playouts)
        assert isinstance(table.rules, ArkhamRules)
        self._rules = _OneMove(table.rules, seat)
        self._judge = judge
        self._me = judge.appraise(table, seat)
        self._ranking = judge.rank(table, seat)
        self._answers: dict[Hashable, Option] = {}
        self._prospects: dict[Hashable, float] = {}

    def pick(self, table: Table, seat: int) -> ai.Advice:
        best, *others = self.shortlist(table, seat)
        if not others:
            return best
        return super().pick(Table.at(self._rules, table.bookmark(), SeededChance(self.seed)), seat)

    def shortlist(self, table: Table, seat: int) -> Sequence[ai.Advice]:
        """Return the best plans, down to the first that meets no monster and so holds no risk."""
        best = self._ranking[0]
        if not self.playouts or not isinstance(best.option, Walk | Drive | Pass):
            return [best]
        found: list[ai.Advice] = []
        for advice in self._ranking:
            if advice.score < best.score - guesses.DOUBT or len(found) == guesses.PLANS_REHEARSED:
                break
            if isinstance(advice.option, Walk | Drive | Pass):
                found.append(advice)
                if not self._meets_monsters(advice.option):
                    break
        return found

    def play_on(self, fork: Table, seat: int, option: Option) -> float:
        if not self._meets_monsters(option):
            return next(each.score for each in self._ranking if each.option == option)
        start = len(fork.records)
        fork.choose(option)
        while fork.decision:
            fork.choose(self._answer(fork))
        # The errand has counted what he finds at the end of the way.
        state = self._me.state.copy()
        for record in fork.records[start:]:
            if type(record) is Changed:
                if isinstance(record.event, CluesTaken | EnteredWorld):
                    break
                record.event.apply(state)
        return self._gains(state) + self._prospect(state.sheets[seat])

    def _meets_monsters(self, option: Option) -> bool:
        way = option.path if isinstance(option, Walk) else ()
        way = (option.space,) if isinstance(option, Drive) else way
        return not self._monster_spaces.isdisjoint((self._me.sheet.space, *way))

    def _answer(self, fork: Table) -> Option:
        assert fork.decision
        seat, question, state = fork.decision.seats[0], question_of(fork), state_of(fork)
        if isinstance(question, qs.Move | qs.Linger):
            return Pass(seat)
        sheet, roll = state.sheets[seat], state.check
        dice = roll and (roll.kind, roll.cause, roll.successes, len(roll.dice))
        key = question.topic, tuple(fork.decision.options), _sheet_key(sheet), dice, state.combat
        if key not in self._answers:
            self._answers[key] = self._judge.decide(fork, seat)
        return self._answers[key]

    def _gains(self, state: ArkhamState) -> float:
        me = self._me
        before, after = me.sheet, state.sheets[me.sheet.seat]
        worth = me.board.doom(state.doom - me.state.doom) if state.doom != me.state.doom else 0
        for resource in RESOURCES:
            floor = 1 if resource in ("sanity", "stamina") else 0
            now = max(floor, getattr(after, resource))
            worth += me.resources.change(resource, now - getattr(before, resource))
        if after.cards != before.cards:
            had, has = Counter(before.cards), Counter(after.cards)
            share = 1 if after.falls > before.falls else w.HOARDING
            worth += sum(map(me.cards.gaining, (has - had).elements()))
            worth -= share * sum(map(me.cards.keeping, (had - has).elements()))
        for number, monster in me.state.monsters.items():
            if number not in state.monsters:
                worth += self._prize(monster.kind, monster.space)
        return worth

    def _prize(self, kind: str, space: str) -> float:
        if (kind, space) not in self._prospects:
            self._prospects[kind, space] = Duel(self._me, kind, space).bounty
        return self._prospects[kind, space]

    def _prospect(self, sheet: Sheet) -> float:
        """Return the worth of the errand where he has ended up, and of the next."""
        key = _sheet_key(sheet), sheet.falls
        if key not in self._prospects:
            self._prospects[key] = self._judge_prospect(sheet)
        return self._prospects[key]

    def _judge_prospect(self, sheet: Sheet) -> float:
        me, planner, space = self._me, self._planner, sheet.space
        if sheet.falls > me.sheet.falls or space not in planner.errands:
            onward = (
                planner.next_errand(space, sheet.money).worth if space in planner.errands else 0
            )
            return onward - (_ABSENCES[sheet.absence] if sheet.absence else me.prices.collapse)
        errand = planner.errands[space]
        if space in me.state.gates:
            errand = Errands(me.of(sheet)).gate(space)
        worth = errand.worth + planner.guarding(space) - planner.left_to_others(space)
        errand = replace(errand, worth=worth)
        return planner.followed_up(errand, space, sheet.money).worth

    @lazy
    def _planner(self) -> Planner:
        return Planner(self._me)

    @lazy
    def _monster_spaces(self) -> set[str]:
        return {monster.space for monster in self._me.state.monsters.values()}


def _sheet_key(sheet: Sheet) -> Hashable:
    vitals = sheet.sanity, sheet.stamina
    return sheet.space, vitals, sheet.clues, sheet.money, sheet.cards, sheet.exhausted
