"""Staging the battle in acts."""

from game.games.arkham import events as ev
from tests.games.arkham.plain_cards import do
from tests.games.arkham.staging import Town

UNSTABLE = ("woods", "graveyard", "witch_house", "black_cave", "unnamable", "science_building")
WORDS = {"name": {"en": "It", "ru": "Оно"}, "story": {"en": "It comes.", "ru": "Оно идёт."}}


def attack(id="bite", **fields):
    """A Luck check of three dice for everyone, which costs 2 Stamina."""
    usual = {"skill": "luck", "modifier": 0, "failure": [do("lose", stamina=2)]}
    return {"id": id, **WORDS, **usual, **fields}


def acts(*given):
    """Three acts with no rule and one attack each, but for the fields given for the first few."""
    filled = [*given, {}, {}, {}][:3]
    return [{**WORDS, "attacks": [attack(f"blow_{n}")], **act} for n, act in enumerate(filled, 1)]


def battle(*given, seats=2, seals=2, gates=0, before=None, has_acts=True, draws=None):
    """A town in the first round of the battle, with the attack shown. Seat 0 leads."""
    town = Town(seats=seats, options=["epic-battle"])
    town.ancient_one(acts=acts(*given) if has_acts else ())
    town.seal(*UNSTABLE[:seals])
    town.open_gates(*[*UNSTABLE, "diner", "docks"][seals : seals + gates])
    if before:
        before(town)
    town.lead(seats - 1)
    town.emit(ev.AncientOneWoke("doom", 0))
    town.begin("waking", seats - 1, draws=draws or [])
    return town
