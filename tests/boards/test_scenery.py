import pytest

from game.boards import BoardError, Tile, load_tiles

CELLS = "1,0,0,0,0,4"
TREE = 7
FLIP_X, FLIP_Y, FLIP_DIAGONAL = 1 << 31, 1 << 30, 1 << 29
ROOFS = '<layer name="roofs" width="3" height="2"><data encoding="csv">0,2,0,0,0,0</data></layer>'


def trees(*attributes, layer=""):
    objects = "".join(f'<object gid="{TREE}" {each}/>' for each in attributes)
    return f'<objectgroup name="trees" {layer}>{objects}</objectgroup>'


def places(path):
    return [tile.at for tile in load_tiles(path)]


def test_each_cell_is_a_piece_of_its_sheet(hamlet):
    path = hamlet()
    sheet = path.with_name("ground.png").resolve()
    assert load_tiles(path) == [
        Tile(sheet, (0, 0, 64, 64), (0, 0)),
        Tile(sheet, (64, 64, 64, 64), (128, 64)),
    ]


def test_margin_and_spacing_are_skipped(hamlet):
    path = hamlet(
        ('columns="2"', 'columns="2" margin="1" spacing="2"'),
        ('width="128" height="128"', 'width="132" height="132"'),
    )
    assert [tile.source for tile in load_tiles(path)] == [(1, 1, 64, 64), (67, 67, 64, 64)]


def test_an_oversized_tile_stands_on_the_bottom_left_of_its_cell(hamlet):
    (tree,) = load_tiles(hamlet((CELLS, f"0,0,0,0,{TREE},0")))
    assert (tree.image.name, tree.source, tree.at) == ("tree.png", (0, 0, 96, 160), (64, -32))


@pytest.mark.parametrize(
    ("bits", "flips", "top"),
    [
        (FLIP_X, (True, False, False), -32),
        (FLIP_Y, (False, True, False), -32),
        (FLIP_X | FLIP_DIAGONAL, (True, False, True), 32),
    ],
)
def test_a_flipped_tile_keeps_its_foot(hamlet, bits, flips, top):
    plain, tree = load_tiles(hamlet((CELLS, f"{TREE},0,0,0,{TREE | bits},0")))
    assert (plain.flip_x, plain.flip_y, plain.flip_diagonal) == (False, False, False)
    assert (tree.flip_x, tree.flip_y, tree.flip_diagonal) == flips
    assert tree.at == (64, top)


def test_layer_and_tileset_offsets_add_up(hamlet):
    path = hamlet(
        ('name="ground" width="3"', 'name="ground" offsetx="5" offsety="7" width="3"'),
        ('columns="2">', 'columns="2"><tileoffset x="-1" y="10"/>'),
    )
    assert places(path) == [(4, 17), (132, 81)]


def test_tile_layers_and_object_layers_keep_the_order_of_the_file(hamlet):
    path = hamlet(("<!--layer-->", trees('x="10" y="170"') + f"<group>{ROOFS}</group>"))
    assert places(path) == [(0, 0), (128, 64), (10, 10), (64, 0)]


@pytest.mark.parametrize(
    ("order", "expected"), [("", [(2, 0), (1, 40)]), ('draworder="index"', [(1, 40), (2, 0)])]
)
def test_tile_objects_are_drawn_top_down_unless_ordered_by_hand(hamlet, order, expected):
    path = hamlet(("<!--layer-->", trees('x="1" y="200"', 'x="2" y="160"', layer=order)))
    assert places(path)[2:] == expected


@pytest.mark.parametrize(
    "hidden",
    [
        ROOFS.replace("<layer", '<layer visible="0"'),
        f'<group visible="0">{ROOFS}</group>',
        trees('x="1" y="1" visible="0"'),
        trees('x="1" y="1"', layer='visible="0"'),
    ],
)
def test_what_is_hidden_is_not_drawn(hamlet, hidden):
    assert places(hamlet(("<!--layer-->", hidden))) == [(0, 0), (128, 64)]


def test_a_missing_image_is_named(hamlet):
    path = hamlet()
    path.with_name("ground.png").unlink()
    with pytest.raises(BoardError, match=r"hamlet\.tmx: the image .*ground\.png is missing"):
        load_tiles(path)
