"""What `check` tells an author."""

import base64
import re
import struct
import zlib

import pytest

from game.boards import load_tiles
from game.games import open_game
from game.games.heroes.position import Position
from game.games.heroes.state import HeroesState
from game.games.heroes.text.names import Names
from game.pack_format import read_pack
from game.packs import open_pack
from game.text import language

CARDS, WORLD = "heroes/adventure.toml", "arkham/world.toml"
TRACK, WORLD_MAP = "maps/tracks/orchard__tale.tmx", "maps/worlds/orchard__world.tmx"
HURT = '{ do = "lose_health", amount = 1 }'
CARD = '[cards.orchard__{0}]\nname = "A"\nstory = "B"\nemblem = "key"\ndeck = "ally"\n{1}\n'
POTION = """[items.orchard__cup]\nname = "A"\nstory = "B"\nemblem = "key"\ntype = "potion"
adventure = "koschei"
power.discard = true
power.feat = { do = "invoke", then = [{ do = "take", item = "orchard__cup" }] }
"""
CLUE = '{ do = "gain", clues = 1 }'
ACTION = f'use = "action", phase = "upkeep", then = [{CLUE}]'
SLEUTH = """[investigators.orchard__sleuth]\nname = "A"\nstory = "B"\nability = "C"\ngender = "f"
home = "woods"\nsanity = 5\nstamina = 5\nfocus = 2
skills = { speed = 1, sneak = 1, fight = 1, will = 1, lore = 1, luck = 1 }
"""
OLD_ONE = '[ancient_ones.orchard__it]\nname = "A"\nepithet = "B"\nstory = "C"\ndoom = 9\n{}\n'


def png(width, height):
    def chunk(body):
        return struct.pack(">I", len(body) - 4) + body + struct.pack(">I", zlib.crc32(body))

    header = chunk(b"IHDR" + struct.pack(">IIBBBBB", width, height, 8, 0, 0, 0, 0))
    return b"\x89PNG\r\n\x1a\n" + header + chunk(b"IEND")


def test_a_picture_that_is_a_link_out_of_the_pack_is_refused(draft, tmp_path):
    (tmp_path / "private.png").write_bytes(png(9, 9))
    (draft.folder / "art" / "items").mkdir(parents=True)
    (draft.folder / "art" / "items" / "orchard__apple.png").symlink_to(tmp_path / "private.png")
    [problem] = draft.problems
    assert "art/items/orchard__apple.png: is a link" in problem


def test_the_starter_pack_is_sound(draft):
    assert draft.problems == []


def test_every_problem_is_told_at_once_with_its_file_entry_field_and_near_miss(draft):
    draft.edit("pack.toml", "author", "auther")
    draft.edit(CARDS, "loot = 1", "lot = 1")
    draft.edit(CARDS, '"lose_health"', '"loose_health"')
    draft.edit(CARDS, 'prize = "orchard__apple"', 'prize = "orchard__aple"')
    draft.edit(CARDS, '"trident"', '"tridnet"')
    draft.edit(CARDS, '["village"]', '["vilage"]')
    draft.edit(WORLD, "[world_encounters.orchard__ticket]", "[world_encounters.orchard__ticket")
    draft.edit(TRACK, "orchard__bear", "orchard__beer")
    draft.edit(WORLD_MAP, 'source="leng.tsx"', 'source="lost.tsx"')
    draft.write("more.toml", "[itmes.orchard__hat]\n")
    draft.write("hats.toml.txt", "")
    found = "\n".join(draft.problems)
    for line in (
        "pack.toml: auther: there is no such field; did you mean 'author'?",
        f"{CARDS}: milestones.orchard__goose.lot: there is no such field; did you mean 'loot'?",
        "orchard__rake.failure.0: 'loose_health' is unknown; did you mean 'lose_health'?",
        "tale.prize: 'orchard__aple' is not among the items; did you mean 'orchard__apple'?",
        "orchard__pitchfork.emblem: there is no emblem 'tridnet'; did you mean 'trident'?",
        "orchard__well.terrain.0: 'vilage' is unknown; did you mean 'village'?",
        f"{WORLD}: Expected ']' at the end of a table declaration (at line 17",
        "pins 'orchard__beer', which is no Milestone; did you mean 'orchard__bear'?",
        f'{WORLD_MAP}: tileset "lost.tsx": cannot be read',
        "more.toml: itmes: there is no such section; did you mean 'items'?",
        "hats.toml.txt: is not read; take .txt off its name",
    ):
        assert line in found
    assert len(draft.problems) == 11


@pytest.mark.parametrize(
    ("file", "old", "new", "said"),
    [
        ("pack.toml", "format = 1", "format = 2", "is in format 2; update the game"),
        ("pack.toml", '"orchard"', '"My Pack"', "id: an id has small Latin letters"),
        (CARDS, "health = 6", "health = 600", "bear.health: should be less than or equal to 40"),
        (CARDS, "health = 6", "health = true", "bear.health: should be a whole number"),
        (CARDS, "health = 6", f"health = {'9' * 5000}", "has a number too long to read"),
        (CARDS, "copies = 8", "copies = 1000000000", "less than or equal to 40"),
        (CARDS, "price = 3", 'price = "3"', "price: should be a whole number, without quotes"),
        (CARDS, "health = 6\n", "", "milestones.orchard__bear.health: is missing"),
        (CARDS, 'kind = "trap"\n', "", "orchard__rake: needs the field 'kind'"),
        (CARDS, '"Rake"', "“Rake”", "put text in straight quotes"),
        (CARDS, '"Rake"', '"A "safe" rake"', 'write a straight quote as \\"'),
        (WORLD, '"#9fb8d0"', '"pink"', "tint: a colour is # and six of"),
        (CARDS, '"Rake"', '"Ra\\u0000ke"', "which cannot be shown"),
        (CARDS, '"Rake"', f'"{"a" * 1001}"', "rake.name: is longer than 1000 characters"),
        (CARDS, '"Rake"', '{ deu = "Harke" }', "rake.name: 'deu' is not a language"),
        (CARDS, HURT, f"{HURT}," * 33, "rake.failure: has more than 32 members"),
        (CARDS, HURT, "[" * 30 + "]" * 30, "is nested more than 24 deep"),
        (CARDS, HURT, "[" * 9000 + "]" * 9000, "is nested more than 24 deep"),
        (CARDS, "kit = 2", "a." * 90_000 + "a = 2", "has more than 200 dots"),
        (CARDS, "loot = 1", 'on_hit = [{ do = "heal", amount = 1 }]', "fight last for ever"),
        (
            CARDS,
            HURT,
            '{ do = "rivals", who = "each", then = [' * 3 + HURT + "] }" * 3,
            '"rivals" cannot be nested three deep',
        ),
        (
            WORLD,
            '[gates.orchard__world]\nworld = "orchard__world"',
            '[gates.orchard__world]\nworld = "leng"',
            "no gate leads there",
        ),
        (WORLD_MAP, 'tilewidth="64"', 'tilewidth="128"', "a world is 384 by 320"),
        (WORLD_MAP, 'value="true"', 'value="false"', "a one_way link from the first"),
        (TRACK, 'type="sector"', 'type="secter"', "did you mean 'sector'?"),
        (TRACK, 'name="card"', 'name="Card"', 'property "Card" means nothing'),
        (TRACK, '"weather"', '"wether"', '"wether" means nothing; choose from weather, sigil'),
        (TRACK, '"clouds"', '"clouds, sleet"', "weather: 'sleet' is not one of 'bubbles', "),
        (
            WORLD_MAP,
            "<tileset",
            '<properties><property name="weather" value="rain"/></properties><tileset',
            "under Arkham's weather",
        ),
        (
            TRACK,
            "</map>",
            '<objectgroup name="Lamps"><object id="99"><ellipse/></object></objectgroup></map>',
            'layer "Lamps" would not be read; name it "lights"',
        ),
        (TRACK, 'width="24"', 'width="24000"', "pixels on a side; the limit is 4096"),
        (TRACK, "arrows.tsx", "../../../arrows.tsx", "is outside the pack"),
        (TRACK, "<map ", '<!DOCTYPE map [<!ENTITY a "b">]><map ', "declares an XML entity"),
        ("maps/tracks/arrows.tsx", "../tiles", "/tiles", "is outside the pack"),
    ],
    ids=lambda value: value[:24],
)
def test_one_slip_is_one_problem_that_names_its_cause(draft, file, old, new, said):
    draft.edit(file, old, new)
    [problem] = draft.problems
    assert said in problem


@pytest.mark.parametrize(
    ("file", "content", "said"),
    [
        ("cup.toml", POTION, "could be used for ever: orchard__cup gives orchard__cup"),
        (
            "cards.toml",
            CARD.format("a", 'triggers = [{ on = "combat_ended", then = [{ do = "monster" }] }]'),
            'could loop for ever: orchard__a sets off "combat_ended" sets off orchard__a',
        ),
        (
            "cards.toml",
            CARD.format("a", 'triggers = [{ on = "returned", then = [{ do = "gate" }] }]')
            + CARD.format(
                "b", 'triggers = [{ on = "entered_world", then = [{ do = "return_home" }] }]'
            ),
            "could loop for ever",
        ),
        (
            "cards.toml",
            CARD.format(
                "a",
                'triggers = [{ on = "gained", then = ['
                '{ do = "discard_this" }, { do = "take", card = "orchard__a" }] }]',
            ),
            "orchard__a sets off orchard__a",
        ),
        (
            "it.toml",
            OLD_ONE.format('triggers = [{ on = "fell", then = [{ do = "lose", stamina = 9 }] }]'),
            "could loop for ever",
        ),
        ("it.toml", OLD_ONE.format('attack = { skill = "luck", failure = [] }'), "last for ever"),
        ("ansi.toml", 'name = "Грабли"'.encode("cp1251"), "choose UTF-8 as the encoding"),
        ("big.toml", "#" * 3_000_000, "has more than 2 MB of TOML"),
        ("art/adventures/orchard__tale.png", png(30_000, 30_000), "the limit is 4096 a side"),
        ("art/adventures/orchard__tale.png", png(9, 9)[:-3], "is damaged or cut short"),
        ("art/adventures/orchard__tale.png", b"\xff\xd8\xff", "is not a PNG picture"),
        ("art/adventures/orchard__tale.jpg", b"", "mean 'art/adventures/orchard__tale.png'"),
        ("art/items/orchard__apple.png", png(4097, 9), "is 4097 by 9 pixels; the limit is 4096"),
        ("art/items/orchard__apple.png", b"", "is not a PNG picture"),
        ("art/items/orchard__apple.jpg", b"", "only PNG pictures are read"),
        ("art/items/orchard__aple.png", png(9, 9), "did you mean 'art/items/orchard__apple.png'"),
        ("art/items/orchard__bear.png", png(9, 9), "mean 'art/milestones/orchard__bear.png'"),
        ("art/worlds/orchard__world.png", png(9, 9), "are pictured from their maps"),
        ("maps/tiles/tracks/arrows.png", png(9, 9), "is smaller than its tileset says"),
        ("maps/orchard__tale.tmx", "", f"did you mean '{TRACK}'?"),
    ],
    ids=lambda value: str(value[:24]),
)
def test_a_file_that_would_hang_swamp_or_go_unread_is_refused(draft, file, content, said):
    draft.write(file, content)
    [problem] = draft.problems
    assert problem.startswith(file) or file == "big.toml"
    assert said in problem


@pytest.mark.parametrize(
    ("entry", "said"),
    [
        (SLEUTH + f"power = {{ {ACTION}, cost.discard = true }}", "could be used for ever"),
        (SLEUTH + 'power = { use = "seal" }', "could be used for ever"),
        (SLEUTH + f'triggers = [{{ on = "gained", then = [{CLUE}] }}]', 'only a card is "gained"'),
        (SLEUTH + 'modifiers = [{ mod = "closed", location = "woods" }]', "would do nothing"),
        (
            CARD.format(
                "a", 'modifiers = [{mod = "adjust", figure = "monster_limit", amount = 1}]'
            ),
            "would do nothing",
        ),
        (OLD_ONE.format(f"power = {{ {ACTION}, cost.exhaust = true }}"), "nobody holds it"),
        (
            OLD_ONE.format('triggers = [{ on = "upkeep", then = [{ do = "discard_this" }] }]'),
            '"discard_this" works only on a card',
        ),
        (
            CARD.format(
                "a",
                'power = { use = "action", phase = "either", cost.exhaust = true, then = ['
                '{ do = "discard_this" }, { do = "take", card = "orchard__a" }] }',
            ),
            "could loop for ever",
        ),
        (
            '[companions.orchard__a]\nname = "A"\nstory = "B"\nemblem = "key"\nhealth = 1\n'
            'ability = { name = "C", feat.do = "flip", discard = true }',
            "only an item can be discarded",
        ),
    ],
    ids=range(9),
)
def test_a_trait_is_refused_where_it_would_do_nothing_or_never_run_out(draft, entry, said):
    draft.write("more.toml", entry)
    [problem] = draft.problems
    assert said in problem


def test_a_file_saved_as_ansi_is_one_problem_though_a_map_depends_on_it(draft):
    text = (draft.folder / CARDS).read_text("utf-8").replace("Rake", "Грабли")
    draft.write(CARDS, text.encode("cp1251"))
    assert draft.problems == [f"{CARDS}: is not UTF-8; in Save As, choose UTF-8 as the encoding"]


def test_a_colour_may_be_in_capitals_as_a_colour_picker_gives_it(draft):
    draft.edit(WORLD, "#9fb8d0", "#9FB8D0")
    assert draft.problems == []


def test_a_missing_comma_is_not_taken_for_a_quote_inside_a_text(draft):
    draft.edit(CARDS, '"Rake"', '{ en = "Rake" ru = "Грабли" }')
    [problem] = draft.problems
    assert "quote" not in problem


def test_a_link_to_a_file_outside_the_pack_is_not_followed(draft, tmp_path):
    (tmp_path / "outside.toml").write_text("[items.leak]")
    (draft.folder / "more.toml").symlink_to(tmp_path / "outside.toml")
    assert draft.problems == ["more.toml: is a link or a device; put the file itself in the pack"]


def test_a_layer_that_unpacks_to_more_than_the_map_holds_is_refused(draft):
    bomb = base64.b64encode(zlib.compress(bytes(50_000_000))).decode()
    text = (draft.folder / TRACK).read_text()
    packed = f'<data encoding="base64" compression="zlib">{bomb}</data>'
    draft.write(TRACK, re.sub(r"<data.*?</data>", packed, text, count=1, flags=re.S))
    assert draft.problems == [
        f"{TRACK}: has a layer whose compressed tiles are damaged, or too many"
    ]


def test_every_faulty_object_of_a_map_is_told(draft):
    draft.edit(TRACK, 'name="s01"', 'name=""')
    draft.edit(TRACK, 'name="s03"', 'name="s02"')
    assert [each.split(": ")[-1][:14] for each in draft.problems] == [
        "has no name; a",
        "has the same n",
    ]


def test_a_tileset_embedded_in_the_map_draws_the_same(draft):
    before = load_tiles(draft.folder / TRACK)
    tileset = (draft.folder / "maps/tracks/arrows.tsx").read_text().partition("<tileset")[2]
    draft.edit(
        TRACK, '<tileset firstgid="720" source="arrows.tsx"/>', f'<tileset firstgid="720"{tileset}'
    )
    assert (draft.problems, load_tiles(draft.folder / TRACK)) == ([], before)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be"])
def test_toml_as_notepad_saves_it_is_the_same_pack(draft, encoding):
    draft.edit(CARDS, '"Rake"', '"Грабли"')
    digest = read_pack(draft.folder).digest
    for file in ("pack.toml", CARDS):
        text = (draft.folder / file).read_text("utf-8").replace("\n", "\r\n")
        draft.write(file, ("\ufeff" * (encoding == "utf-16-be") + text).encode(encoding))
    assert open_pack(draft.folder).digest == digest


def test_a_letter_written_in_two_parts_is_the_same_letter(draft):
    draft.edit(CARDS, '"Rake"', '"Леи\u0306ка"')
    assert read_pack(draft.folder).sections["milestones"]["orchard__rake"]["name"] == "Лейка"


@pytest.mark.parametrize("name", ['"Гусыня"', '{ ru = "Гусыня" }', '{ en = "Гусыня" }'])
def test_one_language_stands_for_both_and_for_the_accusative(draft, name):
    draft.edit(CARDS, '"Watch Goose"', name)
    catalogue = open_game("heroes", [open_pack(draft.folder)]).rules.box.catalogue
    goose = catalogue.monsters["orchard__goose"]
    as_object = Names(language("ru"), Position(catalogue, HeroesState())).monster("orchard__goose")
    assert (goose.name("en"), goose.name("ru"), as_object) == ("Гусыня",) * 3
