"""What holds for any extra board: what comes into play, the limits, flyers and vortices."""

import pytest

from game.games.arkham.options import PickSpace
from tests.games.arkham.plain_cards import do, each, when
from tests.games.arkham.staging import Town

BOTH = ["dunwich", "innsmouth"]
PRINTED = [*BOTH, "printed-rules"]
SITES = ("isle", "square", "cave", "lodge", "graveyard", "roadhouse", "unnamable")


@pytest.fixture
def town():
    return Town(options=BOTH)


def monsters_on(town, *spaces):
    return [len(town.kinds_at(space)) for space in spaces]


@pytest.mark.parametrize(
    ("options", "extra"),
    [
        (["lurker", "bursts", "printed-rules"], set()),
        (["innsmouth"], {"innsmouth"}),
        (["dunwich"], {"dunwich", "another_time", "carcosa"}),
    ],
)
def test_a_board_and_its_worlds_are_in_play_only_with_its_option(options, extra):
    def boards(town):
        return {space.board for space in town.state.spaces.values()}

    assert boards(Town(options=options)) ^ boards(Town()) == extra


@pytest.mark.parametrize(
    ("options", "is_dealt"), [(["dunwich"], True), (["innsmouth", "bursts"], False)]
)
def test_so_are_its_cards(options, is_dealt):
    town = Town(options=options)
    effects = [do("terror")]
    written = {
        "mythos": town.write("mythos", "thunder", needs="dunwich"),
        "cup": town.write("monsters", "goat", needs="dunwich"),
        "gates": town.write("gates", "rift", world="carcosa"),
        "encounters": town.write("encounters", "fair", location="carnival", effects=effects),
        "world_encounters": town.write(
            "world_encounters", "king", world="carcosa", effects=effects
        ),
    }
    assert [card in town.state.piles[pile] for pile, card in written.items()] == [is_dealt] * 5


@pytest.mark.rule("G10")
@pytest.mark.parametrize(
    ("options", "limits"),
    [
        (["dunwich"], [8, 8, 7, 7, 6, 6, 5, 5]),
        (["innsmouth"], [8, 8, 7, 7, 6, 6, 5, 5]),
        (BOTH, [9, 9, 8, 8, 7, 7, 6, 6]),
        (["dunwich", "printed-rules"], [8, 8, 7, 7, 6, 6, 5, 5]),
        (PRINTED, [9, 9, 9, 8, 8, 7, 7, 6]),
    ],
)
def test_both_boards_raise_every_row_of_the_gate_limit(options, limits):
    assert [Town(seats, options).position.gate_limit for seats in range(1, 9)] == limits


@pytest.mark.rule("G10")
def test_gates_on_every_board_count_towards_the_raised_limit(town):
    town.open_gates(*SITES)
    town.mythos(gate="hopyard")
    assert town.state.waking is None
    town.mythos(gate="devil_reef")
    assert town.state.waking == "gates"


@pytest.mark.parametrize(
    ("seats", "options", "figures"),
    [
        (5, BOTH, (8, 3, 1)),
        (5, ["innsmouth", "printed-rules"], (8, 3, 2)),
        (1, PRINTED, (4, 7, 1)),
        (5, PRINTED, (7, 4, 1)),
        (6, PRINTED, (8, 3, 2)),
    ],
)
def test_the_printed_handicap_counts_one_seat_fewer_with_both_boards(seats, options, figures):
    town = Town(seats, options)
    town.mythos(gate="woods")
    position = town.position
    assert (
        position.monster_limit,
        position.outskirts_limit,
        *monsters_on(town, "woods"),
    ) == figures


def test_the_handicap_leaves_a_surge_as_large():
    town = Town(3, PRINTED)
    town.open_gates("woods")
    town.mythos(gate="woods")
    assert monsters_on(town, "woods") == [3]


def test_monsters_there_do_not_count_towards_the_limit(town):
    town.crowd(9, at="commons")
    town.mythos(gate="woods")
    assert monsters_on(town, "woods", "outskirts") == [1, 0]


def test_a_full_arkham_keeps_none_from_appearing_there(town):
    town.crowd(4, at="uptown")
    town.mythos(gate="hopyard")
    assert monsters_on(town, "hopyard", "outskirts") == [1, 0]


@pytest.mark.rule("G4")
@pytest.mark.parametrize(
    ("crowd", "surging", "spread"),
    [
        (0, "woods", [2, 1, 0]),
        (0, "hopyard", [1, 2, 0]),
        (5, "woods", [1, 1, 1]),
        (6, "woods", [0, 1, 2]),
        (6, "hopyard", [0, 2, 1]),
    ],
)
def test_a_surge_gives_a_gate_there_its_share_and_no_more(crowd, surging, spread):
    town = Town(3, BOTH)
    town.crowd(crowd, at="uptown")
    town.open_gates("woods", "hopyard")
    town.mythos(gate=surging)
    assert monsters_on(town, "woods", "hopyard", "outskirts") == spread


@pytest.mark.rule("G4")
def test_the_last_room_in_arkham_is_given_out_before_a_surge_from_afar_is_drawn(town):
    town.crowd(3, at="uptown")
    town.open_gates("woods", "isle", "hopyard")
    town.mythos(gate="hopyard")
    assert (town.values(PickSpace), town.state.monsters_drawn) == (["woods", "isle"], 3)
    town.choose(PickSpace, "isle")
    assert monsters_on(town, "woods", "isle", "hopyard", "outskirts") == [0, 1, 1, 1]


@pytest.mark.rule("G4")
def test_a_surge_needs_no_gate_in_arkham(town):
    town.crowd(4, at="uptown")
    town.open_gates("hopyard", "devil_reef")
    town.mythos(gate="hopyard")
    assert monsters_on(town, "hopyard", "devil_reef", "outskirts") == [1, 1, 0]


@pytest.mark.parametrize(
    ("start", "prey", "crowd", "end"),
    [
        ("sky", "commons", 0, "commons"),
        ("devil_reef", "uptown", 3, "sky"),
        ("devil_reef", "uptown", 4, "outskirts"),
        ("hopyard", "blasted_heath", 4, "blasted_heath"),
    ],
)
def test_their_streets_touch_the_sky_where_the_limit_holds(town, start, prey, crowd, end):
    town.crowd(crowd, at="easttown")
    flyer = town.monster("byakhee", at=start, movement="flying", symbol="star")
    town.place(prey)
    town.mythos(white=["star"])
    assert town.state.monsters[flyer].space == end


@pytest.mark.parametrize(("zone", "hurt"), [("town", [4, 4]), ({"town": "dunwich"}, [5, 4])])
def test_what_happens_in_town_happens_there_too(zone, hurt):
    town = Town(2, BOTH)
    town.place("commons", seat=1)
    town.mythos(each(do("lose", stamina=1), zone=zone))
    assert [sheet.stamina for sheet in town.sheets] == hurt


@pytest.mark.rule("G21")
def test_a_closed_gate_takes_its_monsters_from_there_too(town):
    town.monster("zoog", at="commons", symbol="diamond")
    town.open_gate("leng", "woods")
    town.mythos(do("close_gate"))
    assert town.state.monsters == {}


@pytest.mark.parametrize(
    ("start", "colour", "movement", "track"),
    [
        ("backwoods", "black", "normal", "dunwich"),
        ("blasted_heath", "white", "normal", "dunwich"),
        ("commons", "white", "fast", "dunwich"),
        ("backwoods", "white", "fast", "dunwich"),
        ("bus_stop", "black", "normal", "innsmouth"),
        ("devil_reef", "white", "normal", "innsmouth"),
        ("yhanthlei", "black", "normal", "innsmouth"),
    ],
)
def test_a_monster_in_a_vortex_goes_to_the_cup_and_raises_terror_and_the_track(
    town, start, colour, movement, track
):
    town.monster("goat", at=start, movement=movement, copies=1)
    town.mythos(**{colour: ["crescent"]})
    assert (town.state.monsters, "goat" in town.state.piles["cup"]) == ({}, True)
    assert (town.state.terror, town.state.tracks) == (1, {track: 1})


def test_an_investigator_holds_a_monster_back_from_a_vortex(town):
    town.monster(at="commons")
    town.place("commons")
    town.mythos(white=["crescent"])
    assert (town.kinds_at("commons"), town.state.tracks) == (["ghoul"], {})


@pytest.mark.parametrize(("amount", "tracks"), [(2, {"innsmouth": 4}), (-5, {})])
def test_a_card_moves_a_towns_track_but_not_below_nothing(town, amount, tracks):
    town.track("innsmouth", 2)
    town.mythos(do("town_track", town="innsmouth", amount=amount))
    assert town.state.tracks == tracks


def test_a_card_can_ask_after_a_track_and_martial_law(town):
    town.track("dunwich", 2)
    asked = [when("town_track", town="dunwich", at_least=n) for n in (2, 3)]
    asked += [when("martial_law", town="innsmouth")]
    branches = [do("branch", when=each, then=[do("terror")]) for each in asked]
    town.mythos(*branches)
    assert town.state.terror == 1
    town.mythos(do("doom", amount=6), *branches)
    assert town.state.terror == 3
