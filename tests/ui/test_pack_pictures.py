"""Any card of a player's pack may have a picture of its own."""

import shutil
from pathlib import Path

import pygame
import pytest

from game.packs import install_pack, playable_packs
from game.packs.card_sets import pictured_sections, portrait_sections
from game.packs.starter import write_starter
from game.text import language
from game.ui.drawing.figures import spotlit
from game.ui.drawing.pictures import Image, painted
from game.ui.drawing.portraits import forget_portraits
from game.ui.reference.library import library_of

CARDS = """
[cards.orchard__dog]
name = "Dog"
story = "Good."
emblem = "key"
deck = "ally"

[monsters.orchard__crow]
name = "Crow"
story = "Bad."
emblem = "key"
family = "beast"
symbol = "slash"
movement = "flying"
toughness = 1
awareness = 0
combat = { rating = 1, damage = 1 }

[mythos.orchard__blight]
kind = "headline"
name = "Blight"
story = "Worse."
emblem = "key"
gate = "woods"
effects = []

[encounters.orchard__windfall]
name = "Windfall"
story = "Ripe."
location = "woods"
effects = [{ do = "later", card = "orchard__wasp", rounds = 2 }]

[follow_ups.orchard__wasp]
name = "Wasp"
omen = "A hum."
story = "Cross."
effects = [{ do = "lose", stamina = 1 }]

[stories.orchard__harvest]
investigator = "nurse"
name = "Harvest"
rounds = 9
gift = "orchard__plenty"
grief = "orchard__rot"
epilogue = { fulfilled = "Fed.", failed = "Hungry." }
steps = [
    { label = "Pick", story = "High.", at = [{ space = "woods" }] },
    { label = "Sell", story = "Low.", at = [{ space = "general_store" }] },
]

[gifts.orchard__plenty]
name = "Plenty"
story = "Sweet."
modifiers = [{ mod = "bonus", to = "will", amount = 1 }]

[griefs.orchard__rot]
name = "Rot"
story = "Soft."
modifiers = [{ mod = "bonus", to = "will", amount = -1 }]

[scars.orchard__splinter]
name = "Splinter"
story = "Deep."
emblem = "key"
vital = "stamina"
modifiers = [{ mod = "bonus", to = "fight", amount = -1 }]

[patrons.orchard__presser]
name = "Presser"
epithet = "Strong"
story = "Kind."
emblem = "key"
favours = 6
keeps = "woods"
power = { use = "aid", dice = 4, cost = { exhaust = true } }

[harbingers.orchard__moth]
level = 4
name = "Moth"
epithet = "Grey"
story = "Near."
emblem = "key"
triggers = [{ on = "evaded", then = [{ do = "lose", clues = 1 }] }]

[companions.orchard__bee]
name = "Bee"
story = "Busy."
emblem = "key"
health = 1
ability = { name = "Sting", mana = 1, feat = { do = "strike", amount = 1 } }

[tricks.orchard__pip]
name = "Pip"
story = "Spat."
emblem = "key"
feat = { do = "strike", amount = 1 }

[talents.orchard__grafting]
name = "Grafting"
story = "Slow."
emblem = "key"
bonuses = { health = 1 }

[boons.orchard__ladder]
name = "Ladder"
story = "Lent."
emblem = "key"
price = 4
bonuses = { health = 1 }

[twists.orchard__frost]
name = "Frost"
story = "Late."
emblem = "key"
adventure = "kolobok"
tidings = 3
"""
PICTURED = {
    "tricks": "orchard__pip",
    "talents": "orchard__grafting",
    "boons": "orchard__ladder",
    "twists": "orchard__frost",
    "cards": "orchard__dog",
    "monsters": "orchard__crow",
    "mythos": "orchard__blight",
    "follow_ups": "orchard__wasp",
    "stories": "orchard__harvest",
    "gifts": "orchard__plenty",
    "griefs": "orchard__rot",
    "scars": "orchard__splinter",
    "patrons": "orchard__presser",
    "harbingers": "orchard__moth",
    "encounters": "orchard__windfall",
    "world_encounters": "orchard__ticket",
    "companions": "orchard__bee",
    "milestones": "orchard__bear",
    "items": "orchard__apple",
}
MAGENTA = pygame.Color("magenta")


@pytest.fixture
def colours(window, tmp_path_factory):
    """Install a zip with these pictures, and return the colour in the middle of each card's."""

    def colours(files, fill=MAGENTA):
        write_starter(folder := tmp_path_factory.mktemp("draft") / "orchard")
        (folder / "more.toml").write_text(CARDS)
        picture = pygame.Surface((8, 8), pygame.SRCALPHA)
        picture.fill(fill)
        for file in files:
            (folder / file).parent.mkdir(parents=True, exist_ok=True)
            pygame.image.save(picture, folder / file)
        install_pack(Path(shutil.make_archive(str(folder), "zip", folder)))
        forget_portraits()
        entries = library_of(language("en"), tuple(playable_packs(["orchard"]))).entries(
            "saga", "cards"
        )
        added = {it.address.name: it.card for it in entries if "orchard__" in it.address.name}
        return {name: painted(it.picture, (32, 20)).get_at((16, 10)) for name, it in added.items()}

    yield colours
    forget_portraits()


def test_each_kind_of_card_shows_the_picture_that_came_in_its_zip(colours):
    assert {*PICTURED, *portrait_sections()} == pictured_sections()
    found = colours(f"art/{section}/{name}.png" for section, name in PICTURED.items())
    assert {name for name, colour in found.items() if colour == MAGENTA} == {*PICTURED.values()}


def test_a_picture_is_found_whatever_the_case_of_its_name(colours):
    assert colours(["Art/Items/Orchard__Apple.PNG"])["orchard__apple"] == MAGENTA


def test_the_backdrop_shows_through_a_transparent_picture(colours):
    found = colours(["art/items/orchard__apple.png"], (255, 0, 255, 0))
    backdrop = painted(spotlit(Image("folk/cards/scene_legendary")), (32, 20))
    assert found["orchard__apple"] == backdrop.get_at((16, 10))
