"""Which players' packs a table with both games at it may still draw on."""

from functools import lru_cache

from game.engine import Setup
from game.games.arkham.cards.sections import Cards as TownCards
from game.games.arkham.cards.terms import KINGDOM
from game.games.arkham.pack_use import arkham_state, sections_to_draw
from game.games.game import States
from game.games.heroes.pack_use import (
    HeroesPackUse,
    adventures_to_come,
    has_draws_at_any_time,
    heroes_state,
    is_boxed,
    serves,
)
from game.games.saga.state import STATE, SagaState
from game.pack_format import Pack


class JointPackUse(HeroesPackUse):
    """The packs that the Saga, or Arkham Gates with its Kingdom, may still draw on."""

    def may_yet_use(self, setup: Setup, states: States, pack: Pack) -> bool:
        road = heroes_state(states)
        return (
            not _is_dealt(states)
            or (_has_a_night_to_deal(states) and pack.has_any(TownCards.model_fields))
            or pack.has_any(sections_to_draw(states))
            or (_lends_heroes(setup, states) and pack.has_any(["heroes"]))
            or serves(pack, _adventures_to_lay(setup, states))
            or (has_draws_at_any_time(pack) and _has_a_road(setup, states))
            or (STATE in states and _has_heralds(pack) and bool(adventures_to_come(road)))
        )

    def may_yet_use_missing(self, setup: Setup, states: States, pack_id: str) -> bool:
        if not _is_dealt(states) or _has_a_night_to_deal(states) or _lends_heroes(setup, states):
            return True
        if sections_to_draw(states):
            return True
        if not _adventures_to_lay(setup, states):
            return False
        return STATE in states or is_boxed(heroes_state(states), pack_id)


def _is_dealt(states: States) -> bool:
    return bool(heroes_state(states).sheets or arkham_state(states).sheets)


def _has_a_night_to_deal(states: States) -> bool:
    """Return whether a saga has yet to draw an Ancient One or investigators, or to deal a town."""
    saga = states.get(STATE)
    if not isinstance(saga, SagaState):
        return False
    return saga.chapter < saga.length - 1 or (saga.is_night and not arkham_state(states).sheets)


def _lends_heroes(setup: Setup, states: States) -> bool:
    """Return whether a visitor to the Kingdom may still be given any hero of any pack."""
    return KINGDOM in setup.options and not arkham_state(states).ending


def _has_a_road(setup: Setup, states: States) -> bool:
    """Return whether any hero may yet take a turn."""
    is_a_saga_in_play = STATE in states and not heroes_state(states).is_over
    return is_a_saga_in_play or _lends_heroes(setup, states)


def _adventures_to_lay(setup: Setup, states: States) -> set[str]:
    road, saga = heroes_state(states), states.get(STATE)
    is_night = saga.is_night if isinstance(saga, SagaState) else _lends_heroes(setup, states)
    has_a_crossing_to_open = _has_a_night_to_deal(states) or (is_night and not road.visiting)
    return adventures_to_come(road) | ({KINGDOM} if has_a_crossing_to_open else set())


@lru_cache(maxsize=64)
def _has_heralds(pack: Pack) -> bool:
    return any(each.get("herald_of") for each in pack.sections.get("milestones", {}).values())
