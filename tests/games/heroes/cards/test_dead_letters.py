"""Whatever is printed on a card can come to pass.

Any adventure may be played alone, so a card answers to the one in which it is found.
"""

import pytest

from game.games.heroes.cards.catalogue import open_box
from game.games.heroes.cards.conditions import HasAtLeast, IsOfClass
from game.games.heroes.cards.effects import Befriend, Bestow, Cost, Discard, LoseHealth, TakeItem
from game.games.heroes.cards.goals import OpenLocks, Slay
from game.games.heroes.cards.milestones import Location, Lock, Monster, Trap
from game.games.heroes.cards.terms import MAX_LEVEL, MOST_DANGER
from game.games.heroes.cards.traits import AtHome, Bonus, HasKnack, Trigger
from tests.games.heroes.cards.reading import cards_of, deck_of, parts
from tests.games.heroes.plain_cards import gain, knack, mod, on, when, write

CATALOGUE = open_box().catalogue
ADVENTURES = list(CATALOGUE.adventures)
TALES = list(CATALOGUE.tales)
PERKS = [*CATALOGUE.talents, *(name for name, boon in CATALOGUE.boons.items() if boon.price)]


def met_in(adventure):
    common = cards_of(CATALOGUE.milestones, None) if CATALOGUE.tales[adventure].common_cards else []
    return cards_of(CATALOGUE.milestones, adventure) + common


def held_in(adventure):
    """The heroes, and what they find there. A prize is first held in the adventure after."""
    milestones = met_in(adventure)
    names = {name for name, item in CATALOGUE.items.items() if item.adventure == adventure}
    names -= {CATALOGUE.tales[adventure].prize}
    names |= {each.item for each in parts(milestones, TakeItem)}
    names |= {each.companion for each in parts(milestones, Befriend)}
    names |= {name for name, it in CATALOGUE.twists.items() if it.adventure == adventure}
    cards = [*milestones, *map(CATALOGUE.entries.get, names)]
    names |= {each.boon for each in parts(cards, Bestow)}
    if adventure in ADVENTURES and (place := ADVENTURES.index(adventure)):
        names.add(CATALOGUE.adventures[ADVENTURES[place - 1]].prize)
    return {name: CATALOGUE.traits[name] for name in (*CATALOGUE.heroes, *names)}


def can_apply(part, adventure):
    milestones = met_in(adventure)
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
        case Bonus(stance="guard", to="damage"):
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
        case Trigger(on="tidings_played"):
            return adventure in ADVENTURES
        case Trigger(on="danger_braved"):
            deck = deck_of(CATALOGUE, adventure)
            return any(CATALOGUE.backs[card].danger == MOST_DANGER for card in deck)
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
        {"modifiers": [mod("bonus", to="damage", amount=1, stance="guard")]},
        {"modifiers": [mod("bonus", to="speed", amount=1, against="beast")]},
        {"modifiers": [knack("haggles")]},
        {"triggers": [on("fell", gain(1), when=when("has", what="level", at_least=5))]},
    ],
)
def test_a_trait_that_could_never_apply_against_koschei_is_noticed(traits):
    assert len(dead_letters(write("items", "charm", **traits), "koschei")) == 1


def test_every_condition_and_cost_of_a_common_card_can_apply_in_some_adventure():
    for card in cards_of(CATALOGUE.milestones, None):
        assert not all(dead_letters(card, each) for each in ADVENTURES), card.name.en


def test_every_talent_and_every_boon_that_is_bought_can_apply_in_most_adventures():
    for name in PERKS:
        useless = [each for each in ADVENTURES if dead_letters(CATALOGUE.traits[name], each)]
        assert len(useless) <= 1, name


def test_every_other_card_with_traits_can_be_held_even_the_last_adventures_prize():
    assert set().union(*map(held_in, TALES), PERKS) == set(CATALOGUE.traits)


@pytest.mark.rule("D17")
def test_every_card_that_follows_another_can_come_in_a_campaign_of_the_usual_order():
    for name, earlier in CATALOGUE.sequels.items():
        homes = [CATALOGUE.milestones[each].adventure for each in (earlier, name)]
        if None not in homes:
            assert ADVENTURES.index(homes[0]) <= ADVENTURES.index(homes[1]), name


def test_a_card_that_always_ends_an_adventure_promises_nothing_for_afterwards():
    for adventure in (*CATALOGUE.adventures.values(), *CATALOGUE.tellings.values()):
        match goal := adventure.goal:
            case Slay():
                assert not CATALOGUE.monsters[goal.monster].on_defeat, goal.monster
            case OpenLocks():
                assert not CATALOGUE.milestones[goal.locks[-1]].success, goal.locks[-1]


@pytest.mark.rule("D22")
def test_a_band_has_henchmen_enough_for_three_heroes_to_beat_their_share():
    for adventure in (*CATALOGUE.adventures.values(), *CATALOGUE.tellings.values()):
        if isinstance(goal := adventure.goal, Slay) and goal.band:
            deck = deck_of(CATALOGUE, CATALOGUE.monsters[goal.monster].adventure).values()
            band = [it for it in deck if isinstance(it, Monster) and goal.band in it.types]
            assert len(band) >= 3 * goal.band_size, (goal.monster, len(band))
