"""The nouns that cards, rules and saves share."""

from typing import Annotated, Literal, get_args

from pydantic import Field

from game.pack_format import Id, Model, refers_to

Skill = Literal["speed", "sneak", "fight", "will", "lore", "luck"]
CheckKind = Literal[Skill, "evade", "horror", "combat", "spell", "closing"]
"""A skill's bonus helps every check of that skill; the other five help only their own check."""
Vital = Literal["sanity", "stamina"]
Resource = Literal[Vital, "money", "clues"]
Status = Literal["blessed", "cursed", "retainer", "loan", "deputy", "member"]
Deck = Literal["common", "unique", "spell", "skill", "ally", "deputy"]
CardTag = Literal["weapon", "tome"]
Damage = Literal["physical", "magical"]
Colour = Literal["blue", "green", "red", "yellow"]
Symbol = Literal[
    "circle", "crescent", "diamond", "hexagon", "plus", "slash", "square", "star", "triangle"
]
Family = Literal["cultist", "undead", "beast", "aquatic", "alien", "spirit"]
Ability = Literal[
    "ambush",
    "endless",
    "physical_resistance",
    "magical_resistance",
    "physical_immunity",
    "magical_immunity",
]
MonsterStat = Literal[
    "toughness",
    "awareness",
    "horror_rating",
    "horror_damage",
    "combat_rating",
    "combat_damage",
    "nightmarish",
    "overwhelming",
]
GateTrait = Literal["devouring", "doom", "endless", "monstrous", "blood", "madness", "moving"]
EXPANSIONS = ("lurker", "bursts", "dunwich", "innsmouth", "kingdom")
Expansion = Annotated[Id, Field(examples=list(EXPANSIONS)), refers_to("expansions")]
"""An option that brings pieces into the game: one of `EXPANSIONS`, or a town that a pack adds.

An investigator, Ancient One, card, monster, world or gate marker says `needs = "dunwich"`, and
stays in the box without that option. A place, an encounter and a gate marker also follow their
board or world, and need say nothing. Only what needs a board may name a space on it, or its town.
"""

MAX_SEATS = 8
SKILLS: tuple[Skill, ...] = get_args(Skill)
"""The skills in slider order. A slider raises the first of a pair and lowers the second."""
VITALS: tuple[Vital, ...] = get_args(Vital)
RESOURCES: tuple[Resource, ...] = get_args(Resource)
DECKS: tuple[Deck, ...] = get_args(Deck)
ITEM_DECKS: tuple[Deck, ...] = ("common", "unique", "spell", "deputy")

SpaceId = Annotated[Id, refers_to("town spaces")]
StreetId = Annotated[Id, refers_to("streets")]
LocationId = Annotated[Id, refers_to("locations")]
UnstableId = Annotated[Id, refers_to("unstable locations")]
WorldId = Annotated[Id, refers_to("worlds")]
CardId = Annotated[Id, refers_to("cards")]
FollowUpId = Annotated[Id, refers_to("follow_ups")]
MonsterId = Annotated[Id, refers_to("monsters")]
TownId = Annotated[Id, refers_to("towns")]


class At(Model):
    space: SpaceId


class District(Model):
    """A street and its locations."""

    district: StreetId


class InTown(Model):
    """Every street and location of one extra board: `{ town = "dunwich" }`."""

    town: TownId


Region = Literal[
    "town",  # every street and location, on whichever board
    "streets",
    "locations",
    "unstable",
    "gates",  # every space with an open gate
    "other_worlds",
    "sky",
    "outskirts",
    "here",  # where the investigator stands
]
Zone = Region | At | District | InTown

KINGDOM = "kingdom"
"""The id of the Other World that has a track in Hero of Heroes, and of its option."""
