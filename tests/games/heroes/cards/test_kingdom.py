"""The Kingdom's deck suits a short walk by allies, and every Ancient One has a herald."""

from game.games.arkham.cards.catalogue import BUILT_IN
from game.games.heroes.cards.catalogue import open_box
from game.games.heroes.cards.effects import GoHome, Move, Rivals
from game.pack_format import read_pack
from tests.games.heroes.cards.reading import cards_of, parts

CATALOGUE = open_box().catalogue
DECK = [card for card in cards_of(CATALOGUE.milestones, "kingdom") if card.copies]


def test_the_deck_has_its_size_and_every_kind_of_milestone():
    assert len(DECK) >= 26
    assert 38 <= sum(card.copies for card in DECK) <= 44
    assert {card.kind for card in DECK} == {"monster", "location", "lock", "trap", "quest"}


def test_no_card_needs_a_rival_or_sends_a_visitor_home():
    assert parts([*DECK, *cards_of(CATALOGUE.items, "kingdom")], Rivals | GoHome) == []


def test_at_most_two_cards_move_a_visitor_back():
    setbacks = [card for card in DECK if any(move.steps < 0 for move in parts([card], Move))]
    assert sum(card.copies for card in setbacks) <= 2


def test_each_ancient_one_has_one_herald_and_one_more_serves_any_other():
    masters = [each.herald_of for each in CATALOGUE.monsters.values() if each.herald_of]
    assert sorted(masters) == sorted([*read_pack(BUILT_IN).sections["ancient_ones"], "anyone"])
