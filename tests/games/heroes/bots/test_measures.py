"""The two measures of smart reactions, and the oracle behind the second."""

from functools import partial

import pytest

from game.games.heroes.options import AttackHero
from game.games.heroes.position import Position
from game.games.heroes.reactions import is_worth_asking
from game.games.heroes.rules.table import STATE
from tests.games.heroes.bots.moments import after_a_roll_in_a_fight
from tests.games.heroes.plain_cards import do, hurt
from tests.games.heroes.staging import LOSE
from tools import intervals, measure_heroes
from tools.measure_heroes import Deal, play
from tools.reaction_oracle import is_a_miss

pytestmark = pytest.mark.slow


def never(table, seat):
    return False


def smart(road, table, seat):
    position = Position(road.box.catalogue, table.states[STATE])
    return is_worth_asking(position, table.decision.question, seat)


def test_in_the_first_adventure_smart_seldom_asks_and_misses_nothing():
    seen = [play(Deal(seed, "nightingale", probe=1 if seed < 4 else 0)) for seed in range(16)]
    assert 0 < sum(each.asked for each in seen) <= 0.4 * sum(each.watched for each in seen)
    assert sum(each.probed for each in seen) > 50
    assert [miss for each in seen for miss in each.misses] == []


def test_the_measures_tell_against_the_other_two_settings():
    eager = play(Deal(0, "nightingale", probe=0, reactions="always"))
    assert eager.asked > eager.watched
    assert play(Deal(0, "nightingale", probe=1, reactions="never")).misses


@pytest.mark.parametrize(("mana", "could"), [(2, True), (1, False)])
def test_the_oracle_finds_an_escape_that_takes_two_powers(pair, mana, could):
    pair.teach(do("shield", amount=1), mana=1, uses=2)
    pair.have(mana=mana)
    pair.meet(hurt(6))
    assert is_a_miss(pair.table(), 0, never, seed=0) == could
    assert is_worth_asking(pair.position, pair.question, 0) == could


def test_the_oracle_plays_a_run_out_though_he_has_powers_left_and_others_are_to_pass(trio):
    for seat in (1, 2):
        trio.teach(do("heal", amount=1), seat=seat)
        trio.have(seat, health=1)
    trio.teach(do("heal", amount=1), do("mana", amount=-1))
    trio.have(level=2, health=1)
    trio.meet(hurt(1))
    assert is_a_miss(trio.table(), 0, never, seed=0)


def test_smart_and_the_oracle_both_see_an_escape_with_a_potion_stolen_in_a_duel(pair):
    pair.teach(do("pilfer"))
    pair.potion(do("shield", amount=1), seat=1)
    pair.place("s2", seat=1)
    pair.have(health=1)
    pair.go_to("s2")
    pair.choose(AttackHero)
    pair.take("strike", dice=[LOSE])
    assert is_a_miss(pair.table(), 0, never, seed=0)
    assert is_worth_asking(pair.position, pair.question, 0)


@pytest.mark.parametrize(("harm", "could"), [(5, True), (4, False)])
def test_the_oracle_sees_a_fatal_die_that_he_could_reroll(pair, harm, could):
    pair.teach(do("reroll"))
    pair.meet(do("roll", bands=[{"up_to": 1, "then": [hurt(harm)]}, {"up_to": 6}]), dice=[1])
    assert is_a_miss(pair.table(), 0, never, seed=0) == could
    assert is_worth_asking(pair.position, pair.question, 0)


@pytest.mark.parametrize("feat", [do("mana", amount=1), do("strike", amount=1)])
def test_neither_smart_nor_the_oracle_minds_that_he_could_fell_himself(road, feat):
    road.teach(feat, health=1)
    road.monster(health=3)
    road.have(health=2, mana=1)
    table = after_a_roll_in_a_fight(road, LOSE)
    assert not is_a_miss(table, 0, never, seed=0)
    assert not smart(road, table, 0)


def test_the_oracle_leaves_a_rivals_round_alone(pair):
    pair.teach(do("strike", amount=1), seat=1)
    pair.monster(health=1, attack=9)
    assert not is_a_miss(after_a_roll_in_a_fight(pair, LOSE), 1, never, seed=0)


def test_a_killing_strike_is_no_miss_if_he_is_asked_in_time(pair):
    pair.teach(do("strike", amount=1))
    pair.monster(health=1, attack=9)
    table = after_a_roll_in_a_fight(pair, LOSE)
    assert not is_a_miss(table, 0, partial(smart, pair), seed=0)
    assert is_a_miss(table, 0, never, seed=0)


def test_smart_and_the_oracle_judge_a_bag_of_forty_potions_without_trying_every_run(pair):
    for amount in range(1, 11):
        for feat in ("nudge", "hex", "strike", "boost"):
            pair.potion(do(feat, amount=amount), name=f"{feat}_{amount}")
    pair.monster(wounds=-499)  # 500 Health, which no card may have
    pair.have(level=500)
    table = after_a_roll_in_a_fight(pair, LOSE)
    assert not smart(pair, table, 0)
    assert not is_a_miss(table, 0, never, seed=0)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--games", "0"], "above 0"),
        (["--seats", "7"], "1 to 6 seats"),
        (["--adventures", "picnic"], "no adventure 'picnic'"),
        (["--reactions", "2"], "from 0 to 1"),
    ],
)
def test_the_tool_names_a_wrong_argument(capsys, arguments, cause):
    with pytest.raises(SystemExit):
        measure_heroes.main(arguments)
    assert cause in capsys.readouterr().err


def test_the_tool_reports_the_same_on_two_processes(capsys):
    reports = []
    for jobs in "12":
        measure_heroes.main(["--games", "2", "--adventures", "nightingale", "--jobs", jobs])
        reports.append(capsys.readouterr().out)
    assert reports[0] == reports[1]
    assert "nightingale" in reports[0]


def test_a_run_that_was_cut_short_goes_on_from_its_file(capsys, tmp_path):
    file = tmp_path / "campaigns.jsonl"
    mix = ["--adventures", "nightingale", "--adventures", "kolobok", "--seats", "2"]
    measure_heroes.main([*mix, "--games", "2"])
    unbroken = capsys.readouterr().out
    for games in "12":
        capsys.readouterr()
        measure_heroes.main([*mix, "--games", games, "--keep", str(file)])
    assert capsys.readouterr().out == unbroken
    assert "kolobok" in unbroken
    assert len(file.read_text().splitlines()) == 2


def test_the_tool_leaves_alone_a_file_that_holds_something_else(capsys, tmp_path):
    file = tmp_path / "notes.txt"
    file.write_text("Buy salt")
    with pytest.raises(SystemExit):
        measure_heroes.main(["--games", "1", "--keep", str(file)])
    assert "notes.txt is not a file of campaigns" in capsys.readouterr().err
    assert file.read_text() == "Buy salt"


def test_only_what_the_adventures_deal_can_count_as_unused():
    first, last = (measure_heroes.usable([name]) for name in ("nightingale", "koschei"))
    assert {"priest 4", "grey_wolf 1"} <= first
    assert {"priest 4", "vasilisas_doll 1"} <= last
    assert "vasilisas_doll 1" not in first
    assert "grey_wolf 1" not in last


def test_the_intervals_are_those_of_the_textbooks():
    assert intervals.share(25, 100) == "25.0% (17.5% to 34.3%) of 100"
    assert intervals.median(range(1, 101)) == "50.5 (40 to 61)"
    pairs = [(True, False)] * 20 + [(False, True)] * 10 + [(True, True)] * 70
    assert intervals.lead(pairs) == "+10.0 ± 10.6 points"
