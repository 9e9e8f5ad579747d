"""Whatever changes play is said on a card's face."""

import re

import pytest

from game.games.heroes.cards.catalogue import open_box
from game.games.heroes.cards.moves import MOVES
from game.games.heroes.position import Position
from game.games.heroes.state import HeroesState
from game.games.heroes.text import Narrator
from game.text import language

CARDS = open_box().catalogue


def words(code="en", **state):
    return Narrator(language(code), Position(CARDS, HeroesState(**state)))


def rules(card, **state):
    return " ".join(words(**state).face(card).rules)


def test_a_monster_names_each_of_its_moves_so_that_a_tip_explains_it(code):
    narrator = words(code)
    for name, monster in CARDS.monsters.items():
        named = {each.word for each in narrator.glossary().mentions(narrator.face(name).rules[0])}
        assert named == set(monster.repertoire), name


def test_a_moves_tip_has_all_of_its_figures(code):
    for name, move in MOVES.items():
        amounts = {abs(getattr(move, field)) for field in move.__struct_fields__} - {0}
        assert amounts <= set(map(int, re.findall(r"\d", words(code).explain(name)))), name


def test_a_card_that_is_dealt_shows_its_back_and_a_pinned_one_does_not():
    back = CARDS.backs["leshy"]
    shown = {each.icon: each for each in words().face("leshy").figures}
    assert shown[back.id].label.title == f"Tracks, danger {back.danger}"
    assert not shown[back.id].value, "a number in that corner is a price"
    assert all(each.slot != "right" for each in words().face("border_griffin").figures)


def test_a_common_card_and_a_sequel_say_so():
    face = words().face("fox_with_a_goose")
    assert face.kind == "Location · village, common card"
    assert "A sequel to “Fox with a Rolling Pin”." in face.rules


def test_a_quest_promises_glory_except_in_the_kingdom():
    assert "Completing the quest also pays 1 Glory." in rules("furrier")
    assert "Glory" not in rules("museum_buyer")


def test_a_card_explains_every_boon_that_it_can_give():
    assert words().face("swapped_barrels").rules[-2:] == (
        "“Water of Weakness”: −1 Attack.",
        "“Water of Strength”: +1 damage when you Strike.",
    )


def test_a_boon_shows_its_price_in_glory_and_a_talent_its_class():
    price = words().face("post_horses").figures[-1]
    assert (price.icon, price.value) == ("glory", str(CARDS.boons["post_horses"].price))
    assert words().face("hiccups").kind == "Boon or curse"
    assert words().face("street_and_alley").kind == "Talent · warrior"


def test_a_trick_says_what_comes_after_it_and_names_no_cost():
    told = "−2 to any roll that has just been made. Then gain 1 Experience."
    card = "woman_with_empty_buckets"
    assert rules(card) == words().power(card, 1).detail == told


def test_a_legendary_weapon_says_that_it_is_both():
    face = words().face("shamakhan_scimitar")
    assert face.kind.startswith("Melee weapon")
    assert "It is also a legendary item." in face.rules


@pytest.mark.parametrize("name", CARDS.twists)
def test_a_twist_names_its_goal_and_the_cards_that_it_lays(name):
    twist, told = CARDS.twists[name], rules(name)
    assert told.startswith("Goal:") == bool(twist.goal)
    assert all(words().name(card) in told for card in twist.pins.values())
    assert ("For every hero:" in told) == bool(
        twist.bonuses or twist.modifiers or twist.triggers or twist.at_start
    )


def test_an_adventure_in_play_has_the_goal_that_its_twist_gives_it():
    assert rules("kolobok").startswith("Goal: catch Kolobok.")
    assert rules("kolobok", adventure="kolobok", twist="on_the_foxs_nose").startswith(
        "Goal: beat Madam Fox"
    )


def test_a_twists_boss_says_what_it_is_even_out_of_play():
    told = rules("fox_patrikeyevna")
    size = CARDS.twists["on_the_foxs_nose"].goal.band_size
    assert "Beat it to win the adventure." in told
    assert f"The band gives the boss +{size} Attack against you. Each beast" in told


@pytest.mark.parametrize("name", CARDS.adventures)
def test_every_goal_says_what_glory_its_stages_pay(name):
    assert "Glory" in words().face(name).rules[0]


def test_a_choice_that_follows_a_trial_has_a_paragraph_for_each_option():
    openings = [rule.split()[0] for rule in words().face("greasy_pole").rules]
    assert openings == ["If", "Pass:", "•", "•", "Fail:"]


def test_no_card_has_brackets_within_brackets(code):
    narrator = words(code)
    told = (rule for name in CARDS.entries for rule in narrator.face(name).rules)
    assert [rule for rule in told if re.search(r"\([^)]*\(", rule)] == []


def test_no_russian_gerund_is_followed_by_a_rival_as_the_subject():
    narrator = words("ru")
    told = (rule for name in CARDS.entries for rule in narrator.face(name).rules)
    dangling = re.compile(r"\b[А-Я]\w+[аи]в\b[^.:]*, [\w ]*соперник")
    assert dangling.search("Победив, каждый соперник сбрасывает одно зелье.")
    assert list(filter(dangling.search, told)) == []
