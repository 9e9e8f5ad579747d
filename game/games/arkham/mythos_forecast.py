"""Where the next Mythos card may open a gate and send each monster, from what everybody knows.

The rules themselves play each card that may come on a copy of the state, as things stand now. What
is written on cards is left out, and a new gate is taken to stay where it opens.
"""

from collections import Counter, defaultdict
from collections.abc import Sequence
from contextlib import suppress
from typing import Any, Literal, cast

from game.engine import Event, Flow, State, Table, Value
from game.games.arkham import events as ev
from game.games.arkham import questions as qs
from game.games.arkham.cards.effects import Effects
from game.games.arkham.cards.mythos import Reshuffle
from game.games.arkham.position import Position
from game.games.arkham.rules.mythos import mythos_phase
from game.games.arkham.rules.table import STATE, ArkhamTable, Awakening, Origin

Outcome = Literal["opens", "surges", "holds", "bursts", "wakes"]


class Omen(Value):
    """What may happen at an unstable location."""

    space: str
    outcome: Outcome
    chance: float


class Step(Value):
    """Where a monster may end up. If a player picks its prey, each choice counts in full."""

    monster: int
    space: str
    chance: float


class MythosForecast(Value):
    omens: tuple[Omen, ...] = ()
    steps: tuple[Step, ...] = ()


def forecast_mythos(position: Position) -> MythosForecast:
    """Return the forecast. Once the Ancient One is awake, no card comes."""
    omens: dict[tuple[str, Outcome], float] = defaultdict(float)
    steps: dict[tuple[int, str], float] = defaultdict(float)
    for card, chance in {} if position.state.waking else next_cards(position).items():
        runs = [_Run(position, card, 0)]
        runs += [_Run(position, card, choice) for choice in range(1, runs[0].choices)]
        if (gate := position.catalogue.mythos[card].gate) and runs[0].outcome:
            omens[gate, runs[0].outcome] += chance
        for step in dict.fromkeys(step for run in runs for step in run.steps.items()):
            steps[step] += chance
    return MythosForecast(
        tuple(Omen(*key, chance) for key, chance in sorted(omens.items())),
        tuple(Step(*key, chance) for key, chance in sorted(steps.items())),
    )


def next_cards(position: Position) -> dict[str, float]:
    """Return each card's chance to be the next that is played, after any reshuffle."""
    cards, pile = position.catalogue.mythos, position.state.piles["mythos"]
    fits = (cards if position.state.round else position.catalogue.openers).__contains__
    everything = list(filter(fits, pile.bag + pile.bottom))
    first = list(filter(fits, pile.bag)) or everything
    playable = Counter(card for card in everything if not isinstance(cards[card], Reshuffle))
    reshuffling = sum(card not in playable for card in first) / max(1, len(first))
    chances = {
        card: first.count(card) / len(first) + reshuffling * copies / playable.total()
        for card, copies in playable.items()
    }
    return {card: chance for card, chance in chances.items() if chance}


class _Run:
    """A stand-in for the engine's table, on which a Mythos phase is played with a given card."""

    def __init__(self, position: Position, card: str, choice: int) -> None:
        """`choice` is the place, among the options, of the prey that is picked."""
        self._position, self._card = position, card
        self._state = position.state.copy()
        self.states: dict[str, State] = {STATE: self._state}
        self.outcome: Outcome | None = None
        self.steps: dict[int, str] = {}
        self.choices = 1
        """The most spaces that a monster had to pick its prey from."""
        try:
            self._play(choice)
        except Awakening:
            if not self.steps and self.outcome in (None, "opens", "bursts"):
                self.outcome = "wakes"

    def _play(self, choice: int) -> None:
        table = ArkhamTable(cast(Table, self), self._position.catalogue, _leave_out)
        flow = mythos_phase(table)
        with suppress(StopIteration):
            decision = next(flow)
            while True:
                options = decision.options
                if not isinstance(decision.question, qs.Prey):
                    options = options[:1]
                self.choices = max(self.choices, len(options))
                decision = flow.send(options[min(choice, len(options) - 1)])

    def emit(self, state: str, event: Event[Any]) -> None:
        event.apply(self._state)
        if isinstance(event, ev.MonsterMoved) and event.monster in self._position.state.monsters:
            self.steps[event.monster] = event.space
        self.outcome = self.outcome or _OUTCOMES.get(type(event))

    def pick(self, stream: str, outcomes: Sequence[object]) -> object:
        gates = self._position.catalogue.gates
        if stream == "gates":
            return min(outcomes, key=lambda marker: len(gates[str(marker)].traits))
        return self._card if stream == "mythos" else outcomes[0]


_OUTCOMES: dict[type, Outcome] = {
    ev.GateOpened: "opens",
    ev.MonstersSurged: "surges",
    ev.SealHeld: "holds",
    ev.SealBurst: "bursts",
}


def _leave_out(table: ArkhamTable, effects: Effects, origin: Origin) -> Flow[None]:
    yield from ()
