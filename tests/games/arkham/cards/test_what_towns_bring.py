"""The investigators, Ancient Ones and cards that come with Dunwich and Innsmouth."""

import pytest

from game.engine import Seat, Setup, SetupError
from game.games import open_game
from game.games.arkham.cards.catalogue import open_box
from game.games.arkham.pack_use import arkham_state
from game.games.arkham.rules.setup import lay_out
from tools import measure_towns

TOWNS = ["dunwich", "innsmouth"]


def brought(section, town):
    entries = getattr(open_box().catalogue, section).items()
    return {name: entry for name, entry in entries if entry.needs == town}


@pytest.mark.parametrize("town", TOWNS)
def test_a_town_brings_four_people_with_stories_two_gods_with_acts_and_twelve_cards(town):
    people = brought("investigators", town)
    assert len(people) == 4
    assert {each.investigator for each in brought("stories", town).values()} == set(people)
    assert [len(each.acts) for each in brought("ancient_ones", town).values()] == [3, 3]
    assert len(brought("cards", town)) == 12


@pytest.mark.parametrize("town", TOWNS)
@pytest.mark.parametrize("options", [(), ("dunwich",), ("innsmouth",)])
def test_they_are_dealt_only_with_their_town(town, options):
    dealt = {card for _, pile in lay_out(open_box(), options, "yig").piles for card in pile}
    own = {*brought("investigators", town), *brought("cards", town)}
    assert own & dealt == (own if town in options else set())


@pytest.mark.parametrize("options", [(), ("dunwich",)])
def test_chance_picks_among_the_ancient_ones_that_are_in_the_box(options):
    game, setup = open_game("arkham"), Setup((Seat(),), options)
    met = {arkham_state(game.deal(setup, seed).states).ancient_one for seed in range(60)}
    assert met == {name for town in (None, *options) for name in brought("ancient_ones", town)}


@pytest.mark.parametrize(
    ("game", "seat_picks", "picks"),
    [
        ("arkham", {"investigator": "diver"}, {}),
        ("arkham", {}, {"ancient_one": "hydra"}),
        ("saga", {"investigator": "diver"}, {}),
    ],
)
def test_a_pick_without_its_town_is_refused_with_the_option_that_it_needs(game, seat_picks, picks):
    seats = (Seat(picks=seat_picks), Seat())
    with pytest.raises(SetupError, match="only with the option 'innsmouth'"):
        open_game(game).deal(Setup(seats, ("dunwich",), picks), 0)
    assert open_game(game).deal(Setup(seats, ("innsmouth",), picks), 0).decision


def test_the_measure_counts_what_happens_in_the_towns(capsys):
    asked = "--options innsmouth --level random --seats 1 --games 1 --ancient-ones hydra"
    measure_towns.main(asked.split())
    lines = capsys.readouterr().out.splitlines()
    assert lines[1].startswith("A boss rises            0.0%")
    assert (lines[-2], lines[-1].split()[0]) == ("Wins by Ancient One", "hydra")


@pytest.mark.parametrize(
    ("asked", "why"),
    [
        ("--options lurker", "name a town"),
        ("--options dunwich --ancient-ones hydra", "not in the box"),
    ],
)
def test_the_measure_refuses_a_table_without_the_town(asked, why, capsys):
    with pytest.raises(SystemExit):
        measure_towns.main(asked.split())
    assert why in capsys.readouterr().err
