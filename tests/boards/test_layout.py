import json

import pytest

from game.boards import BoardError, load_layout

HAMLET = {"fileName": "hamlet.tmx", "x": -64, "y": 128, "width": 192, "height": 128}


def test_a_world_places_maps_that_lie_beside_it(hamlet):
    world = hamlet().with_name("shire.world")
    world.write_text(json.dumps({"maps": [HAMLET], "type": "world"}))
    assert load_layout(world) == {world.with_name("hamlet.tmx"): (-64, 128)}


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("{", "Invalid JSON"),
        ("{}", "lists no maps"),
        (json.dumps({"patterns": [{"regexp": ".*"}]}), 'finds its maps by "patterns"'),
        (json.dumps({"maps": [HAMLET, HAMLET]}), 'map "hamlet.tmx": is listed twice'),
        (json.dumps({"maps": [{"fileName": "gone.tmx"}]}), 'map "gone.tmx": there is no such'),
        (json.dumps({"maps": [HAMLET | {"x": "left"}]}), "maps: 0: x: .* valid integer"),
    ],
)
def test_a_faulty_world_is_refused(hamlet, text, message):
    world = hamlet().with_name("shire.world")
    world.write_text(text)
    with pytest.raises(BoardError, match=rf"shire\.world: {message}"):
        load_layout(world)
