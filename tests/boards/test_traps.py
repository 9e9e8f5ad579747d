"""Everything that pytmx crashes on or silently misreads is refused by name."""

import base64
import gzip
import struct
import zlib

import pytest

from game.boards import BoardError, load_board, load_tiles

CSV = '<data encoding="csv">1,0,0,0,0,4</data>'
UNSTABLE = 'name="unstable" type="bool" value="true"'
GROUND = 'name="ground" width="3"'


def layer(xml):
    return "<!--layer-->", xml


def prop(xml):
    return layer(f'<objectgroup name="props">{xml}</objectgroup>')


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (("</map>", ""), "is not a well-formed Tiled file"),
        (('infinite="0"', 'infinite="1"'), "is an infinite map; untick Infinite"),
        (("orthogonal", "isometric"), "its orientation is isometric; choose orthogonal"),
        (("right-down", "left-up"), "its renderorder is left-up; choose right-down"),
        (('right-down" width="3"', 'right-down" width="0"'), "width: .* greater than 0"),
        ((CSV, '<data encoding="base64" compression="zstd">AA==</data>'), "zstd; choose CSV"),
        ((CSV, '<data><tile gid="1"/></data>'), 'layer "ground": .* stored as XML; choose CSV'),
        ((CSV, ""), 'layer "ground": has no tile data'),
        (("1,0,0,0,0,4", "1,0,0,0,0"), 'layer "ground": has 5 cells .* the map is 3 by 2'),
        (("1,0,0,0,0,4", "1,0,0,0,0,4,1"), 'layer "ground": has 7 cells'),
        (("1,0,0,0,0,4", "1,0,0,0,0,6"), 'layer "ground": tile 6 is in none of the'),
        (("1,0,0,0,0,4", "1,0,0,0,0,x"), "holds a value that cannot be read: .*'x'"),
        ((GROUND, GROUND + ' opacity="2"'), 'layer "ground": opacity: .* less than or equal to 1'),
        ((GROUND, GROUND + ' tintcolor="#ff0000"'), "its tintcolor would not be drawn"),
        ((GROUND, GROUND + ' parallaxx="2"'), "its parallaxx would not be drawn"),
        ((GROUND, GROUND + ' offsetx="0.5"'), 'layer "ground": .* not a whole number of pixels'),
        (
            layer(f'<group name="all" offsety="8"><layer>{CSV}</layer></group>'),
            'group "all": has an offset',
        ),
        (layer('<imagelayer name="sky"/>'), 'layer "sky": is an image layer'),
        (('id="3" name="mill"', 'id="2" name="mill"'), '"mill": another object has this id'),
        (('name="mill"', 'template="mill.tx"'), "object 3: comes from a template; choose Detach"),
        (('type="link"', 'type="link" rotation="90"'), "object 4: is rotated"),
        (prop('<object id="9" gid="99"/>'), "object 9: tile 99 is in none of the"),
        (
            prop('<object id="9" gid="7" width="9000" height="80"/>'),
            "object 9: width: .* less than or equal to 4096",
        ),
        (prop('<object id="9" gid="7" rotation="nan"/>'), "object 9: rotation: .* finite"),
        (prop('<object id="9" template="lost.tx"/>'), 'object 9: template "lost.tx": cannot be'),
        ((UNSTABLE, 'name="lamp" type="class"'), '"inn": property "lamp" is a class; use plain'),
        ((UNSTABLE, 'name="lamps" type="list"'), '"inn": property "lamps" is a list'),
        ((UNSTABLE, 'name="lit" type="bool" value="?"'), '"lit" is a bool, but neither true'),
        (
            (UNSTABLE, 'name="door" type="object" value="77"'),
            '"inn": property "door" points at object 77, which does not exist',
        ),
        *(
            ((UNSTABLE, f'name="{name}" value="1"'), f'"inn": property "{name}" has the name of')
            for name in ["name", "type", "id", "x", "width", "visible"]
        ),
        (("ground.tsx", "lost.tsx"), 'tileset "lost.tsx": cannot be read'),
        (("ground.tsx", "ground.json"), 'tileset "ground.json": is not a .tsx file'),
        (('columns="2">', 'columns="2"'), 'tileset "ground.tsx": is not a well-formed'),
        ((' width="128"', ""), r'"ground.tsx": the image .*ground\.png is not a PNG'),
        (('name="props"', 'name="props" objectalignment="top"'), "has its own Object Alignment"),
        (('name="props"', 'name="props" tilerendersize="grid"'), "scales its tiles to the grid"),
    ],
)
@pytest.mark.parametrize("load", [load_board, load_tiles])
def test_a_trap_is_refused_by_name(hamlet, load, change, message):
    with pytest.raises(BoardError, match=rf"hamlet\.tmx: .*{message}"):
        load(hamlet(change))


def test_a_missing_map_is_named(tmp_path):
    with pytest.raises(BoardError, match=r"nowhere\.tmx: cannot be read"):
        load_board(tmp_path / "nowhere.tmx")


def test_a_tileset_is_not_a_map(hamlet):
    with pytest.raises(BoardError, match=r"ground\.tsx: holds a <tileset>, not a <map>"):
        load_board(hamlet().with_name("ground.tsx"))


@pytest.mark.parametrize(
    "change",
    [
        (UNSTABLE, UNSTABLE + '/><property name="door" type="object" value="1"'),
        ('name="spaces"', 'name="spaces" opacity="0.5"'),
        prop('<object id="9" name="a note" width="9" height="9"><ellipse/></object>'),
        prop('<object id="9" rotation="30"><polygon points="0,0 9,0 0,9"/></object>'),
        prop('<object id="9" rotation="30"><text>Mend the roof</text></object>'),
        ("<!--link-->", '<object id="9" x="5" y="5"><text>A short cut here?</text></object>'),
        prop('<object><properties><property name="type" type="class"/></properties></object>'),
        layer('<objectgroup name="notes" offsetx="0.5"><object id="9"/></objectgroup>'),
        layer('<imagelayer name="sketch" visible="0"><image source="lost.jpg"/></imagelayer>'),
        layer(f'<layer name="draft" visible="0" tintcolor="#ff0000" offsetx="0.5">{CSV}</layer>'),
        layer('<group visible="0" offsetx="8"><imagelayer name="sketch"/></group>'),
        prop('<object id="9" gid="99" visible="0"/>'),
        ("</tile>", '<properties><property name="name" value="oak"/></properties></tile>'),
        ("</tile>", '<animation><frame tileid="2" duration="9"/></animation></tile>'),
    ],
)
def test_what_does_no_harm_is_accepted(hamlet, change):
    plain = load_board(hamlet()), load_tiles(hamlet())
    assert (load_board(hamlet(change)), load_tiles(hamlet(change))) == plain
    assert load_board(hamlet(change), scenery=False) == plain[0]


@pytest.mark.parametrize(
    ("compression", "pack"), [("", bytes), ("zlib", zlib.compress), ("gzip", gzip.compress)]
)
def test_base64_reads_as_csv_does(hamlet, compression, pack):
    text = base64.b64encode(pack(struct.pack("<6L", 1, 0, 0, 0, 0, 4))).decode()
    packed = f'<data encoding="base64" compression="{compression}">{text}</data>'
    assert load_tiles(hamlet((CSV, packed))) == load_tiles(hamlet())
