"""Which players' packs a campaign of Hero of Heroes may still draw on."""

from functools import lru_cache
from typing import Any

from game.engine import Event, Setup, replace
from game.games.game import PackUse, States
from game.games.heroes.events import CampaignBegan
from game.games.heroes.rules.table import STATE
from game.games.heroes.state import HeroesState
from game.pack_format import Pack
from game.pack_format.model import OWNER_MARK


class HeroesPackUse(PackUse):
    def may_yet_use(self, setup: Setup, states: States, pack: Pack) -> bool:
        state = heroes_state(states)
        return (
            not state.sheets
            or serves(pack, adventures_to_come(state))
            or (has_draws_at_any_time(pack) and not state.is_over)
        )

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


def has_draws_at_any_time(pack: Pack) -> bool:
    """Return whether the pack has cards that are in no deck, and may come in any turn."""
    milestones = pack.sections.get("milestones", {}).values()
    return pack.has_any(("tricks", "talents")) or any(each.get("follows") for each in milestones)


def serves(pack: Pack, adventures: set[str]) -> bool:
    """Return whether a card of the pack could be dealt as one of these adventures opens."""
    served = _adventures_served_by(pack)
    return bool(adventures) and (
        None in served or pack.has_any(("boons",)) or bool(served & adventures)
    )


@lru_cache(maxsize=64)
def _adventures_served_by(pack: Pack) -> frozenset[str | None]:
    """Return the adventures that the pack adds a card or a twist to; None for a common card."""
    items = (each for each in pack.sections.get("items", {}).values() if each.get("deck"))
    others = (
        it for kind in ("milestones", "twists") for it in pack.sections.get(kind, {}).values()
    )
    return frozenset(each.get("adventure") for each in (*items, *others))
