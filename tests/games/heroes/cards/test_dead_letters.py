"""Whatever is printed on a card can come to pass.

Any adventure may be played alone, so a card answers to the one in which it is found.
"""

import pytest

from game.games.heroes.cards.catalogue import open_box
from game.games.heroes.cards.conditions import HasAtLeast, IsOfClass
from game.games.heroes.cards.effects import Befriend, Cost, Discard, LoseHealth, TakeItem
from game.games.heroes.cards.goals import OpenLocks, Slay
from game.games.heroes.cards.milestones import Location, Lock, Trap
from game.games.heroes.cards.terms import MAX_LEVEL, MAX_SEATS
from game.games.heroes.cards.traits import AtHome, Bonus, HasKnack, Trigger
from tests.games.heroes.cards.reading import cards_of, parts
from tests.games.heroes.plain_cards import gain, knack, mod, on, when, write

CATALOGUE = open_box().catalogue
ADVENTURES = list(CATALOGUE.adventures)
TALES = list(CATALOGUE.tales)


def held_in(adventure):
    """The heroes, and what they find there. A prize is first held in the adventure after."""
    milestones = cards_of(CATALOGUE.milestones, adventure)
    names = {name for name, item in CATALOGUE.items.items() if item.adventure == adventure}
    names -= {CATALOGUE.tales[adventure].prize}
    names |= {each.item for each in parts(milestones, TakeItem)}
    names |= {each.companion for each in parts(milestones, Befriend)}
    if adventure in ADVENTURES and (place := ADVENTURES.index(adventure)):
        names.add(CATALOGUE.adventures[ADVENTURES[place - 1]].prize)
    return {name: CATALOGUE.traits[name] for name in (*CATALOGUE.heroes, *names)}


def can_apply(part, adventure):
    milestones = cards_of(CATALOGUE.milestones, adventure)
    monsters = cards_of(CATALOGUE.monsters, adventure)
    types = {item.type for item in cards_of(CATALOGUE.items, adventure) if item.deck}
    trophies = {kind for each in monsters if each.trophy for kind in (*each.types, "any")}
    match part:
        case AtHome():
            places = (each for each in milestones if isinstance(each, Location))
            return any(
                part.terrain in each.terrain and parts([each], LoseHealth) for each in places
            )
        case Bonus(against=foe) if foe and part.to == "speed":
            return False
        case Bonus(against=foe) if foe and foe != "hero":
            return any(
                foe in each.types and (each.shot or part.to != "safety") for each in monsters
            )
        case HasKnack(knack="haggles"):
            return adventure != ADVENTURES[-1]
        case HasKnack(knack="passes_by"):
            return any(each.blocks for each in milestones)
        case HasKnack(knack="plunders"):
            return any(each.loot for each in monsters)
        case Trigger(on="lock_opened"):
            return any(isinstance(each, Lock) for each in milestones)
        case Trigger(on="trial_failed"):
            return any(isinstance(each, Lock | Trap) for each in milestones)
        case IsOfClass():
            return set(part.of) <= {hero.hero_class for hero in CATALOGUE.heroes.values()}
        case HasAtLeast(what="level"):
            return CATALOGUE.tales[adventure].level < part.at_least <= MAX_LEVEL
        case HasAtLeast(what="trophies"):
            return bool(trophies)
        case Cost() | Discard() if part.item not in {None, "any", *types}:
            return False
        case Cost():
            return part.trophy in {None, *trophies}
    return True


def dead_letters(card, adventure):
    return [each for each in parts([card], object) if not can_apply(each, adventure)]


@pytest.mark.parametrize("adventure", TALES)
def test_every_trait_condition_and_cost_can_apply_where_its_card_is_found(adventure):
    cards = [*held_in(adventure).values(), *cards_of(CATALOGUE.milestones, adventure)]
    found = {card.name.en: dead_letters(card, adventure) for card in cards}
    assert {name: dead for name, dead in found.items() if dead} == {}


@pytest.mark.parametrize(
    "traits",
    [
        {"modifiers": [mod("at_home", terrain="marsh")]},
        {"modifiers": [mod("bonus", to="speed", amount=1, against="beast")]},
        {"modifiers": [mod("bonus", to="safety", amount=1, against="outlaw")]},
        {"modifiers": [knack("haggles")]},
        {"triggers": [on("fell", gain(1), when=when("has", what="level", at_least=5))]},
    ],
)
def test_a_trait_that_could_never_apply_against_koschei_is_noticed(traits):
    assert len(dead_letters(write("items", "charm", **traits), "koschei")) == 1


def test_every_item_and_companion_can_be_held_even_the_last_adventures_prize():
    assert set().union(*map(held_in, TALES)) == set(CATALOGUE.traits)


def test_the_card_that_ends_an_adventure_promises_nothing_for_afterwards():
    for adventure in CATALOGUE.adventures.values():
        match goal := adventure.goal:
            case Slay():
                assert not CATALOGUE.monsters[goal.monster].on_defeat
            case OpenLocks():
                assert not CATALOGUE.milestones[goal.locks[-1]].success


@pytest.mark.rule("D7")
def test_failing_at_a_lock_of_the_goal_gives_what_will_open_it_with_no_safety_at_all():
    goals = [each.goal for each in CATALOGUE.adventures.values()]
    (run,) = [goal.locks for goal in goals if isinstance(goal, OpenLocks)]
    for lock in map(CATALOGUE.milestones.get, run):
        (potion,) = [CATALOGUE.items[each.item] for each in parts([lock], TakeItem)]
        assert potion.power.feat.do == "nudge"
        assert potion.power.feat.amount * potion.copies >= MAX_SEATS * lock.difficulty
