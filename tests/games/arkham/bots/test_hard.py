"""What the hard bot sees that the normal bot does not."""

from game.games.arkham.bots import HardBot
from game.games.arkham.options import Evade, Fight, Give, Pass, PickCard, Trade
from tests.games.arkham.plain_cards import do, each, mod, weapon, when

HARD = HardBot(0)


def test_it_keeps_the_weapon_that_will_hurt_this_ancient_one(town, advise):
    town.ancient_one(defences=["magical_immunity"], rating=-3)
    town.give("wand", weapon=weapon(5, hands=2, damage="magical"))
    town.give("rifle", weapon=weapon(4, hands=2))
    town.seal("isle", "cave", "square", "woods")
    town.encounter(do("discard", what="item"))
    assert advise(town).option == PickCard(0, "rifle")
    assert advise(town, bot=HARD).option == PickCard(0, "wand")


def test_it_takes_no_trophy_that_the_waking_would_curse_it_for(town, advise):
    curse = do(
        "branch", when=when("has", what="monster_trophy"), then=[do("become", status="cursed")]
    )
    town.ancient_one(on_waking=[each(curse)])
    town.give("pistol", weapon=weapon(3))
    town.monster(awareness=1)
    town.doom(11)
    town.begin("movement")
    town.choose(Pass)
    assert isinstance(advise(town).option, Fight)
    assert isinstance(advise(town, bot=HARD).option, Evade)


def test_in_the_battle_it_hands_its_weapon_to_the_one_who_will_last(pair, advise):
    pair.give("rifle", weapon=weapon(6, hands=2))
    pair.have(stamina=1)
    pair.wake(rating=-3, battle_round=6)
    pair.begin("battle_upkeep")
    assert not isinstance(advise(pair).option, Trade)
    assert advise(pair, bot=HARD).option == Trade(0, 1)
    pair.choose(Trade)
    assert advise(pair, bot=HARD).option == Give(0, "rifle")


def test_it_picks_the_encounters_that_suit_its_skills(town, advise):
    for place, skill, money in (("newspaper", "lore", 8), ("administration", "luck", 10)):
        prize = do("check", skill=skill, modifier=-2, success=[do("gain", money=money)])
        town.write("encounters", place + "_tale", location=place, effects=[prize])
    town.give("primer", modifiers=[mod("bonus", to="lore", amount=3)])
    town.place("merchant")
    assert advise(town).option.space == "administration"
    assert advise(town, bot=HARD).option.space == "newspaper"


def test_it_does_not_wait_in_a_street_under_a_flyer_that_it_cannot_face(town, advise):
    terror = {"toughness": 4, "awareness": -4, "combat": {"rating": -4, "damage": 5}}
    town.drop_clues(1, "merchant")
    town.monster("bat", at="sky", movement="flying", **terror)
    assert advise(town).option.space == "merchant"
    assert getattr(advise(town, bot=HARD).option, "space", None) != "merchant"


def test_a_rehearsal_finds_that_small_wounds_add_up(pair, advise):
    pair.open_gate("dreamlands", "isle")
    pair.drop_clues(2, "woods")
    pair.have(clues=5)
    pair.give("rifle", weapon=weapon(9, hands=2))
    pair.monster("leech", at="isle", awareness=-9, overwhelming=2)
    pair.monster("leech", at="isle")
    pair.monster("leech", at="isle")
    assert advise(pair, bot=HardBot(0, playouts=0)).option.space == "isle"
    assert advise(pair, bot=HardBot(0, playouts=60)).option.space != "isle"
