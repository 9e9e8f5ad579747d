"""What is in the box: the heroes, the decks of each adventure, and how the cards print."""

import json
import re
from collections import Counter, defaultdict
from typing import get_args

import pygame
import pytest

from game.games.heroes.cards.catalogue import open_box
from game.games.heroes.cards.effects import (
    Befriend,
    Cost,
    Dawdle,
    Effect,
    Move,
    Offer,
    TakeItem,
    every_effect,
)
from game.games.heroes.cards.milestones import Monster
from game.games.heroes.cards.moves import MOVES
from game.games.heroes.cards.powers import Feat
from game.games.heroes.cards.terms import (
    MAX_LEVEL,
    MAX_SEATS,
    Creature,
    HeroClass,
    ItemType,
    Terrain,
)
from game.games.heroes.cards.traits import Knack, Moment
from game.games.heroes.position import TRICKS_HELD
from game.games.heroes.rules.perks import TALENTS_OFFERED
from game.pack_format import Model, Text
from game.ui.drawing.fonts import glyph
from tests.games.heroes.cards.reading import cards_of, deck_of, fields_within, parts

GOALS = {
    "nightingale": "slay",
    "kolobok": "chase",
    "water_king": "gather",
    "firebird": "carry",
    "koschei": "locks",
}
SHARES = {
    "monster": (0.35, 0.5),
    "location": (0.2, 0.35),
    "lock": (0.08, 0.15),
    "trap": (0.08, 0.15),
    "quest": (0.05, 0.1),
}
LONGEST = {"name": 24, "trait": 24, "label": 26, "story": 130, "opening": 420, "closing": 420}
LONGEST_HERO_STORY = 240
NOT_RULES = {*LONGEST, "accusative", "gender", "emblem", "adventure", "copies", "deck", "price"}
NOT_EFFECTS = {"id", "proper", "omen", "danger", "follows", "terrain"}

KINDS_OF_EFFECT, KINDS_OF_FEAT = (get_args(get_args(each)[0]) for each in (Effect, Feat))

each_adventure = pytest.mark.parametrize("adventure", GOALS)


@pytest.fixture(scope="module")
def catalogue():
    return open_box().catalogue


def outline(value):
    """A card's rules without its words or the sizes of its numbers. A penalty stays a penalty."""
    match value:
        case dict():
            return {key: outline(each) for key, each in value.items() if key not in NOT_RULES}
        case tuple():
            return [outline(each) for each in value]
        case int():
            return (value > 0) - (value < 0)
    return value


def test_there_are_eight_heroes_and_they_cover_every_class(catalogue):
    assert len(catalogue.heroes) == 8
    assert {hero.hero_class for hero in catalogue.heroes.values()} == set(get_args(HeroClass))


def test_every_hero_has_one_trait_and_innate_bonuses_on_the_common_scale(catalogue):
    for name, hero in catalogue.heroes.items():
        points = sum(hero.bonuses.get(stat, 0) for stat in ("attack", "shot", "safety", "speed"))
        assert len(hero.modifiers) + len(hero.triggers) == 1, name
        assert 2 <= hero.bonuses["health"] <= 4, name
        assert 1 <= hero.bonuses["mana"] <= 3, name
        assert points == 3, name


@pytest.mark.parametrize(
    ("hero", "feat", "uses", "fee"),
    [
        pytest.param("huntsman", {"do": "leap"}, 1, False, marks=pytest.mark.rule("H23")),
        pytest.param(
            "sorcerer", {"do": "strike", "amount": 1}, 2, False, marks=pytest.mark.rule("H24")
        ),
        pytest.param(
            "nomad", {"do": "boost", "amount": 2}, 2, False, marks=pytest.mark.rule("H25")
        ),
        pytest.param("priest", {"do": "heal", "amount": 1}, 2, True, marks=pytest.mark.rule("H26")),
        pytest.param("highwayman", {"do": "reroll"}, 2, True, marks=pytest.mark.rule("H27")),
    ],
)
def test_a_fixed_hero_begins_with_his_ability(catalogue, hero, feat, uses, fee):
    first = catalogue.heroes[hero].abilities[0]
    assert first.feat.model_dump() == feat
    assert (first.mana, first.uses, first.fee, first.selfish) == (1, uses, fee, False)


def test_every_hero_can_meddle_in_a_rivals_fight_from_the_start_and_in_his_own_way(catalogue):
    firsts = [hero.abilities[0] for hero in catalogue.heroes.values()]
    assert not [first for first in firsts if first.selfish or first.feat.do == "invoke"]
    assert len({first.feat.do for first in firsts}) == len(firsts)


def test_an_ability_can_be_paid_for_at_the_level_that_brings_it(catalogue):
    for hero in catalogue.heroes.values():
        for level, ability in enumerate(hero.abilities, start=1):
            assert ability.mana <= hero.bonuses["mana"] + level, ability.name.en
            assert ability.health < hero.bonuses["health"] + level, ability.name.en


def test_five_adventures_rise_in_level_and_each_has_its_own_kind_of_goal(catalogue):
    adventures = catalogue.adventures
    assert [(name, each.goal.kind) for name, each in adventures.items()] == list(GOALS.items())
    assert [each.level for each in adventures.values()] == [1, 3, 4, 4, 4]
    assert [each.kit for each in adventures.values()] == [0, 4, 6, 7, 8]


@each_adventure
def test_a_milestone_deck_has_its_size_and_its_mix(catalogue, adventure):
    """The common cards count by the chance that each has of being dealt."""
    own, common = deck_of(catalogue, adventure), deck_of(catalogue, None)
    dealt = catalogue.adventures[adventure].common_cards
    kinds = Counter(card.kind for card in own.values())
    for card in common.values():
        kinds[card.kind] += dealt / len(common)
    assert {card.copies for card in own.values()} == {1}
    is_usual = catalogue.adventures[adventure].number <= 3
    assert kinds.total() >= (110 if is_usual else 65)
    assert [
        it for it, (low, high) in SHARES.items() if not low <= kinds[it] / kinds.total() <= high
    ] == []
    assert sum(card.permanent for card in own.values()) <= 2


@each_adventure
def test_a_card_has_no_copies_only_if_it_is_pinned_or_shuffled_in(catalogue, adventure):
    twists = cards_of(catalogue.twists, adventure)
    placed = {space.card for space in open_box().tracks[adventure].spaces.values() if space.card}
    placed |= {card for twist in twists for card in twist.pins.values()}
    placed |= {it.shuffled.card for it in (catalogue.adventures[adventure], *twists) if it.shuffled}
    assert placed == {
        name
        for name, card in catalogue.milestones.items()
        if card.adventure == adventure and not card.copies
    }


@pytest.mark.rule("D19")
@pytest.mark.rule("D20")
@pytest.mark.rule("D21")
@pytest.mark.rule("D23")
def test_the_box_has_enough_of_each_kind_of_card_for_a_tenth_campaign(catalogue):
    assert len(catalogue.milestones) >= 380
    assert (len(catalogue.tricks), len(catalogue.talents)) == (24, 32)
    assert sum(bool(boon.price) for boon in catalogue.boons.values()) == 12
    assert Counter(twist.adventure for twist in catalogue.twists.values()) == dict.fromkeys(
        GOALS, 3
    )


@pytest.mark.rule("D19")
@pytest.mark.rule("D20")
def test_six_heroes_can_all_fill_their_hands_and_have_a_choice_of_talents_at_each_level(catalogue):
    assert len(catalogue.tricks) >= MAX_SEATS * (TRICKS_HELD + 1)
    for_anyone = [talent for talent in catalogue.talents.values() if not talent.classes]
    assert len(for_anyone) >= MAX_SEATS * (MAX_LEVEL - 1) + TALENTS_OFFERED - 1


@pytest.mark.rule("H18")
@pytest.mark.rule("H22")
def test_every_ability_of_every_hero_can_be_aimed_at_others(catalogue):
    abilities = [each for hero in catalogue.heroes.values() for each in hero.abilities]
    assert (len(abilities), [each.name.en for each in abilities if each.selfish]) == (32, [])


def test_every_word_of_the_rules_is_on_some_card(catalogue):
    used = {
        it
        for card in catalogue.entries.values()
        for it in fields_within(card)
        if isinstance(it[1], str)
    }
    verbs = [
        get_args(kind.model_fields["do"].annotation) for kind in (*KINDS_OF_EFFECT, *KINDS_OF_FEAT)
    ]
    vocabulary = {("do", verb) for each in verbs for verb in each}
    vocabulary |= {("knack", it) for it in get_args(Knack)} | {
        ("on", it) for it in get_args(Moment)
    }
    assert vocabulary - used == set()
    assert {move for it in catalogue.monsters.values() for move in it.repertoire} == set(MOVES)


@each_adventure
def test_an_adventure_has_monsters_of_every_type_and_some_to_take_or_leave(catalogue, adventure):
    monsters = cards_of(catalogue.monsters, adventure)
    assert {kind for each in monsters for kind in each.types} == set(get_args(Creature))
    assert any(each.trophy for each in monsters)
    assert any(each.neutral for each in monsters)


def test_every_keyword_and_terrain_is_in_use(catalogue):
    places = [card for card in catalogue.milestones.values() if not isinstance(card, Monster)]
    for cards in (catalogue.monsters.values(), places):
        assert any(card.permanent for card in cards)
        assert any(card.blocks for card in cards)
    assert {terrain for card in places for terrain in card.terrain} == set(get_args(Terrain))


@each_adventure
def test_an_adventure_has_items_of_every_type_and_enough_to_draw(catalogue, adventure):
    items = cards_of(catalogue.items, adventure)
    decks = Counter(item.deck for item in items for _ in range(item.copies))
    assert len(items) >= 15
    assert {item.type for item in items} == set(get_args(ItemType))
    assert 30 <= decks["loot"] <= 34
    assert 11 <= decks["curio"] <= 12


@each_adventure
def test_an_item_in_no_deck_is_the_prize_or_is_given_by_a_card(catalogue, adventure):
    given = {each.item for each in parts(cards_of(catalogue.milestones, adventure), TakeItem)}
    assert given | {catalogue.adventures[adventure].prize} == {
        name
        for name, item in catalogue.items.items()
        if item.adventure == adventure and not item.deck
    }


def test_ten_companions_are_met_two_to_an_adventure(catalogue):
    met = [
        {each.companion for each in parts(cards_of(catalogue.milestones, adventure), Befriend)}
        for adventure in GOALS
    ]
    assert [len(pair) for pair in met] == [2] * 5
    assert set().union(*met) == set(catalogue.companions)
    assert len(catalogue.companions) == 10


@each_adventure
def test_a_quest_asks_for_something_that_its_adventure_offers(catalogue, adventure):
    trophies = [each for each in cards_of(catalogue.monsters, adventure) if each.trophy]
    types = {kind for each in trophies for kind in each.types}
    loot = {item.type for item in cards_of(catalogue.items, adventure) if item.deck == "loot"}
    quests = [card for card in cards_of(catalogue.milestones, adventure) if card.kind == "quest"]
    for offer in parts(quests, Offer):
        assert offer.cost.trophy in types or offer.cost.item in loot | {"any"}, offer.label.en


def test_nothing_spends_the_trophies_that_the_water_king_wants(catalogue):
    wanted = catalogue.adventures["water_king"].goal.type
    monsters = cards_of(catalogue.monsters, "water_king")
    spendable = {"any"}.union(*(each.types for each in monsters if wanted in each.types))
    costs = parts(cards_of(catalogue.milestones, "water_king"), Cost)
    assert not {cost.trophy for cost in costs} & spendable


def test_nothing_follows_a_move(catalogue):
    for name, card in catalogue.milestones.items():
        lists = [held for part in (card, *parts([card], Model)) for _, held in part]
        early = [each for held in lists if isinstance(held, tuple) for each in held[:-1]]
        assert not any(isinstance(each, Move) for each in early), name


def test_no_monster_delays_a_hero_so_that_his_next_step_after_a_retreat_is_back_to_it(catalogue):
    for name, monster in catalogue.monsters.items():
        assert not any(isinstance(each, Dawdle) for each in every_effect(monster.on_hit)), name


def test_no_two_cards_differ_only_in_words_or_numbers(catalogue):
    alike = defaultdict(list)
    for name, card in catalogue.entries.items():
        alike[json.dumps(outline(card.model_dump()), sort_keys=True)].append(name)
    assert [names for names in alike.values() if len(names) > 1] == []


def test_no_two_milestones_do_the_same_whatever_their_backs_and_terrains(catalogue):
    def effects(value):
        match value:
            case dict():
                kept = value.keys() - NOT_RULES - NOT_EFFECTS
                return {key: effects(value[key]) for key in kept}
            case tuple():
                return [effects(each) for each in value]
        return value

    alike = defaultdict(list)
    for name, card in catalogue.milestones.items():
        alike[json.dumps(effects(card.model_dump()), sort_keys=True)].append(name)
    assert [names for names in alike.values() if len(names) > 1] == []


def test_no_name_or_story_is_used_twice(catalogue):
    for field in ("name", "story"):
        texts = [getattr(card, field, None) for card in catalogue.entries.values()]
        uses = Counter(words for text in texts if text for words in (text.en, text.ru))
        assert [words for words, count in uses.items() if count > 1] == []


def test_every_text_fits_its_place_and_is_in_its_own_alphabet(catalogue):
    too_long = []
    for name, card in catalogue.entries.items():
        longest = LONGEST | ({"story": LONGEST_HERO_STORY} if name in catalogue.heroes else {})
        for field, text in fields_within(card):
            if isinstance(text, Text):
                too_long += [words for words in (text.en, text.ru) if len(words) > longest[field]]
                assert not re.search("[а-яё]", text.en, re.IGNORECASE), name
                assert not re.search("[a-z]", text.ru, re.IGNORECASE), name
    assert too_long == []


@pytest.mark.parametrize("adventure", [*GOALS, "kingdom"])
def test_every_emblem_can_be_drawn_and_is_used_once_in_an_adventure(catalogue, adventure):
    milestones = cards_of(catalogue.milestones, adventure)
    companions = {
        catalogue.companions[each.companion].emblem for each in parts(milestones, Befriend)
    }
    cards = [catalogue.tales[adventure], *milestones, *cards_of(catalogue.items, adventure)]
    uses = Counter(
        each for card in cards for field, each in fields_within(card) if field == "emblem"
    )
    uses.update(companions)
    assert [emblem for emblem, count in uses.items() if count > 1] == []
    pygame.font.init()
    for emblem in uses:
        font, character = glyph(emblem, 32)
        assert font.render(character, True, "black").get_bounding_rect().width, emblem
