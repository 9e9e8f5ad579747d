"""Foes and loadouts are kept once worked out, and must still follow every change."""

from game.games.arkham.events import CardDiscarded
from game.games.arkham.foes import HANDS, loadouts, size_up
from tests.games.arkham.plain_cards import mod, weapon
from tests.games.arkham.stage import STAGED
from tests.games.arkham.staging import Town


def ghoul(town, seat=0):
    return size_up(town.position, "ghoul", town.sheets[seat])


def test_a_monster_is_changed_only_for_him_who_holds_the_card_and_only_while_he_does(pair):
    pair.monster(toughness=3)
    pair.give("charm", modifiers=[mod("monsters", stat="toughness", amount=-1)])
    assert [ghoul(pair, seat).toughness for seat in (0, 1)] == [2, 3]
    pair.emit(CardDiscarded(0, pair.box.catalogue.cards["charm"].deck, "charm", STAGED))
    assert ghoul(pair).toughness == 3


def test_two_boxes_may_give_one_name_to_different_monsters():
    towns = {toughness: Town() for toughness in (1, 4)}
    for toughness, town in towns.items():
        town.monster(toughness=toughness)
    assert [ghoul(town).toughness for town in towns.values()] == [1, 4]


def test_the_same_weapons_are_chosen_afresh_for_each_foe_and_for_the_hands_that_are_free(town):
    town.monster()
    town.monster("wraith", abilities=["physical_resistance"])
    town.give("axe", weapon=weapon(4, hands=2))
    town.give("wand", weapon=weapon(3, hands=1, damage="magical"))
    wraith = size_up(town.position, "wraith", town.sheet)
    assert loadouts(town.position, town.sheet, ghoul(town), HANDS) == [("axe",)]
    assert loadouts(town.position, town.sheet, wraith, HANDS) == [("wand",)]
    assert loadouts(town.position, town.sheet, ghoul(town), 1) == [("wand",)]
