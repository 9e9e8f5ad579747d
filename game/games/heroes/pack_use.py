"""Which players' packs a campaign of Hero of Heroes may still draw on."""

from functools import lru_cache
from typing import Any

from game.engine import Event, Setup, replace
from game.games.game import PackUse, States
from game.games.heroes.events import CampaignBegan
from game.games.heroes.rules.table import STATE
from game.games.heroes.state import HeroesState
from game.pack_format import Pack
from game.pack_format.pack import OWNER_MARK


class HeroesPackUse(PackUse):
    def may_yet_use(self, setup: Setup, states: States, pack: Pack) -> bool:
        state = heroes_state(states)
        return not state.sheets or bool(adventures_served_by(pack) & adventures_to_come(state))

    def may_yet_use_missing(self, setup: Setup, states: States, pack_id: str) -> bool:
        state = heroes_state(states)
        return not state.sheets or (bool(adventures_to_come(state)) and is_boxed(state, pack_id))

    def without_idle_cards(self, event: Event[Any]) -> Event[Any]:
        # The box holds every item and companion, even those of other adventures.
        return replace(event, box=()) if type(event) is CampaignBegan else event


def heroes_state(states: States) -> HeroesState:
    state = states[STATE]
    assert isinstance(state, HeroesState)
    return state


def adventures_to_come(state: HeroesState) -> set[str]:
    """Return the campaign's adventures whose tracks have not been laid yet."""
    return set(state.campaign[len(state.results) :]) - {state.adventure}


def is_boxed(state: HeroesState, pack_id: str) -> bool:
    """Return whether a card of this pack lies in the box."""
    return any(card.startswith(pack_id + OWNER_MARK) for card in state.piles["box"])


@lru_cache(maxsize=64)
def adventures_served_by(pack: Pack) -> frozenset[str]:
    """Return the adventures into whose decks the pack puts a card."""
    items = (each for each in pack.sections.get("items", {}).values() if each.get("deck"))
    milestones = pack.sections.get("milestones", {}).values()
    return frozenset(each["adventure"] for each in (*items, *milestones))
