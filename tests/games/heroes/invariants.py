"""Hero of Heroes by itself."""

from game.games.heroes.cards.catalogue import open_box
from tests.games.heroes import road_invariants as road

pieces_on_the_table = road.pieces_on_the_table


def pieces_in_the_box(game, states):
    return road.pieces_in_the_box(game.rules.box, states)


def faults(game, states):
    return road.faults(game.rules.box, states)


def faults_between_steps(game, states):
    return road.faults_between_steps(game.rules.box, states)


def picks(seed):
    """Go round the twists, each in a campaign that ends with its adventure; some have none."""
    twists = open_box().catalogue.twists
    name = [*sorted(twists), None][seed % (len(twists) + 1)]
    if name is None:
        return {"twists": "none"}
    adventures = list(open_box().catalogue.adventures)
    last = adventures.index(twists[name].adventure)
    return {"twists": name, "adventures": ",".join(adventures[max(0, last - 2) : last + 1])}
