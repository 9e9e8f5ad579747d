"""Arkham Gates, and the heroes of its Kingdom. Each game's laws hold once it has been dealt."""

from game.games.arkham.cards.ladder import LEVELS
from tests.games.arkham import town_invariants as town
from tests.games.heroes import road_invariants as road


def picks(seed):
    """Go round the levels. There are 7 of them and 8 seat counts, so each meets each."""
    return {"difficulty": str(LEVELS[(seed + 2) % len(LEVELS)])}


def _dealt(game, states):
    if states["arkham"].sheets:
        yield town, game.rules.town.box
    if states["heroes"].sheets:
        yield road, game.rules.road.box


def pieces_in_the_box(game, states):
    extras = {town: (), road: (("kingdom",),)}
    return [
        laws.pieces_in_the_box(box, states, *extras[laws]) for laws, box in _dealt(game, states)
    ]


def pieces_on_the_table(states):
    dealt = [(town, states["arkham"]), (road, states["heroes"])]
    return [laws.pieces_on_the_table(states) for laws, state in dealt if state.sheets]


def faults(game, states):
    for laws, box in _dealt(game, states):
        yield from laws.faults(box, states)


def faults_between_steps(game, states):
    for laws, box in _dealt(game, states):
        yield from laws.faults_between_steps(box, states)
    state, heroes = states["arkham"], states["heroes"]
    if heroes.visiting:
        there = [each.seat for each in state.sheets if state.world_of(each.space) == "kingdom"]
        expected = [] if state.waking or state.ending else there
        if [hero.seat for hero in heroes.present()] != expected:
            yield "the heroes on the road are not those of the Kingdom's visitors"
