"""The easy bot's six mistakes, each beside what the normal bot does."""

from game.games.arkham.bots import EasyBot
from game.games.arkham.options import Close, Pass, SpendClue, Trade
from tests.games.arkham.plain_cards import do, weapon
from tests.games.arkham.staging import MISS

EASY = EasyBot(0)


def test_it_enters_a_gate_without_the_clues_to_seal_it(pair, advise):
    pair.open_gate("dreamlands", "isle")
    pair.open_gate("yuggoth", "roadhouse")
    pair.drop_clues(2, "woods")
    pair.have(clues=3)
    assert advise(pair).option.space == "woods"
    assert advise(pair, bot=EASY).option.space == "isle"


def test_it_enters_a_gate_on_its_last_legs(pair, advise):
    pair.open_gate("dreamlands", "isle")
    pair.have(clues=5, stamina=1, money=2)
    assert advise(pair).option.space == "hospital"
    assert advise(pair, bot=EASY).option.space == "isle"


def test_it_spends_a_clue_that_it_should_be_saving(town, advise):
    town.have(clues=3)
    town.encounter(do("check", skill="luck", failure=[do("lose", stamina=3)]), dice=[MISS])
    assert isinstance(advise(town).option, Pass)
    assert isinstance(advise(town, bot=EASY).option, SpendClue)


def test_it_forgets_its_sliders(town, advise):
    town.drop_clues(4, "cave")
    town.place("hospital")
    town.begin("upkeep")
    assert advise(town).option.stops != town.sheet.sliders
    assert advise(town, bot=EASY).option.stops == town.sheet.sliders


def test_it_keeps_a_spare_weapon_from_one_who_has_none(pair, advise):
    pair.place("library", seat=1)
    pair.give("rifle", "rifle", weapon=weapon(5, hands=2))
    assert isinstance(advise(pair).option, Trade)
    assert not isinstance(advise(pair, bot=EASY).option, Trade)


def test_it_goes_on_gathering_clues_when_only_the_battle_is_left(pair, advise):
    pair.place("uptown")
    pair.monster_trophy(count=5)
    pair.drop_clues(3, "woods")
    pair.doom(11)
    assert advise(pair).option.space == "church"
    assert advise(pair, bot=EASY).option.space == "woods"


def test_it_still_closes_and_seals_a_gate_that_it_has_explored(pair, advise):
    pair.explore("yuggoth", at="woods")
    pair.begin("encounters")
    assert isinstance(advise(pair, bot=EASY).option, Close)
