"""The tracks of Hero of Heroes: their shape, and that the picture agrees with it."""

from functools import cache
from itertools import combinations, pairwise
from statistics import mean

import pygame
import pytest

from game.boards import load_board, load_tiles
from game.folders import MAPS
from tests.boards.painting import area, footsteps, needs_tiled, paint, pixels_unlike_tileds

# A track: its spaces, its forks, and the steps in its shortest and its longest lap.
SHAPES = {
    "nightingale": (25, 2, 17, 22),
    "kolobok": (27, 3, 17, 23),
    "water_king": (28, 2, 18, 24),
    "firebird": (30, 2, 19, 23),
    "koschei": (32, 3, 20, 26),
}
# A track's pinned cards, each with the picture that stands beside its sector.
PINS = {
    "nightingale": {"bridge_troll": "troll", "wayside_inn": "wayside_inn"},
    "kolobok": {"toll_gate": "toll_bar", "village_fair": "fair"},
    "water_king": {"bog": "bog", "ferryman": "ferry"},
    "firebird": {"garden_warden": "garden_wall", "crossroads_stone": "crossroads_stone"},
    "koschei": {
        "iron_chest": "chest_oak",
        "hare": "hare_white",
        "duck": "duck_in_ice_hole",
        "koschei_himself": "koscheis_castle",
        "kalinov_bridge": "serpent",
    },
}
HAZARDS = {
    "nightingale": "bridge_troll",
    "kolobok": "toll_gate",
    "water_king": "bog",
    "koschei": "kalinov_bridge",
}
STATIONS = ["iron_chest", "hare", "duck", "koschei_himself"]
GAP, MARGIN = 40, 30
every_track = pytest.mark.parametrize("name", SHAPES)
every_picture = pytest.mark.parametrize("name", [*SHAPES, "kingdom"])


@cache
def track(name):
    return load_board(MAPS / "tracks" / f"{name}.tmx")


@cache
def tiles(name):
    return load_tiles(MAPS / "tracks" / f"{name}.tmx")


def boxes(name):
    return {space: pygame.Rect(spot.box) for space, spot in track(name).spots.items()}


def laps(name, walked=()):
    """Every way round, as the spaces stepped on. The last of each is Start."""
    spaces = track(name).spaces
    for ahead in spaces[walked[-1].id if walked else "start"].links:
        assert spaces[ahead] not in walked, f"a loop through {ahead} misses Start"
        way = (*walked, spaces[ahead])
        yield from [way] if ahead == "start" else laps(name, way)


def cards(lap):
    return [space.card for space in lap]


def branches(name, fork):
    """The sectors of each way from a fork, up to where the ways meet."""
    spaces = track(name).spaces
    for ahead in fork.links:
        branch = []
        while sum(ahead in space.links for space in spaces.values()) == 1:
            branch.append(spaces[ahead])
            (ahead,) = spaces[ahead].links
        yield branch


def forks(name):
    return [space for space in track(name).spaces.values() if len(space.links) > 1]


def cut_from(name, image):
    return [tile for tile in tiles(name) if tile.image.stem == image]


def heading(arrow):
    """The sheet holds 32 headings, eight to a row, clockwise from east."""
    left, top, width, height = arrow.source
    assert not any([arrow.flip_x, arrow.flip_y, arrow.flip_diagonal]), "pick a heading, not a flip"
    return pygame.Vector2(1, 0).rotate((top // height * 8 + left // width) * 360 / 32)


@every_track
def test_a_track_is_start_and_its_numbered_sectors(name):
    sectors = {f"s{number:02}": ("sector", (144, 144)) for number in range(1, SHAPES[name][0])}
    found = {id_: (track(name).spaces[id_].kind, box.size) for id_, box in boxes(name).items()}
    assert found == {"start": ("start", (192, 192)), **sectors}
    assert track(name).size == (2048, 1408)


@every_track
def test_a_track_has_its_forks_and_lap_lengths(name):
    lengths = [len(lap) for lap in laps(name)]
    assert (len(forks(name)), min(lengths), max(lengths)) == SHAPES[name][1:]


@every_track
def test_every_sector_is_on_a_lap(name):
    assert {space.id for lap in laps(name) for space in lap} == set(track(name).spaces)


@every_track
def test_a_track_pins_each_of_its_cards_once(name):
    assert sorted(filter(None, cards(track(name).spaces.values()))) == sorted(PINS[name])


@pytest.mark.parametrize(("name", "hazard"), HAZARDS.items())
def test_the_way_round_a_hazard_is_at_least_two_steps_longer(name, hazard):
    risky = [len(lap) for lap in laps(name) if hazard in cards(lap)]
    safe = [len(lap) for lap in laps(name) if hazard not in cards(lap)]
    assert min(safe) >= min(risky) + 2


@every_track
def test_each_fork_sets_a_long_safe_road_against_a_short_dangerous_one(name):
    for fork in forks(name):
        short, *_, long = sorted(branches(name, fork), key=len)
        assert len(short) < len(long), fork.id
        assert min(space.danger for space in short) >= 2, fork.id
        assert max(space.danger for space in short) == 3, fork.id
        assert long[0].danger == 1, fork.id
        assert all(space.danger < 3 for space in long), fork.id


def test_the_kingdoms_road_rises_in_danger():
    dangers = [space.danger for space in track("kingdom").spaces.values() if space.danger]
    assert dangers == sorted(dangers)
    assert set(dangers) == {1, 2, 3}


def test_the_kingdom_is_one_line_of_eight_sectors_with_no_way_out_of_the_last():
    line = ["start", *(f"s{number:02}" for number in range(1, 9))]
    links = {space.id: space.links for space in track("kingdom").spaces.values()}
    assert links == {here: (ahead,) for here, ahead in pairwise(line)} | {"s08": ()}


def test_every_lap_passes_koscheis_locks_and_castle_in_order_and_well_apart():
    for lap in laps("koschei"):
        steps = [cards(lap).index(card) + 1 for card in STATIONS]
        assert all(3 <= after - before <= 7 for before, after in pairwise([0, *steps, len(lap)]))


def test_the_firebirds_warden_is_about_half_way_round_every_lap():
    for lap in laps("firebird"):
        assert 0.4 <= (cards(lap).index("garden_warden") + 1) / len(lap) <= 0.6


@every_picture
def test_sectors_keep_clear_of_each_other_and_of_the_edge(name):
    page = pygame.Rect((0, 0), track(name).size).inflate(-2 * MARGIN, -2 * MARGIN)
    assert [space for space, box in boxes(name).items() if not page.contains(box)] == []
    for (one, a), (other, b) in combinations(boxes(name).items(), 2):
        assert not a.inflate(2 * GAP, 2 * GAP).colliderect(b), (one, other)


@every_picture
def test_tokens_walk_on_the_road_and_through_no_third_sector(name):
    road, sectors = paint(cut_from(name, f"{name}_road"), track(name).size), boxes(name)
    for route in track(name).routes:
        for point, _ in footsteps(route):
            inside = {space for space, box in sectors.items() if box.collidepoint(point)}
            assert inside <= {route.start, route.end}, (route, point)
            assert road.get_at(point).a == 255, (route, point)


@every_picture
def test_a_clearing_lies_under_each_sector(name):
    painted = [area(tile).center for tile in cut_from(name, "clearings")]
    assert sorted(painted) == sorted(box.center for box in boxes(name).values())


@every_picture
@pytest.mark.parametrize("danger", [1, 2, 3])
def test_a_sector_with_no_pinned_card_has_the_rim_of_its_danger(name, danger):
    rims = [area(tile).center for tile in cut_from(name, f"danger_{danger}")]
    marked = [it.id for it in track(name).spaces.values() if it.danger == danger and not it.card]
    assert sorted(rims) == sorted(boxes(name)[space].center for space in marked)


@every_track
def test_a_fork_has_a_signpost_and_its_safe_road_is_far_lighter_than_its_short_cut(name):
    road = paint(cut_from(name, f"{name}_road"), track(name).size)
    routes = {(route.start, route.end): route for route in track(name).routes}

    def lightness(fork, branch):
        steps = [point for point, _ in footsteps(routes[fork.id, branch[0].id])]
        ends = boxes(name)[fork.id], boxes(name)[branch[0].id]
        seen = [it for it in steps if all(it.distance_to(end.center) > end.w / 2 for end in ends)]
        return mean(road.get_at(point).grayscale().r for point in seen)

    for fork in forks(name):
        (post,) = cut_from(name, f"signpost_{name}_{fork.id}")
        assert boxes(name)[fork.id].inflate(3 * GAP, 3 * GAP).colliderect(area(post)), fork.id
        short, *_, long = sorted(branches(name, fork), key=len)
        assert lightness(fork, long) > lightness(fork, short) + 80, fork.id


@every_picture
def test_each_link_has_one_arrow_that_points_its_way(name):
    steps = [(*step, route) for route in track(name).routes for step in footsteps(route)]
    marked = []
    for tile in cut_from(name, "arrows"):
        centre = area(tile).center
        point, along, route = min(steps, key=lambda step: step[0].distance_to(centre))
        assert point.distance_to(centre) < 8, f"the arrow at {centre} is off the road"
        assert heading(tile).dot(along) > 0.95, f"the arrow at {centre} points astray"
        marked.append((route.start, route.end))
    assert sorted(marked) == sorted((route.start, route.end) for route in track(name).routes)


@every_track
def test_a_pinned_card_has_its_landmark_beside_it(name):
    pinned = {space.card: boxes(name)[space.id] for space in track(name).spaces.values()}
    for card, landmark in PINS[name].items():
        (tile,) = cut_from(name, landmark)
        assert pinned[card].inflate(3 * GAP, 3 * GAP).colliderect(area(tile)), card


@every_picture
@needs_tiled
def test_the_loaded_tiles_make_the_picture_that_tiled_makes(name, tmp_path):
    assert pixels_unlike_tileds(MAPS / "tracks" / f"{name}.tmx", tmp_path) == 0
