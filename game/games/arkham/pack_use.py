"""Which players' packs a game of Arkham Gates may still draw on."""

from game.engine import Setup
from game.games.arkham.rules.table import STATE
from game.games.arkham.state import ArkhamState
from game.games.game import PackUse, States
from game.pack_format import Pack


class ArkhamPackUse(PackUse):
    """The deal puts all the cards of a game in its piles, and no more come after it."""

    def may_yet_use(self, setup: Setup, states: States, pack: Pack) -> bool:
        return not arkham_state(states).sheets

    def may_yet_use_missing(self, setup: Setup, states: States, pack_id: str) -> bool:
        return not arkham_state(states).sheets


def arkham_state(states: States) -> ArkhamState:
    state = states[STATE]
    assert isinstance(state, ArkhamState)
    return state
