"""What must hold of any game of Pig, the toy game in tests/conformance/third_game."""

from game.games.pig.rules import BEANS


def pieces_in_the_box(game, states):
    return BEANS


def pieces_on_the_table(states):
    state = states["pig"]
    return state.pot + state.hand + sum(state.kept)


def faults(game, states):
    if min(states["pig"].pot, states["pig"].hand) < 0:
        yield "beans are owed"


def faults_between_steps(game, states):
    if states["pig"].hand:
        yield "beans are in a hand between turns"
