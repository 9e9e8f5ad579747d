"""A box of cards that do nothing on a small track, and the words for writing ones that do.

    start → s1 → s2 → s3 → s4 → s5 → s6 → s7 → s8 → s9 → start
                                      └→ byway ─────┘

Its three adventures share that track. The `dragon`, whose slaying ends each, waits in its `lair`,
which no way leads to. The built-in heroes are in the box too. It has no Tricks, Talents, boons
or twists until a test writes some, lays no Tidings, and its monsters only swipe.
"""

from dataclasses import replace
from functools import cache

from pydantic import TypeAdapter

from game.boards import Board, Space
from game.games.heroes.cards.adventures import Adventure, Twist
from game.games.heroes.cards.catalogue import Box, Cards, Catalogue, open_box
from game.games.heroes.cards.milestones import Milestone
from game.games.heroes.cards.people import Companion, Hero, Item
from game.games.heroes.cards.perks import Boon, Talent, Trick

TEAM = ("miller", "cooper", "smith", "carter", "potter", "weaver")
"""By seat. Each is a warrior with 5 Health, 3 Mana, no bonus, and no ability that he can afford."""
TALES = ("first", "second", "third")
_RING = ("start", *(f"s{number}" for number in range(1, 10)))


def do(verb, **fields):
    """An effect or a feat."""
    return {"do": verb, **fields}


def mod(kind, **fields):
    return {"mod": kind, **fields}


def knack(name):
    return mod("knack", knack=name)


def when(test, **fields):
    return {"if": test, **fields}


def on(moment, *effects, **fields):
    return {"on": moment, "then": effects, **fields}


def offer(label, *effects, **fields):
    return {"label": words(label), "then": effects, **fields}


def gain(amount):
    return do("experience", amount=amount)


def hurt(amount):
    return do("lose_health", amount=amount)


def words(text):
    return {"en": text, "ru": text}


def ability(feat, **fields):
    return {"name": words(feat["do"]), "feat": feat, **fields}


OUT_OF_REACH = ability(do("invoke", then=[gain(1)]), mana=30, selfish=True)

_CARD = {"emblem": "key", "adventure": "first"}
_PLACE = {**_CARD, "copies": 0, "terrain": ["field"]}
_PLAIN = {
    "heroes": {
        "gender": "m",
        "accusative": "him",
        "class": "warrior",
        "trait": words("None"),
        "bonuses": {"health": 4, "mana": 2},
        "abilities": [OUT_OF_REACH] * 4,
    },
    "items": {**_CARD, "type": "artifact", "copies": 4},
    "companions": {"emblem": "key", "health": 2, "ability": OUT_OF_REACH},
    "adventures": {
        "opening": words("Once"),
        "closing": words("Ever after"),
        "number": 1,
        "goal": {"kind": "slay", "monster": "dragon"},
        "prize": "crown",
        "level": 1,
        "tidings": 0,
    },
    "tricks": {"emblem": "key", "feat": do("nudge", amount=1)},
    "talents": {"emblem": "key"},
    "boons": {"emblem": "key"},
    "twists": _CARD,
    "monster": {
        **_CARD,
        "copies": 0,
        "accusative": "it",
        "types": ["beast"],
        "health": 1,
        "attack": 0,
        "experience": 2,
        "moves": ["swipe"],
    },
    "location": _PLACE,
    "quest": _PLACE,
    "lock": {**_PLACE, "difficulty": 4, "success": [gain(1)]},
    "trap": {**_PLACE, "difficulty": 4, "failure": [hurt(2)]},
}
_MODELS = {
    "heroes": Hero,
    "items": Item,
    "companions": Companion,
    "adventures": Adventure,
    "milestones": Milestone,
    "tricks": Trick,
    "talents": Talent,
    "boons": Boon,
    "twists": Twist,
}


@cache
def _adapter(section):
    return TypeAdapter(_MODELS[section])


def write(section, name, /, **fields):
    """A plain entry of the section, but for these fields. A Milestone needs its `kind`."""
    entry = {"name": words(name), **_PLAIN[fields.get("kind", section)], **fields}
    if section != "adventures":
        entry["story"] = words(name)
    return _adapter(section).validate_python(entry)


def with_entries(box, **sections):
    """Another box, in which these entries are added or replaced."""
    cards = {section: getattr(box.catalogue, section) for section in Cards.model_fields}
    cards["adventures"] = box.catalogue.tales
    cards = {section: old | sections.get(section, {}) for section, old in cards.items()}
    return replace(box, catalogue=Catalogue(Cards.model_construct(**cards)))


def track_of(links, **pins):
    """`links` gives the sectors that each leads to."""
    spaces = {
        name: Space(
            name,
            "start" if name.startswith("start") else "sector",
            "plain",
            tuple(sorted(ahead)),
            card=pins.get(name, ""),
        )
        for name, ahead in links.items()
    }
    return Board("plain", (0, 0), spaces, {}, ())


@cache
def plain_box():
    real = open_box()
    links = {here: [ahead] for here, ahead in zip(_RING, (*_RING[1:], "start"), strict=True)}
    links |= {"s6": ["s7", "byway"], "byway": ["s9"], "lair": ["start"]}
    cards = Cards.model_construct(
        adventures={
            name: write("adventures", name, number=number)
            for number, name in enumerate(TALES, start=1)
        },
        heroes={**{who: write("heroes", who) for who in TEAM}, **real.catalogue.heroes},
        items={
            "crown": write("items", "crown", type="legendary"),
            # No plain hero can equip these, so finding one raises no question.
            "penny": write("items", "penny", deck="loot", classes=["cleric"], copies=6),
            "pearl": write("items", "pearl", deck="curio", classes=["cleric"], copies=2),
        },
        milestones={"dragon": write("milestones", "dragon", kind="monster")},
    )
    return Box(real.pack, Catalogue(cards), dict.fromkeys(TALES, track_of(links, lair="dragon")))
