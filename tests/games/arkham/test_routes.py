"""The ways through town that a player is offered."""

from game.games.arkham.routes import distances, walks


def test_of_the_ways_with_the_fewest_monsters_he_takes_the_shortest(town):
    assert walks(town.position, "uptown", 4)["french_hill"] == (0, ("southside", "french_hill"))
    town.monster(at="southside")
    assert walks(town.position, "uptown", 4)["french_hill"] == (0, ("university", "french_hill"))


def test_he_goes_the_long_way_round_a_monster_only_if_he_has_the_points(town):
    town.monster(at="merchant")
    short = ("merchant", "downtown")
    long = ("french_hill", "rivertown", "easttown", "downtown")
    assert walks(town.position, "university", 3)["downtown"] == (1, short)
    assert walks(town.position, "university", 4)["downtown"] == (0, long)


def test_a_long_way_round_does_not_hide_what_lies_beyond_the_short_way(town):
    town.monster(at="merchant")
    assert walks(town.position, "university", 4)["bank"] == (1, ("merchant", "downtown", "bank"))


def test_a_way_may_start_or_end_at_a_gate_but_never_passes_one(town):
    town.open_gates("library", "university")
    assert walks(town.position, "library", 3) == {"university": (0, ("university",))}


def test_distance_is_counted_in_links_whatever_is_in_the_way(town):
    town.open_gates("university")
    away = distances(town.state, "library")
    assert (away["library"], away["uptown"], away["bank"], len(away)) == (0, 2, 4, 9 + 26)
