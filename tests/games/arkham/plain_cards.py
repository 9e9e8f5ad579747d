"""A box of cards that do nothing, and the words for writing ones that do.

The board, its places and services, the gate markers, the towns with their bosses and the
Deputy's cards are the real ones.
"""

from functools import cache

from pydantic import TypeAdapter

from game.games.arkham.cards.catalogue import Box, Cards, Catalogue, open_box
from game.games.arkham.cards.horrors import AncientOne, Monster
from game.games.arkham.cards.ladder import Harbinger, Patron
from game.games.arkham.cards.mythos import MythosCard
from game.games.arkham.cards.people import Card, Investigator
from game.games.arkham.cards.places import FollowUp, GateMarker, TownEncounter, WorldEncounter
from game.games.arkham.cards.stories import Mark, Scar, Story

TEAM = (
    "professor",
    "detective",
    "boxer",
    "priest",
    "sailor",
    "trumpeter",
    "bootlegger",
    "gravedigger",
    "illusionist",
)
"""By seat, and one to spare."""
CALM = tuple(f"calm_{number}" for number in range(40))
"""Mythos cards on which nothing happens."""


def do(verb, **fields):
    return {"do": verb, **fields}


def mod(kind, **fields):
    return {"mod": kind, **fields}


def when(test, **fields):
    return {"if": test, **fields}


def on(moment, *effects, **fields):
    return {"on": moment, "then": effects, **fields}


def each(*effects, **fields):
    return do("investigators", who="each", then=effects, **fields)


def offer(label, *effects, **fields):
    return {"label": _words(label), "then": effects, **fields}


def action(phase, *effects, when=None, **cost):
    """Once a turn, unless the cost says otherwise."""
    cost = {"exhaust": True, **cost}
    return {"use": "action", "phase": phase, "then": effects, "when": when, "cost": cost}


def weapon(bonus, hands=1, damage="physical", **fields):
    return {"bonus": bonus, "hands": hands, "damage": damage, **fields}


def casting(modifier=0, sanity=0):
    return {"exhaust": True, "cast": modifier, "sanity": sanity}


def _words(text):
    return {"en": text, "ru": text}


_MODELS = {
    "investigators": Investigator,
    "cards": Card,
    "gates": GateMarker,
    "monsters": Monster,
    "ancient_ones": AncientOne,
    "mythos": MythosCard,
    "encounters": TownEncounter,
    "world_encounters": WorldEncounter,
    "follow_ups": FollowUp,
    "patrons": Patron,
    "harbingers": Harbinger,
    "stories": Story,
    "gifts": Mark,
    "griefs": Mark,
    "scars": Scar,
}
_PLAIN = {
    # With the sliders at their first stops, every skill is 3.
    "investigators": {
        "gender": "m",
        "ability": _words("None"),
        "home": "train_station",
        "sanity": 5,
        "stamina": 5,
        "focus": 2,
        "skills": {"speed": 3, "sneak": 0, "fight": 3, "will": 0, "lore": 3, "luck": 0},
    },
    "cards": {"emblem": "key", "deck": "common", "copies": 4},
    # No base gate has the crescent, so closing one leaves a plain monster where it is.
    "monsters": {
        "accusative": "it",
        "emblem": "skull",
        "copies": 30,
        "family": "beast",
        "symbol": "crescent",
        "movement": "normal",
        "toughness": 1,
        "awareness": 0,
        "combat": {"rating": 0, "damage": 1},
    },
    "ancient_ones": {
        "epithet": _words("The sleeper"),
        "doom": 12,
        "attack": {"skill": "luck", "modifier": 0, "failure": [do("lose", stamina=2)]},
    },
    "mythos": {"emblem": "key", "kind": "headline"},
    "scars": {"emblem": "skull", "vital": "stamina"},
}


@cache
def _adapter(section):
    return TypeAdapter(_MODELS[section])


def write(section, name, /, **fields):
    """A plain entry of the section, but for these fields."""
    entry = {"name": _words(name), "story": _words(name), **_PLAIN.get(section, {}), **fields}
    if section == "stories":
        del entry["story"]
    if section == "gates":
        entry = {"world": "leng", "modifier": 0, "symbol": "diamond", **fields}
    if section == "cards" and entry["deck"] in ("common", "unique"):
        entry.setdefault("price", 3)
    if section == "mythos" and entry["kind"] == "headline":
        entry.setdefault("effects", ())
    return _adapter(section).validate_python(entry)


def with_entries(box, **sections):
    """Another box, in which these entries are added or replaced."""
    cards = {
        section: {**getattr(box.catalogue, section), **sections.get(section, {})}
        for section in Cards.model_fields
    }
    return Box(box.pack, Catalogue(Cards.model_construct(**cards)), box.boards)


@cache
def plain_box():
    real = open_box()
    catalogue = real.catalogue
    bosses = {kind: monster for kind, monster in catalogue.monsters.items() if monster.guises}
    cards = Cards.model_construct(
        places=catalogue.places,
        towns=catalogue.towns,
        worlds=catalogue.worlds,
        gates=catalogue.gates,
        cards={name: card for name, card in catalogue.cards.items() if card.deck == "deputy"},
        investigators={who: write("investigators", who) for who in TEAM},
        monsters={"ghoul": write("monsters", "ghoul"), **bosses},
        ancient_ones={"yig": write("ancient_ones", "yig")},
        mythos=dict.fromkeys(CALM, write("mythos", "calm")),
    )
    return Box(real.pack, Catalogue(cards), real.boards)
