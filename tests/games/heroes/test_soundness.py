"""An adventure that cannot be walked or won is refused, with the cause."""

import pytest

from game.games.heroes.cards import soundness
from tests.games.heroes.plain_cards import do, gain, offer, track_of, write

pytestmark = pytest.mark.rule("D7")

RING = {"start": ["a"], "a": ["b"], "b": ["c"], "c": ["start"]}
ITEMS = {"crown": write("items", "crown", type="legendary"), "cage": write("items", "cage")}
TAKE = do("take", item="cage")
LOCKS = {"kind": "locks", "locks": ["chest", "egg"]}
CARRY = {"kind": "carry", "item": "cage"}


def faults(links=RING, pins=None, cards=None, items=ITEMS, **adventure):
    """The dragon is pinned to `a`, unless there are other pins."""
    cards = {"dragon": {"kind": "monster"}, **(cards or {})}
    milestones = {name: write("milestones", name, **fields) for name, fields in cards.items()}
    track = track_of(links, **({"a": "dragon"} if pins is None else pins))
    entry = write("adventures", "first", **adventure)
    return [
        *soundness.faults_of_track(track, entry.goal.kind == "cross"),
        *soundness.faults_of_pins(track, milestones),
        *soundness.faults_of_adventure(entry, items),
        *soundness.faults_of_goal("first", entry, track, milestones),
    ]


def shuffled(earliest=1, latest=1):
    return {"card": "dragon", "earliest": earliest, "latest": latest}


def test_a_goal_may_be_pinned_or_shuffled_in():
    assert faults() == faults(pins={}, shuffled=shuffled()) == []


@pytest.mark.parametrize(
    ("case", "fault"),
    [
        ({"links": {"a": ["b"], "b": ["c"], "c": ["a"]}}, '"start", and has 0'),
        ({"links": RING | {"start2": ["a"]}}, '"start", and has 2'),
        ({"links": RING | {"isle": ["a"]}}, "no way leads from Start to sector 'isle'"),
        ({"links": RING | {"a": ["b", "pit"], "pit": []}}, "from sector 'pit' back to Start"),
        ({"pins": {"a": "dragon", "b": "yeti"}}, "pins 'yeti', which is no Milestone"),
        ({"shuffled": shuffled(5, 4)}, "latest reveal comes before its earliest"),
        ({"prize": "cage"}, "its prize is not a legendary item"),
        ({"pins": {}}, "'dragon' must be a monster that is pinned or shuffled in"),
        ({"cards": {"dragon": {"kind": "lock"}}}, "'dragon' must be a monster"),
    ],
)
def test_each_fault_is_named(case, fault):
    (found,) = faults(**case)
    assert fault in found


def test_a_link_that_goes_both_ways_is_named_at_both_ends():
    assert faults(RING | {"b": ["a", "c"]}) == [
        f"a link of sector {end!r} goes both ways; make it one_way" for end in "ab"
    ]


@pytest.mark.parametrize(
    ("egg", "pinned", "sound"),
    [
        ({"kind": "lock"}, "egg", True),
        ({"kind": "lock"}, "dragon", False),
        ({"kind": "lock", "permanent": True}, "egg", False),
        ({"kind": "trap"}, "egg", False),
    ],
)
def test_every_lock_of_a_run_must_be_on_the_track_and_go_when_opened(egg, pinned, sound):
    cards = {"chest": {"kind": "lock"}, "egg": egg}
    fault = "'egg' must be a pinned or shuffled lock that is not permanent"
    assert faults(pins={"a": "chest", "b": pinned}, cards=cards, goal=LOCKS) == [fault] * (
        not sound
    )


@pytest.mark.parametrize(
    ("keeper", "sound"),
    [
        ({"kind": "monster", "on_defeat": [TAKE, gain(1)]}, True),
        ({"kind": "lock", "success": [TAKE]}, True),
        ({"kind": "location", "offers": [offer("Take", TAKE)]}, True),
        ({"kind": "monster", "on_defeat": [gain(1), TAKE]}, False),
        ({"kind": "monster", "on_defeat": [do("take", item="crown")]}, False),
        ({"kind": "location", "offers": [offer("Take", TAKE), offer("Burn")]}, False),
        ({"kind": "location", "on_arrival": [gain(1)]}, False),
        ({"kind": "trap", "success": [TAKE]}, False),
    ],
)
def test_what_is_to_be_carried_must_be_given_first_and_for_certain(keeper, sound):
    fault = "no pinned or shuffled monster, lock or offer gives 'cage' outright"
    assert faults(pins={"a": "keeper"}, cards={"keeper": keeper}, goal=CARRY) == [fault] * (
        not sound
    )


@pytest.mark.parametrize("deck", ["loot", "curio"])
def test_what_is_to_be_carried_cannot_be_in_a_deck(deck):
    cards = {"keeper": {"kind": "monster", "on_defeat": [TAKE]}}
    items = ITEMS | {"cage": write("items", "cage", deck=deck)}
    assert faults(pins={"a": "keeper"}, cards=cards, items=items, goal=CARRY) == [
        f"'cage' is to be carried home, so it cannot be in the {deck} deck"
    ]


@pytest.mark.parametrize(
    ("seventh", "sound"),
    [
        ({}, True),
        ({"trophy": False}, False),
        ({"types": ["beast"]}, False),
        ({"adventure": "second"}, False),
    ],
)
def test_six_heroes_must_not_be_able_to_share_the_trophies_so_that_nobody_wins(seventh, sound):
    imp = {"kind": "monster", "types": ["spirit"], "trophy": True}
    cards = {"imp": imp | {"copies": 6}, "bogle": imp | {"copies": 1} | seventh}
    fault = "6 such Trophies can be shared so that nobody wins; it takes 7"
    goal = {"kind": "gather", "type": "spirit", "count": 2}
    assert faults(cards=cards, goal=goal) == [fault] * (not sound)
