"""Hero of Heroes by itself."""

from tests.games.heroes import road_invariants as road

pieces_on_the_table = road.pieces_on_the_table


def pieces_in_the_box(game, states):
    return road.pieces_in_the_box(game.rules.box, states)


def faults(game, states):
    return road.faults(game.rules.box, states)


def faults_between_steps(game, states):
    return road.faults_between_steps(game.rules.box, states)
