"""The nouns that cards, rules and saves share."""

from typing import Annotated, Literal, get_args

from game.pack_format import Id, refers_to

Stat = Literal["health", "mana", "attack", "shot", "safety", "speed"]
HeroClass = Literal["warrior", "ranger", "mage", "cleric", "rogue"]
ItemType = Literal["weapon", "armour", "artifact", "potion", "legendary"]
ItemDeck = Literal["loot", "curio"]
Creature = Literal["beast", "spirit", "elemental", "undead", "outlaw", "serpent"]
Terrain = Literal["forest", "marsh", "water", "field", "mountain", "village", "road"]
Omen = Literal["tracks", "smoke", "glint"]
"""Tracks are mostly monsters; smoke, people and rest; a glint, locks and traps."""
Stance = Literal["strike", "press", "guard"]
Ending = Literal["slay", "gather", "carry", "locks", "chase", "round_limit"]
"""How an adventure has ended. Saves hold these names."""

STATS: tuple[Stat, ...] = get_args(Stat)
STANCES: tuple[Stance, ...] = get_args(Stance)
MOST_DANGER = 3
MAX_SEATS = 6
MAX_LEVEL = 4

AdventureId = Annotated[Id, refers_to("adventures")]
MilestoneId = Annotated[Id, refers_to("milestones")]
ItemId = Annotated[Id, refers_to("items")]
BoonId = Annotated[Id, refers_to("boons")]
CompanionId = Annotated[Id, refers_to("companions")]
