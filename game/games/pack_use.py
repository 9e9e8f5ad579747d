"""Which players' packs a game depends on: those that it has used, and those that it still may."""

import re
from collections.abc import Collection, Sequence
from functools import lru_cache

from msgspec.json import encode

from game.engine import Changed, Record, Setup, replace
from game.games.arkham.cards.sections import Cards as TownCards
from game.games.arkham.rules.table import STATE as TOWN
from game.games.arkham.state import ArkhamState
from game.games.game import Game, States
from game.games.heroes.events import CampaignBegan
from game.games.heroes.rules.table import STATE as ROAD
from game.games.heroes.state import HeroesState
from game.games.saga.state import STATE as SAGA
from game.games.saga.state import SagaState
from game.games.saga.trips import KINGDOM
from game.pack_format import Pack
from game.pack_format.pack import OWNER_MARK
from game.saves import Header

_OWNER = re.compile(rb'"([a-z][a-z0-9_]*?)%s' % OWNER_MARK.encode())


def _owner_of(name: str) -> str | None:
    """Return the id of the player's pack that a card or space is from. None for a built-in one."""
    owner, mark, _ = name.partition(OWNER_MARK)
    return owner if mark else None


class UsedPacks:
    """The packs whose cards or spaces have come into play, in a log that grows and is cut back."""

    def __init__(self) -> None:
        self._first_uses: dict[str, int] = {}
        self._length = 0

    def among(self, records: Sequence[Record]) -> set[str]:
        """Return their ids. Only the records that are new since the last time are read."""
        for index in range(self._length, len(records)):
            if type(record := records[index]) is Changed:
                event = record.event
                if type(event) is CampaignBegan:
                    # The box holds every item and companion, even those of other adventures.
                    event = replace(event, box=())
                for owner in set(_OWNER.findall(encode(event))):
                    self._first_uses.setdefault(owner.decode(), index)
        self._length = len(records)
        return set(self._first_uses)

    def forget_after(self, length: int) -> None:
        self._length = min(self._length, length)
        self._first_uses = {name: at for name, at in self._first_uses.items() if at < length}


class PackNeeds:
    """What a save that is being opened cannot do without."""

    def __init__(
        self, header: Header, game: Game, records: Sequence[Record], states: States
    ) -> None:
        self._setup, self._records, self._states = header.setup, records, states
        self._listed = {each.id for each in header.packs}
        self._at_hand = {pack.id: pack for pack in game.added}
        self._built_in = {pack.id for pack in game.built_in}
        self._used = UsedPacks()
        self._known: dict[str, bool] = {}

    def has_used(self, name: str) -> bool:
        return name in self._used.among(self._records)

    def includes(self, name: str) -> bool:
        """Say whether the pack has been used or may yet be. In doubt, it may."""
        if name not in self._known:
            pack = self._at_hand.get(name)
            self._known[name] = (
                name in self._built_in
                or (pack is not None and may_yet_use(self._setup, self._states, pack))
                or (name in self._listed and _may_yet_use_unseen(self._setup, self._states, name))
                or self.has_used(name)
            )
        return self._known[name]

    def covers(self, card: str, unless_from: Collection[str]) -> bool:
        """Say whether the card must be known, and does not merely lie in the box."""
        owner = _owner_of(card)
        return owner is None or (owner not in unless_from and self.includes(owner))


def may_yet_use(setup: Setup, states: States, pack: Pack) -> bool:
    """Say whether the rules may still deal or draw something from the pack."""
    road = _road(states)
    return (
        not _is_dealt(states)
        or (_has_a_night_to_deal(states) and pack.has_any(TownCards.model_fields))
        or (_lends_heroes(setup, states) and pack.has_any(["heroes"]))
        or not _adventures_served_by(pack).isdisjoint(_adventures_to_lay(setup, states))
        or (SAGA in states and _has_heralds(pack) and bool(_adventures_to_come(road)))
    )


def _may_yet_use_unseen(setup: Setup, states: States, name: str) -> bool:
    """Say the same of a pack that is not at hand, and so might hold anything."""
    if not _is_dealt(states) or _has_a_night_to_deal(states) or _lends_heroes(setup, states):
        return True
    if not _adventures_to_lay(setup, states):
        return False
    return SAGA in states or any(_owner_of(card) == name for card in _road(states).piles["box"])


def _road(states: States) -> HeroesState:
    state = states[ROAD]
    assert isinstance(state, HeroesState)
    return state


def _town(states: States) -> ArkhamState | None:
    state = states.get(TOWN)
    return state if isinstance(state, ArkhamState) else None


def _is_dealt(states: States) -> bool:
    town = _town(states)
    return bool(_road(states).sheets or (town and town.sheets))


def _has_a_night_to_deal(states: States) -> bool:
    """Say whether a saga has yet to draw an Ancient One or investigators, or to deal a town."""
    saga, town = states.get(SAGA), _town(states)
    if not isinstance(saga, SagaState) or town is None:
        return False
    return saga.chapter < saga.length - 1 or (saga.is_night and not town.sheets)


def _lends_heroes(setup: Setup, states: States) -> bool:
    """Say whether a visitor to the Kingdom may still be given any hero of any pack."""
    town = _town(states)
    return KINGDOM in setup.options and town is not None and not town.ending


def _adventures_to_come(road: HeroesState) -> set[str]:
    return set(road.campaign[len(road.results) :]) - {road.adventure}


def _adventures_to_lay(setup: Setup, states: States) -> set[str]:
    road, saga = _road(states), states.get(SAGA)
    is_night = saga.is_night if isinstance(saga, SagaState) else _lends_heroes(setup, states)
    has_a_crossing_to_open = _has_a_night_to_deal(states) or (is_night and not road.visiting)
    return _adventures_to_come(road) | ({KINGDOM} if has_a_crossing_to_open else set())


@lru_cache(maxsize=64)
def _adventures_served_by(pack: Pack) -> frozenset[str]:
    """Return the adventures into whose decks the pack puts a card."""
    items = (each for each in pack.sections.get("items", {}).values() if each.get("deck"))
    milestones = pack.sections.get("milestones", {}).values()
    return frozenset(each["adventure"] for each in (*items, *milestones))


@lru_cache(maxsize=64)
def _has_heralds(pack: Pack) -> bool:
    return any(each.get("herald_of") for each in pack.sections.get("milestones", {}).values())
