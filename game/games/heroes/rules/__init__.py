"""The rules of Hero of Heroes, a topic to a file. docs/heroes-rules.md has them as players read."""

from collections.abc import Mapping
from types import MappingProxyType

from game.engine import Flow, Outcome, Setup, State, Table
from game.games.heroes.cards.catalogue import Box
from game.games.heroes.events import AdventureEnded, HeroesEvent
from game.games.heroes.options import HeroesOption
from game.games.heroes.rules import campaign
from game.games.heroes.rules.effects import resolve
from game.games.heroes.rules.table import STATE, AdventureWon, HeroesTable
from game.games.heroes.rules.trade import visit_the_stall
from game.games.heroes.rules.turn import take_turn
from game.games.heroes.state import HeroesState


class HeroesRules:
    events = MappingProxyType({STATE: HeroesEvent})
    options = MappingProxyType({HeroesOption.game: HeroesOption})

    def __init__(self, box: Box) -> None:
        self.box = box

    def blank_states(self) -> dict[str, State]:
        return {STATE: HeroesState()}

    def outcome(self, states: Mapping[str, State]) -> Outcome | None:
        """Return the last adventure's result, or None until it is over."""
        state = states[STATE]
        assert isinstance(state, HeroesState)
        return (
            Outcome(state.results[-1].ending, (state.results[-1].winner,))
            if state.is_over
            else None
        )

    def seat(self, table: Table) -> HeroesTable:
        return HeroesTable(table, self.box.catalogue, resolve)

    def step(self, table: Table) -> Flow[None]:
        heroes = self.seat(table)
        try:
            yield from self.play_part(heroes, table.setup)
        except AdventureWon as won:
            heroes.emit(AdventureEnded(won.seat, won.ending))

    def play_part(self, table: HeroesTable, setup: Setup) -> Flow[None]:
        state = table.state
        match state.phase:
            case "setup":
                campaign.begin_campaign(table, self.box, setup)
            case "opening":
                yield from campaign.open_adventure(table, self.box, setup)
            case "turn":
                yield from take_turn(table, state.sheets[state.acting])
                yield from campaign.pass_the_turn(table)
            case "closing":
                campaign.close_adventure(table)
                campaign.open_trade(table)
            case "trade":
                yield from visit_the_stall(table, state.sheets[state.acting])
