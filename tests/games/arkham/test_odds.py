"""The odds that a player is shown are those of the dice that he then rolls."""

from collections import Counter
from itertools import product

import pytest

from game.ai import RandomBot
from game.engine import Changed, Seat, SeededChance, Setup, Table, replace
from game.games.arkham.cards.catalogue import open_box
from game.games.arkham.events import CheckBegan
from game.games.arkham.odds import chance_of, chance_to_pass, chance_with_clues, check_ahead
from game.games.arkham.options import (
    Accept,
    Attack,
    Close,
    Evade,
    Fight,
    Flee,
    Pass,
    TryTask,
    Use,
    Wield,
)
from game.games.arkham.position import Position
from game.games.arkham.rules import ArkhamRules
from game.games.arkham.state import SkillCheck
from tests.games.arkham.plain_cards import action, casting, do, mod, offer, weapon
from tests.games.arkham.staging import HIT, MISS

CHECK = SkillCheck(0, "luck", "luck", "woods", (("skill", 3), ("woods", -1)), 2, 5, dice_per_clue=2)


def counted(successes, dice, threshold):
    rolls = list(product(range(1, 7), repeat=dice))
    return sum(sum(face >= threshold for face in roll) >= successes for roll in rolls) / len(rolls)


@pytest.mark.parametrize("threshold", [4, 5, 6])
def test_the_odds_are_the_share_of_all_rolls_that_pass(threshold):
    for successes, dice in product(range(6), range(5)):
        expected = counted(successes, dice, threshold)
        assert chance_of(successes, dice, threshold) == pytest.approx(expected, abs=1e-12)


def test_a_check_that_cannot_be_passed_has_no_chance_at_all():
    for dice, threshold in product(range(15), (4, 5, 6)):
        assert chance_of(dice + 1, dice, threshold) == 0


def test_the_odds_before_a_roll_count_the_clues_that_he_would_spend():
    assert chance_to_pass(CHECK) == pytest.approx(counted(2, 2, 5))
    assert chance_to_pass(CHECK, clues=1) == pytest.approx(counted(2, 4, 5))


def test_a_pool_below_nothing_does_not_eat_the_clues_dice():
    hopeless = replace(CHECK, parts=(("woods", -3),))
    assert chance_to_pass(hopeless, clues=1) == pytest.approx(counted(2, 2, 5))


def test_the_odds_after_a_roll_count_the_successes_that_he_has():
    assert chance_with_clues(replace(CHECK, dice=(5, 4)), 2) == pytest.approx(counted(1, 4, 5))
    assert chance_with_clues(replace(CHECK, dice=(4, 4)), 2) == pytest.approx(counted(2, 4, 5))


@pytest.fixture
def town(town):
    town.make("blessed")
    town.give("training", modifiers=[mod("bonus", to="lore", amount=1), mod("clue_die", to="lore")])
    return town


def foretell(town, kind, *values, dice=(HIT,)):
    """Take the option, see that its first check is the one foretold, and return that."""
    option = town.option(kind, *values)
    ahead = check_ahead(town.position, town.question, option)
    before = len(town.checks)
    town.choose(option, dice=dice)
    assert ahead == next(iter(town.checks[before:]), None)
    return ahead


def test_each_check_of_a_fight_is_foretold(town):
    town.write("monsters", "gug", awareness=-1, toughness=2, combat={"rating": -2, "damage": 1})
    town.give("pistol", weapon=weapon(2))
    town.give("bolt", deck="spell", weapon=weapon(4, cost=casting(-1)))
    town.encounter(do("monster"), draws=["gug"])
    assert foretell(town, Evade, dice=[MISS]).pool == 3 - 1
    assert foretell(town, Flee, dice=[MISS]).pool == 3 - 1
    assert foretell(town, Wield, dice=[HIT, MISS]).pool == 3 + 1 - 1
    assert foretell(town, Attack).pool == 3 + 2 + 4 - 2


def test_to_fight_foretells_nothing(town):
    town.encounter(do("monster"))
    assert foretell(town, Fight, dice=[]) is None


@pytest.mark.parametrize(("skill", "pool"), [("lore", 2), ("fight", 1)])
def test_closing_a_gate_is_foretold(town, skill, pool):
    town.explore("yuggoth", at="woods")
    town.begin("encounters")
    assert foretell(town, Close, skill).pool == pool


def test_a_rumors_task_is_foretold(town):
    town.rumor(task={"at": "library", "skill": "will", "modifier": -1})
    town.begin("encounters")
    assert foretell(town, TryTask).pool == 2


PICK_THE_LOCK = do("check", skill="sneak", modifier=-1, difficulty=2)
DEEDS = pytest.mark.parametrize(
    ("effect", "cost", "dice", "kind"),
    [
        (PICK_THE_LOCK, {}, [HIT], "sneak"),
        (PICK_THE_LOCK, casting(-1), [HIT, HIT], "spell"),
        (do("gain", money=1), {}, [], None),
    ],
)


@DEEDS
def test_an_offer_is_foretold_by_its_first_check(town, effect, cost, dice, kind):
    town.encounter(do("choose", options=[offer("Try", effect, cost=cost), offer("Leave")]))
    assert getattr(foretell(town, Accept, "Try", dice=dice), "kind", None) == kind


@DEEDS
def test_a_cards_action_is_foretold_by_its_first_check(town, effect, cost, dice, kind):
    town.give("tome", power=action("movement", effect, **cost))
    town.begin("movement")
    assert getattr(foretell(town, Use, dice=dice), "kind", None) == kind


def test_whatever_is_foretold_in_random_games_with_the_built_in_cards_is_what_is_rolled():
    box = open_box()
    foretold = Counter()
    for seed in range(24):
        table = Table(ArkhamRules(box), Setup((Seat(),) * (seed % 4 + 1)), SeededChance(seed))
        position, bot = Position(box.catalogue, table.states["arkham"]), RandomBot(seed)
        while decision := table.decision:
            option = bot.decide(table, decision.seats[0])
            ahead, before = check_ahead(position, decision.question, option), len(table.records)
            table.choose(option)
            if ahead:
                events = (each.event for each in table.records[before:] if type(each) is Changed)
                assert next(each.check for each in events if type(each) is CheckBegan) == ahead
                foretold[type(option)] += 1
    assert set(foretold) >= {Evade, Flee, Attack, Wield, Use, Accept, Close}
    assert Pass not in foretold
