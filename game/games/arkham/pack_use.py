"""Which players' packs a game of Arkham Gates may still draw on."""

from game.engine import Setup
from game.games.arkham.cards.stories import SCARS, STORIES
from game.games.arkham.rules.table import STATE
from game.games.arkham.state import ArkhamState
from game.games.game import PackUse, States
from game.pack_format import Pack


class ArkhamPackUse(PackUse):
    """The deal puts all the cards of a game in its piles, but for stories and scars."""

    def may_yet_use(self, setup: Setup, states: States, pack: Pack) -> bool:
        return not arkham_state(states).sheets or pack.has_any(sections_to_draw(states))

    def may_yet_use_missing(self, setup: Setup, states: States, pack_id: str) -> bool:
        return not arkham_state(states).sheets or bool(sections_to_draw(states))


def sections_to_draw(states: States) -> list[str]:
    """Return the sections that lie in no pile, and may yet be drawn from: stories and scars."""
    state = arkham_state(states)
    is_in_time = not (state.waking or state.ending)
    return [each for each in (STORIES, SCARS) if is_in_time and each in state.options]


def arkham_state(states: States) -> ArkhamState:
    state = states[STATE]
    assert isinstance(state, ArkhamState)
    return state
