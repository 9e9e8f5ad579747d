"""Staging personal stories and scars."""

from game.games.arkham import events as ev
from tests.games.arkham.staging import Town

ANYWHERE = {"at": ["town"]}


def at(*spaces, **fields):
    """A step that is done in one of these spaces."""
    return {"at": [{"space": space} for space in spaces], **fields}


def write_story(town, first=ANYWHERE, second=ANYWHERE, **fields):
    """The first seat's story, "tale", which leaves the gift "boon" or the grief "bane"."""
    for section, name in (("gifts", "boon"), ("griefs", "bane")):
        if name not in town.box.catalogue.entries:
            town.write(section, name)
    steps = [{"label": "Do it", "story": "So far.", **step} for step in (first, second)]
    fields = {"investigator": town.sheet.who, "rounds": 5, **fields}
    epilogue = {"fulfilled": "Happily.", "failed": "Sadly."}
    town.write(
        "stories", "tale", steps=steps, gift="boon", grief="bane", epilogue=epilogue, **fields
    )


def with_a_story(first=ANYWHERE, second=ANYWHERE, seats=1, due=5, town=None, **fields):
    town = town or Town(seats=seats, options=["stories"])
    write_story(town, first, second, **fields)
    town.emit(ev.StoryBegan(0, "tale", due))
    return town


def with_scars(*borne, seats=1, **fields):
    """There are two Injuries and two Madnesses. He has four items and five clues."""
    town = Town(seats=seats, options=["scars"])
    for name in ("limp", "squint"):
        town.write("scars", name, **fields)
    for name in ("dread", "gloom"):
        town.write("scars", name, vital="sanity", **fields)
    town.give("lamp", "lamp", "lamp", "lamp")
    town.have(clues=5)
    town.emit(*(ev.ScarTaken(0, scar) for scar in borne))
    return town
