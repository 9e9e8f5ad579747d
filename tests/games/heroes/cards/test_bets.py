"""Every back has cards behind it, and tells the truth about them."""

from collections import Counter, defaultdict
from statistics import fmean
from typing import get_args

import pytest

from game.games.heroes.cards import effects as fx
from game.games.heroes.cards.backs import Back
from game.games.heroes.cards.catalogue import open_box
from game.games.heroes.cards.milestones import Location, Monster
from game.games.heroes.cards.terms import MOST_DANGER, Omen
from tests.games.heroes.cards.reading import deck_of

pytestmark = pytest.mark.rule("D16")

CATALOGUE = open_box().catalogue
OMENS, DANGERS = get_args(Omen), range(1, MOST_DANGER + 1)
USUAL_KINDS = {"tracks": {"monster"}, "smoke": {"location", "quest"}, "glint": {"lock", "trap"}}
WORTH = {"loot": 2, "curio": 3}
"""In Experience."""

each_adventure = pytest.mark.parametrize("adventure", CATALOGUE.adventures)


def by_back(adventure):
    cards = defaultdict(list)
    for name, card in deck_of(CATALOGUE, adventure).items():
        cards[CATALOGUE.backs[name]].append(card)
    return cards


def best_pay(effects):
    """What they pay if all goes well, roughly in Experience."""
    total = 0
    for effect in effects:
        match effect:
            case fx.ChangeExperience() | fx.ChangeGlory() | fx.ChangeTricks():
                total += effect.amount
            case fx.Draw():
                total += WORTH[effect.deck] * effect.count
            case fx.TakeItem() | fx.Befriend():
                total += WORTH["curio"]
            case fx.Choose():
                total += max(map(pay_of_an_offer, effect.options))
            case fx.Trial() | fx.Roll() | fx.Branch():
                total += max(map(best_pay, effect.branches()))
    return total


def pay_of_an_offer(offer):
    cost = offer.cost
    goods = WORTH["loot"] * (bool(cost.item) + bool(cost.trophy))
    return best_pay(offer.then) - cost.experience - cost.glory - cost.trick - goods


def pay_of(card):
    match card:
        case Monster():
            return card.experience + WORTH["loot"] * card.loot + best_pay(card.on_defeat)
        case Location():
            return best_pay(card.on_arrival) + max([0, *map(pay_of_an_offer, card.offers)])
    return best_pay(card.success)


@each_adventure
def test_every_back_has_at_least_three_cards_of_the_adventures_own(adventure):
    cards = by_back(adventure)
    stock = {Back(omen, it).id: len(cards[Back(omen, it)]) for omen in OMENS for it in DANGERS}
    assert {back: count for back, count in stock.items() if count < 3} == {}


@each_adventure
def test_the_deck_can_give_every_sector_the_danger_that_the_map_names(adventure):
    spaces = open_box().tracks[adventure].spaces.values()
    asked = Counter(space.danger for space in spaces if space.danger and not space.card)
    stock = Counter(CATALOGUE.backs[card].danger for card in deck_of(CATALOGUE, adventure))
    assert asked
    assert asked <= stock


@each_adventure
@pytest.mark.parametrize("omen", OMENS)
def test_an_omen_is_mostly_what_it_seems(adventure, omen):
    cards = [card for danger in DANGERS for card in by_back(adventure)[Back(omen, danger)]]
    assert fmean(card.kind in USUAL_KINDS[omen] for card in cards) >= 0.7


@each_adventure
@pytest.mark.parametrize("omen", OMENS)
def test_more_danger_pays_more_on_average(adventure, omen):
    cards = by_back(adventure)
    low, middle, high = (fmean(map(pay_of, cards[Back(omen, danger)])) for danger in DANGERS)
    assert low < middle < high
