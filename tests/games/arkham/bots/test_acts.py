"""What bots choose in the battle in acts, and how they play towards it."""

import pytest

from game.games.arkham import events as ev
from game.games.arkham.bots import EasyBot, HardBot, NormalBot
from game.games.arkham.bots.hard.bot import HardScorer
from game.games.arkham.cards.catalogue import open_box
from game.games.arkham.options import Attack, SetSliders, Shield, WorkRite
from tests.games.arkham.acts import attack, battle
from tests.games.arkham.plain_cards import do, weapon
from tests.games.arkham.staging import Town

pytestmark = pytest.mark.parametrize("level", [EasyBot, NormalBot, HardBot])
DEADLY = {"modifier": -2, "failure": [do("lose", stamina=3)]}


def choice(level, town, seat=3, phase="battle_combat"):
    return level(0).decide(town.table(phase, seat), seat)


def armed(town):
    for seat in range(4):
        town.give("gun", seat=seat, weapon=weapon(4))


def test_he_shields_one_who_is_hurt_and_attacks_when_nobody_is(level):
    def choice_beside(stamina):
        rule = {"attacks": [attack(marks="first", **DEADLY | {"failure": [do("lose", stamina=1)]})]}
        town = battle(rule, seats=4, seals=0, before=armed)
        town.have(1, stamina=stamina)
        return choice(level, town)

    assert choice_beside(1) == Shield(3, 1)
    assert isinstance(choice_beside(5), Attack)


def test_he_draws_the_circle_against_a_deadly_attack_and_not_against_a_mild_one(level):
    def choice_under(**fields):
        return choice(
            level, battle({"attacks": [attack(**fields)]}, seats=4, seals=5, before=armed)
        )

    assert choice_under(**DEADLY) == WorkRite(3, "circle")
    assert choice_under(modifier=4) != WorkRite(3, "circle")


def test_he_names_it_when_the_rule_is_heavy_and_not_when_the_act_is_all_but_over(level):
    rule = {"attacks": [attack(modifier=5)], "defences": ["physical_immunity"]}
    town = battle(rule, seats=4, seals=5, before=armed)
    assert choice(level, town) == WorkRite(3, "naming")
    town.doom(9)
    town.emit(ev.AncientOneHit(0, 3, 0, 3))
    assert choice(level, town) != WorkRite(3, "naming")


def test_he_leaves_the_last_rite_to_one_who_is_better_at_lore(level):
    def choice_before(lore):
        harmless = attack(modifier=-3, failure=[do("lose", money=1)])  # nor is a shield any use
        town = battle({"attacks": [harmless]}, seats=4, seals=1)
        town.emit(ev.SlidersSet(3, (0, 0, lore)), ev.SlidersSet(2, (0, 0, 1)))
        return choice(level, town, seat=2)

    assert isinstance(choice_before(0), WorkRite)
    assert isinstance(choice_before(3), Attack)


def test_the_marked_set_their_sliders_for_the_attack_that_is_shown(level):
    def speed_against(skill):
        town = battle({"attacks": [attack(skill=skill, **DEADLY)]}, seats=4)
        town.emit(ev.SlidersSet(0, (1, 3, 3)))
        option = choice(level, town, 0, "battle_upkeep")
        assert isinstance(option, SetSliders)
        return option.stops[0]

    expected = (1, 1) if level is EasyBot else (3, 0)
    assert (speed_against("speed"), speed_against("sneak")) == expected


def test_on_the_eve_of_a_battle_in_acts_gates_count_for_more_and_arms_for_no_more(level):
    def worths(options):
        town = Town(seats=4, options=options, box=open_box())
        town.open_gates("woods", "graveyard")
        town.doom(town.state.doom_track - 1)
        judge = (HardScorer if level is HardBot else level)(0)
        me = judge.appraise(town.table("movement"), 0)
        gun = max(me.catalogue.weapons, key=me.cards.gaining)
        return me.outlook.closing_at("woods"), me.resources.gate_trophy, -me.cards.gaining(gun)

    plain, in_acts = worths([]), worths(["epic-battle"])
    assert in_acts[0] > plain[0]
    assert in_acts[1] > plain[1]
    assert in_acts[2] >= plain[2]
