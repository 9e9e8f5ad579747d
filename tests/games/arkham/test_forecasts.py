"""The odds of a whole check and of a whole fight, against how often the real rules bring them."""

from math import sqrt

import pytest

from game.engine import Changed, Checkpoint, SeededChance
from game.games.arkham.events import CheckEnded, Collapsed, MonsterDefeated
from game.games.arkham.forecasts import all_in, chance_to_win
from game.games.arkham.odds import check_ahead
from game.games.arkham.options import Attack, Evade, Fight, Pass, SpendClue, Use, Wield
from game.games.arkham.position import Position
from tests.games.arkham.plain_cards import casting, do, mod, weapon

TRIES = 1500


def aid(dice, **cost):
    return {"use": "aid", "dice": dice, "cost": cost}


def facing_a_gug(town, **gug):
    town.write("monsters", "gug", **gug)
    town.monster("gug", at=town.sheet.space)
    table = town.table("movement")
    table.choose(Pass(0))
    return table, Position(town.box.catalogue, table.states["arkham"])


def first(table, kind):
    return next((each for each in table.decision.options if isinstance(each, kind)), None)


def frequency(table, policy, verdict):
    """`verdict` turns an event into True, False, or None to play on. The step's end is False."""
    hits = 0
    for seed in range(TRIES):
        fork, result = table.fork(SeededChance(seed)), None
        while result is None:
            read = len(fork.records)
            fork.choose(policy(fork))
            for record in fork.records[read:]:
                if result is None and type(record) is Changed:
                    result = verdict(record.event)
                elif result is None and type(record) is Checkpoint:
                    result = False
        hits += result
    return hits / TRIES


def assert_agrees(seen, chance):
    assert 0.03 < chance < 0.97, "the case tells nothing"
    assert abs(seen - chance) < 3.5 * sqrt(chance * (1 - chance) / TRIES)


def spending_everything(table):
    rerolls = {"charm"}
    uses = sorted(
        (each for each in table.decision.options if isinstance(each, Use)),
        key=lambda use: use.card in rerolls,
    )
    return first(table, Evade) or first(table, SpendClue) or next(iter(uses), Pass(0))


@pytest.mark.parametrize(
    ("statuses", "clues", "cards"),
    [
        ((), 0, {}),
        ((), 2, {}),
        (("blessed",), 1, {}),
        (("cursed",), 2, {"charm": aid("reroll", exhaust=True)}),
        ((), 1, {"charm": aid("reroll", exhaust=True)}),
        (
            ("cursed",),
            0,
            {"charm": aid("reroll", money=2, exhaust=True), "flask": aid(2, discard=True)},
        ),
    ],
)
def test_the_odds_of_a_check_with_clues_blessings_and_rerolls(town, statuses, clues, cards):
    town.make(*statuses)
    town.have(clues=clues, money=5)
    for name, power in cards.items():
        town.give(name, power=power)
    table, position = facing_a_gug(town, awareness=-2)
    check = check_ahead(position, table.decision.question, first(table, Evade))
    seen = frequency(
        table,
        spending_everything,
        lambda event: event.passed if type(event) is CheckEnded else None,
    )
    assert_agrees(seen, all_in(position, check).chance)


def test_a_reroll_after_a_failure_gives_every_die_another_chance(town):
    town.have(clues=1)
    town.give("charm", power=aid("reroll", exhaust=True))
    town.write("monsters", "gug", awareness=-1)
    town.encounter(do("monster"), draws=["gug"])
    town.choose(Evade, dice=[1])
    odds = all_in(town.position, town.state.check, is_rolled=True)
    assert (odds.chance, odds.cards) == (pytest.approx(1 - (2 / 3) * (2 / 3) ** 3), ("charm",))


def test_a_card_that_costs_more_clues_than_it_is_worth_is_left_out(town):
    town.have(clues=2)
    town.give("flask", power=aid(1, clues=2, discard=True))
    table, position = facing_a_gug(town)
    check = check_ahead(position, table.decision.question, first(table, Evade))
    assert all_in(position, check).cards == ()


def to_the_end(table):
    return first(table, Fight) or first(table, Attack) or first(table, Pass)


def is_won(event):
    return {MonsterDefeated: True, Collapsed: False}.get(type(event))


HORROR = {"rating": -1, "damage": 2}


@pytest.mark.parametrize(
    ("vitals", "gug"),
    [
        ({"stamina": 3}, {"toughness": 3, "combat": {"rating": -1, "damage": 1}}),
        ({"sanity": 2}, {"toughness": 2, "horror": HORROR, "combat": {"rating": 0, "damage": 2}}),
        (
            {},
            {
                "toughness": 2,
                "combat": {"rating": -1, "damage": 0},
                "on_hit": [do("suffer", fate="delayed")],
            },
        ),
        ({"stamina": 4}, {"toughness": 3, "abilities": ["physical_resistance"]}),
    ],
)
def test_the_odds_of_a_whole_fight(town, vitals, gug):
    town.have(clues=0, **vitals)
    town.give("pistol", weapon=weapon(2))
    desperate = {"if": "low", "what": "stamina", "at_most": 2}
    town.give("rage", modifiers=[mod("bonus", to="combat", amount=2, when=desperate)])
    table, position = facing_a_gug(town, **gug)
    chance = chance_to_win(position, position.state.sheets[0], "gug")
    assert_agrees(frequency(table, to_the_end, is_won), chance)


def test_the_odds_of_a_fight_with_clues_when_the_first_blow_would_fell_him(town):
    town.have(clues=3, stamina=1)
    table, position = facing_a_gug(town, toughness=2, combat={"rating": -1, "damage": 1})
    sheet = position.state.sheets[0]
    seen = frequency(table, lambda fork: first(fork, SpendClue) or to_the_end(fork), is_won)
    assert_agrees(seen, chance_to_win(position, sheet, "gug", with_clues=True))
    assert chance_to_win(position, sheet, "gug") == pytest.approx(1 / 9)


def test_the_odds_in_mid_fight_count_a_spell_for_every_round(town):
    town.have(stamina=2, clues=0)
    town.give("bolt", deck="spell", weapon=weapon(2, cost=casting(30)))
    town.give("spark", deck="spell", weapon=weapon(1, cost=casting(0)))
    table, position = facing_a_gug(town, toughness=3, combat={"rating": -1, "damage": 1})
    table.choose(first(table, Fight))
    table.choose(first(table, Wield))
    assert position.state.combat.wielded == ("bolt",)
    chance = chance_to_win(position, position.state.sheets[0], "gug")
    assert chance == pytest.approx(1 - (8 / 9) ** 2)
    assert_agrees(frequency(table, to_the_end, is_won), chance)


@pytest.mark.parametrize(("toughness", "chance"), [(3, 1), (4, 0)])
def test_a_monster_that_cannot_hurt_him_is_beaten_if_any_roll_can(town, toughness, chance):
    _, position = facing_a_gug(town, toughness=toughness, combat={"rating": 0, "damage": 0})
    assert chance_to_win(position, position.state.sheets[0], "gug") == pytest.approx(chance)
