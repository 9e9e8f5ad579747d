import os
import subprocess
import sys

import pytest

from game.boards import ANCHORS, BoardError, Route, Space, load_board

WHITE = '<property name="forward" value="white"/>'
ONE_WAY = '<property name="one_way" type="bool" value="true"/>'
MILL = 'name="mill" type="location" x="128" y="0" width="60" height="100"/>'


def link(points, properties=""):
    return (
        "<!--link-->",
        f'<object id="9" type="link" x="0" y="0"><properties>{properties}</properties>'
        f'<polyline points="{points}"/></object>',
    )


def test_a_map_becomes_spaces_spots_and_routes(hamlet):
    board = load_board(hamlet())
    assert (board.name, board.size) == ("hamlet", (192, 128))
    assert board.spaces == {
        "lane": Space("lane", "street", "hamlet", ("inn",), (("white", "inn"),)),
        "inn": Space("inn", "location", "hamlet", ("lane",), (), ("unstable",)),
        "mill": Space("mill", "location", "hamlet"),
    }
    assert board.spots["inn"].box == (64, 0, 60, 100)
    assert board.routes == (Route("lane", "inn", ((30, 50), (50, 110), (94, 50))),)


def test_moving_the_end_of_a_link_changes_the_graph(hamlet):
    spaces = load_board(hamlet(("20,60 64,0", "20,60 128,0"))).spaces
    assert spaces["lane"].links == ("mill",)
    assert spaces["lane"].arrow("white") == "mill"
    assert spaces["inn"].links == ()


def test_a_point_on_a_shared_edge_is_in_the_space_that_starts_there(hamlet):
    path = hamlet(('x="128" y="0"', 'x="124" y="0"'), ("20,60 64,0", "94,0"))
    assert load_board(path).spaces["lane"].links == ("mill",)


def test_backward_arrows_lead_from_the_last_point_to_the_first(hamlet):
    path = hamlet((WHITE, '<property name="backward" value="white, black"/>'))
    spaces = load_board(path).spaces
    assert spaces["inn"].arrows == (("black", "lane"), ("white", "lane"))
    assert spaces["lane"].arrows == ()


def test_an_empty_arrow_property_gives_no_arrow(hamlet):
    assert load_board(hamlet(('value="white"', 'value=""'))).spaces["lane"].arrows == ()


def test_a_one_way_link_has_no_way_back(hamlet):
    spaces = load_board(hamlet((WHITE, ONE_WAY))).spaces
    assert (spaces["lane"].links, spaces["inn"].links) == (("inn",), ())


def test_a_false_property_is_no_flag(hamlet):
    assert load_board(hamlet(('value="true"', 'value="false"'))).spaces["inn"].flags == ()


def test_missing_anchors_lie_inside_the_rectangle(hamlet):
    anchors = load_board(hamlet()).spots["inn"].anchors
    assert anchors["label"] == (90, 99)
    assert set(anchors) == set(ANCHORS)
    assert len(set(anchors.values())) == 5
    assert all(64 < x < 124 and 0 < y < 100 for x, y in anchors.values())


def test_a_layer_offset_moves_its_objects(hamlet):
    spaces = load_board(hamlet(('name="links"', 'name="links" offsetx="64"'))).spaces
    assert spaces["inn"].arrow("white") == "mill"


def test_hidden_spaces_still_count(hamlet):
    assert len(load_board(hamlet(('name="spaces"', 'name="spaces" visible="0"'))).spaces) == 3


def test_class_is_read_as_type(hamlet):
    assert load_board(hamlet(('type="street"', 'class="street"'))).spaces["lane"].kind == "street"


def test_names_and_paths_may_be_cyrillic(hamlet):
    path = hamlet(('name="mill"', 'name="мельница"'))
    board = load_board(path.rename(path.with_name("хутор.tmx")))
    assert board.spaces["мельница"].board == "хутор"


def test_a_board_needs_no_images_and_prints_nothing(hamlet):
    path = hamlet()
    (path.parent / "ground.png").unlink()
    script = "import sys, pathlib, game.boards as b; b.load_board(pathlib.Path(sys.argv[1]))"
    environment = {key: value for key, value in os.environ.items() if "PYGAME" not in key}
    run = subprocess.run([sys.executable, "-c", script, path], env=environment, capture_output=True)
    assert (run.returncode, run.stdout, run.stderr) == (0, b"", b"")


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (('name="mill"', 'name="inn"'), 'object 3 "inn": has the same name as object 2 "inn"'),
        (('name="mill" ', ""), "object 3: has no name"),
        ((' type="street"', ""), 'object 1 "lane": has no type'),
        ((MILL, 'name="mill" type="location" x="128" y="0"/>'), '"mill": has no area'),
        (('x="128" y="0"', 'x="100" y="0"'), '"mill": overlaps object 2 "inn"'),
        (('x="128" y="0"', 'x="140" y="0"'), '"mill": reaches beyond the map'),
        (('x="128" y="0"', 'x="nan" y="0"'), '"mill": box: 0: Input should be a finite number'),
        ((MILL, MILL[:-2] + "><ellipse/></object>"), "takes a rectangle, not this ellipse"),
        (('type="bool" value="true"', 'value="true"'), '"inn": property "unstable" is not a bool'),
        *[
            (('"unstable" type="bool"', f'"{flag}"'), f'"inn": property "{flag}" is not a bool')
            for flag in ["depot", "aquatic", "offshore"]
        ],
        (("20,60 64,0", "20,60"), r"object 4: its last point \(50, 110\) is in no space"),
        (('x="30" y="50"', 'x="62" y="50"'), r"its first point \(62, 50\) is in no space"),
        (("20,60 64,0", "5,5"), 'object 4: both its ends are in "lane"'),
        ((" 20,60 64,0", ""), "object 4: has fewer than two points"),
        (("<polyline", "<polygon"), "object 4: this layer takes a polyline, not this polygon"),
        (('type="link"', 'type="road"'), 'object 4: its type is "road", not "link"'),
        (('name="links"', 'name="roads"'), 'layer "roads": object 4: move it to layer "links"'),
        (('value="white"', 'value="grey"'), "4: forward: 'grey' is not one of 'white' or 'black'"),
        (('name="forward"', 'name="foward"'), 'object 4: property "foward" means nothing'),
        (
            (WHITE, ONE_WAY + '<property name="backward" value="black"/>'),
            "object 4: is one-way, so its backward arrow follows no link",
        ),
        (link("90,9 9,9"), 'object 9: another link already leads from "inn" to "lane"'),
        (link("9,9 150,9", WHITE), 'the white arrow of "lane" already leads to "inn"'),
        (('name="inn" type="label"', 'name="in" type="label"'), '"in": its name is not that of'),
        (('type="label"', 'type="title"'), 'its type is "title", not one of label, '),
        (("<point/>", ""), "object 5 .*: this layer takes a point, not this rectangle"),
        (
            ("<!--anchor-->", '<object id="9" name="inn" type="label"><point/></object>'),
            'object 9 "inn": is the second "label" anchor',
        ),
        (('name="spaces"', 'name="places"'), 'has no spaces; .* layer named "spaces"'),
    ],
)
def test_a_faulty_board_is_refused_with_file_object_and_cause(hamlet, change, message):
    with pytest.raises(BoardError, match=rf"hamlet\.tmx: .*{message}"):
        load_board(hamlet(change))


def with_danger(attributes, kind="sector"):
    danger = f'<properties><property name="danger" {attributes}/></properties>'
    return MILL, f"{MILL[:-2].replace('location', kind)}>{danger}</object>"


@pytest.mark.parametrize("danger", [1, 2, 3])
def test_a_sector_may_have_a_danger(hamlet, danger):
    spaces = load_board(hamlet(with_danger(f'type="int" value="{danger}"'))).spaces
    assert spaces["mill"] == Space("mill", "sector", "hamlet", danger=danger)


@pytest.mark.parametrize(
    ("attributes", "kind", "message"),
    [
        ('type="int" value="0"', "sector", "is 0; choose 1, 2 or 3, or remove it"),
        ('type="int" value="4"', "sector", "is 4; choose 1, 2 or 3"),
        ('value="2"', "sector", "is not an int"),
        ('type="float" value="2"', "sector", "is not an int"),
        ('type="bool" value="true"', "sector", "is not an int"),
        ('type="int" value="2"', "start", 'only a track.s "sector" .* this is a "start"'),
        ('type="int" value="2"', "street", 'only a track.s "sector" .* this is a "street"'),
    ],
)
def test_a_wrong_or_misplaced_danger_is_refused(hamlet, attributes, kind, message):
    with pytest.raises(BoardError, match=rf'hamlet\.tmx: .*object 3 "mill": .*{message}'):
        load_board(hamlet(with_danger(attributes, kind)))


def with_property(name, value):
    first = '<tileset firstgid="1"'
    return first, f'<properties><property name="{name}" value="{value}"/></properties>{first}'


def with_light(side):
    light = f'<object id="9" x="10" y="20" width="{side}" height="{side}"><ellipse/></object>'
    return "<!--layer-->", f'<objectgroup id="9" name="lights">{light}</objectgroup>'


def test_a_map_that_says_nothing_has_clouds_and_no_lights(hamlet):
    board = load_board(hamlet())
    assert (board.weather, board.lights) == (("clouds",), ())


def test_a_map_with_a_sigil_still_opens(hamlet):
    assert load_board(hamlet(with_property("sigil", "moon"))).spaces == load_board(hamlet()).spaces


def test_a_map_names_its_weather_and_its_lights(hamlet):
    assert load_board(hamlet(with_property("weather", "snow, fog"))).weather == ("fog", "snow")
    assert load_board(hamlet(with_light(256))).lights == ((10, 20, 256, 256),)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (with_property("weather", "frogs"), "weather.*'fog'"),
        (with_light(257), "from 1 to 256 pixels"),
    ],
)
def test_unknown_weather_or_a_vast_light_is_refused(hamlet, change, cause):
    with pytest.raises(BoardError, match=cause):
        load_board(hamlet(change))
