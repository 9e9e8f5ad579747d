"""The Saga: all that holds of Arkham with its Kingdom, and the order of its chapters."""

from tests.games.arkham import invariants as arkham

faults = arkham.faults
pieces_in_the_box = arkham.pieces_in_the_box
pieces_on_the_table = arkham.pieces_on_the_table
LENGTH = 4
"""A saga is as long as so many other games."""


def picks(seed):
    """Make every fifth saga a long one, and go round the levels."""
    long = {"adventures": "kolobok,firebird,koschei"} if seed % 5 == 4 else {}
    return long | arkham.picks(seed)


def faults_between_steps(game, states):
    yield from arkham.faults_between_steps(game, states)
    saga, heroes = states["saga"], states["heroes"]
    if len(saga.nights) != (saga.chapter - 1) // 2:
        yield "a night has been skipped, or told twice"
    if len(heroes.results) - saga.chapter // 2 not in ((0,) if saga.is_night else (0, 1)):
        yield "an adventure has been skipped, or played twice"
    if heroes.visiting and not saga.is_night:
        yield "the Kingdom is open by day"
