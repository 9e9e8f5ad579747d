"""Stances, meddling, bargains, Talents and boons: what each shows, and how few presses it takes."""

import pygame
import pytest

from game.engine import Chosen, Seat, Setup
from game.games.heroes import options as op
from game.games.heroes.cards.terms import STANCES
from game.games.heroes.fight_odds import bout_in
from game.games.heroes.odds import chance_ahead
from game.games.heroes.position import Position
from game.games.heroes.power_targets import power_of
from game.games.heroes.swings import chance_after, chance_as_it_stands
from game.games.heroes.ui.interests import NOTABLE, swing_for
from game.games.heroes.ui.meddling import use_button
from game.ui.table.bar import way_to, with_the_fold
from game.ui.table.choice_button import percent
from game.ui.table.view import Moment
from tests.games.heroes.plain_cards import do
from tests.games.heroes.staging import Road
from tests.ui.legibility import faults_in
from tests.ui.playing import about, go_on_to_a_decision, says, sit_down_at, take
from tests.ui.watching import prompts

EAGER = Seat(picks={"hero": "highwayman"}, reactions="always")
WITH_BOTS = Setup((EAGER, Seat(bot="normal"), Seat(bot="normal")))
FRIENDS = Setup((EAGER, Seat(picks={"hero": "priest"}, reactions="always")))


def position_of(table):
    return Position(table.rules.box.catalogue, table.states["heroes"])


def offered(decision, kind):
    return [each for each in decision.options if isinstance(each, kind)]


def sit_down(window, moment, setup=WITH_BOTS):
    return sit_down_at(window, "heroes", setup, lambda it: moment(it.decision, position_of(it)))


def buttons(window):
    prompt = window.scene.view.prompt(window.scene.moment())
    return {each.key: each for each in with_the_fold(prompt, None)}


def first_answer(window, press):
    records = window.session.table.records
    length = len(records)
    press()
    assert isinstance(records[length], Chosen)
    return records[length].option


def test_the_monsters_move_is_on_the_stage_and_each_stance_has_its_odds_and_its_round(window):
    def may_guard(decision, position):
        return op.TakeStance(0, "guard") in decision.options and position.state.fight.move

    decision = sit_down(window, may_guard)
    position, words = position_of(window.session.table), window.scene.view.words
    fight = position.state.fight
    assert f"The monster's move: {words.term(fight.move)}" in window.texts
    assert words.explain(fight.move) in window.texts
    for stance in STANCES:
        option = op.TakeStance(0, stance)
        choice, bout = buttons(window)[option], bout_in(position, fight, (stance,))
        assert percent(chance_ahead(position, decision.question, option)) in window.texts
        assert choice.detail.endswith(f"Lose: take {bout.taken}")
        assert choice.detail.startswith(f"Win: deal {bout.dealt}") == (stance != "guard")
        assert ("1 Mana" in choice.title) == (stance == "guard")
    assert first_answer(window, lambda: window.press(pygame.KSCAN_2)) == op.TakeStance(0, "press")


def test_enter_fights_out_a_sure_win_and_takes_no_stance_in_a_doubtful_fight(window):
    sit_down(window, lambda decision, _: offered(decision, op.FightItOut))
    assert first_answer(window, lambda: window.press(pygame.KSCAN_RETURN)) == op.FightItOut(0)
    window.app.pop_to_title()
    decision = sit_down(window, lambda it, _: about("fight")(it) and not offered(it, op.FightItOut))
    window.press(pygame.KSCAN_RETURN)
    assert window.session.table.decision is decision


def test_a_defender_sees_the_stance_that_he_answers_and_his_own_side_of_the_round(window):
    sit_down(window, lambda decision, _: about("defend")(decision))
    position, words = position_of(window.session.table), window.scene.view.words
    fight = position.state.fight
    assert words.explain(fight.stances[0]) in window.texts
    bout = bout_in(position, fight, (fight.stances[0], "press"))
    detail = buttons(window)[op.TakeStance(0, "press")].detail
    assert detail == f"Win: deal {bout.taken}\nLose: take {bout.dealt}"


def test_a_window_shows_first_the_use_that_most_spoils_a_rivals_fight(window):
    def chances(decision, position):
        return {
            use: chance_after(
                position, power_of(position.catalogue, use.source, use.number).feat, use.target
            )
            for use in offered(decision, op.Use)
        }

    def can_spoil(decision, position):
        fight, now = position.state.fight, chance_as_it_stands(position)
        is_a_rivals = about("react")(decision) and fight and fight.card and fight.attacker != 0
        after = sorted(chances(decision, position).values()) if is_a_rivals and now else []
        return len(after) > 2 and after[0] < min(now, after[1]) - 0.2

    decision = sit_down(window, can_spoil)
    position = position_of(window.session.table)
    after = chances(decision, position)
    passing, first, *_ = buttons(window).values()
    assert (passing.key, first.key) == (op.Pass(0), min(after, key=after.get))
    assert {percent(chance_as_it_stands(position)), percent(after[first.key])} <= {*window.texts}


@pytest.mark.parametrize("seed", range(2))
def test_every_option_is_on_the_bar_and_a_window_is_never_a_wall(window, seed):
    setup = Setup((EAGER, *[Seat(bot="easy")] * 3), picks={"adventures": "nightingale,kolobok"})
    for table, prompt in prompts("heroes", setup, seed):
        shown = with_the_fold(prompt, None)
        assert all(way_to(each, shown) for each in table.decision.options_of(0))
        if table.decision.question.topic in ("react", "plea", "pay_fee", "fight"):
            assert len(shown) <= 5


@pytest.mark.parametrize("kind", ["offer", "threat", "plea"])
def test_a_bargain_is_proposed_in_two_presses(window, kind):
    def is_of_the_kind(option):
        if isinstance(option, op.Haggle):
            return kind == ("threat" if option.is_a_threat else "offer")
        return isinstance(option, op.Plead) and kind == "plea"

    def could_matter(decision, position):
        exchange, sheets = position.state.exchange, position.state.sheets
        if not (about("react")(decision) and exchange and exchange.stage == "trial"):
            return False
        needs = exchange.difficulty - exchange.sides[0].bonus
        is_right = 1 < needs < 6 and exchange.passes == (kind == "threat")
        has_means = sheets[exchange.sides[0].who].experience > 1
        return is_right and has_means and any(map(is_of_the_kind, decision.options))

    sit_down(window, could_matter)
    deal = next(filter(is_of_the_kind, buttons(window)))
    window.click(deal)
    assert first_answer(window, lambda: window.click(op.AskFee(0, 2))) == op.AskFee(0, 2)


@pytest.mark.parametrize("language", ["en", "ru"])
def test_the_payer_sees_his_chance_either_way_and_counters_from_a_drawer(open_window, language):
    def threats(decision, position):
        fight, exchange = position.state.fight, position.state.exchange
        is_winning = fight and fight.card and exchange and exchange.victor is exchange.sides[0]
        is_ripe = is_winning and fight.attacker == 1 and position.state.sheets[1].experience > 1
        feat = power_of(position.catalogue, "highwayman", 1).feat
        is_ripe = is_ripe and chance_after(position, feat, 1) < chance_as_it_stands(position) - 0.05
        deals = offered(decision, op.Haggle) if is_ripe and about("react")(decision) else []
        return [
            it for it in deals if it.is_a_threat and (it.source, it.target) == ("highwayman", 1)
        ]

    window = open_window((1280, 720), language)
    decision = sit_down(window, threats, FRIENDS)
    position = position_of(window.session.table)
    (threat,) = threats(decision, position)
    for option in (threat, op.AskFee(0, 2)):
        take(window, option)
        go_on_to_a_decision(window)
    shown, feat = buttons(window), power_of(position.catalogue, "highwayman", 1).feat
    assert list(shown) == [op.Pass(1), op.Agree(1), "counter"]
    assert shown[op.Agree(1)].odds == chance_as_it_stands(position)
    assert shown[op.Pass(1)].odds == chance_after(position, feat, 1)
    assert list(faults_in(window.app.canvas)) == []
    take(window, op.AskFee(1, 1))
    assert about("counter")(go_on_to_a_decision(window))


def test_a_power_with_several_targets_is_picked_on_the_sheet_and_aimed_on_the_bar(window):
    def uses(decision, _=None):
        return [each for each in offered(decision, op.Use) if each.source == "highwayman"]

    decision = sit_down(
        window, lambda it, _: len({each.target for each in uses(it) if each.number == 1}) > 1
    )
    before = list(buttons(window))
    window.click(("ability", 1))
    assert all(window.find(each) for each in uses(decision) if each.number == 1)
    window.press(pygame.KSCAN_ESCAPE)
    assert list(buttons(window)) == before


def test_a_talent_is_one_click_on_one_of_two_cards(window):
    decision = sit_down(window, lambda it, _: about("talent")(it))
    left, right = (window.find(("exhibit", each)).box for each in decision.options)
    assert (left.top, left.right <= right.left) == (right.top, True)
    second = decision.options[1]
    assert first_answer(window, lambda: window.click(("exhibit", second))) == second


def test_a_boon_is_bought_from_the_stall_and_one_that_is_too_dear_cannot_be_clicked(window):
    decision = sit_down(window, lambda it, _: about("boon")(it) and it.barred)
    assert says(window, "Your Glory: ")
    assert not window.find(("boon", decision.barred[0].option.card)).click
    boon = offered(decision, op.BuyBoon)[0]
    assert first_answer(window, lambda: window.click(("boon", boon.card))) == boon


def test_in_the_last_adventure_the_boons_come_up_once_for_the_same_glory(window):
    setup = Setup(WITH_BOTS.seats, picks={"adventures": "nightingale"})
    decision = sit_down(window, lambda it, _: about("start")(it) and offered(it, op.BuyBoon), setup)
    scene, boon = window.scene, offered(decision, op.BuyBoon)[0]
    assert window.find(("boon", boon.card))
    scene.view.remark(Chosen(op.RollDie(0)))
    window.wait(0)
    assert not window.find(("boon", boon.card))
    assert window.find("boons")
    scene.view.state.sheets[0].glory += 1
    window.wait(0)
    assert window.find(("boon", boon.card))


def test_a_hint_marks_a_button_at_every_new_question(window):
    for topic in ("fight", "defend", "pay_fee", "talent", "boon", "trade"):
        sit_down(window, lambda decision, _, topic=topic: about(topic)(decision))
        window.click("hint")
        while not (hinted := window.scene.moment().hint):
            window.wait(0.05)
        window.wait(0)
        assert window.find(hinted), topic
        assert list(faults_in(window.app.canvas)) == []
        window.app.pop_to_title()


def test_a_wounded_healer_is_not_stopped_before_his_roll_and_may_heal_after_it(window):
    heal = op.Use(0, "priest", 1, 0)
    setup = Setup((Seat(picks={"hero": "priest"}), Seat(bot="normal")))
    sit_down(window, lambda it, _: op.RollDie(0) in it.options and heal in it.options, setup)
    assert window.scene.view.prompt(window.scene.moment()).routine == op.RollDie(0)
    window.click(op.RollDie(0))
    go_on_to_a_decision(window)
    assert way_to(heal, list(buttons(window).values()))


def test_the_free_boon_shows_what_each_would_have_cost(window):
    def is_free(decision, _):
        return about("boon")(decision) and decision.question.is_free

    boons = offered(sit_down(window, is_free, FRIENDS), op.BuyBoon)
    for boon in boons:
        box, price = (
            window.find(("boon", boon.card)).box,
            window.session.table.rules.box.catalogue.boons[boon.card].price,
        )
        assert str(price) in [it.text for it in window.app.canvas.writings if box.contains(it.box)]


def test_a_tricks_button_in_a_fight_says_what_befalls_its_user_afterwards(window):
    def uses_with_an_aftermath(table):
        position = position_of(table)
        return [
            each
            for each in table.decision.options
            if isinstance(each, op.Use)
            and position.state.fight
            and position.state.exchange
            and (power := power_of(position.catalogue, each.source, each.number)).then
            and power.feat.do == "hex"
        ]

    sit_down_at(window, "heroes", FRIENDS, uses_with_an_aftermath)
    use = uses_with_an_aftermath(window.session.table)[0]
    decision = window.session.table.decision
    context = window.scene.view.context(Moment(print, print, FRIENDS, print, decision=decision))
    then = context.words.aftermath(use.source, use.number)
    assert then
    assert then in use_button(context, use).detail


def test_a_fight_tells_the_monsters_type(window):
    sit_down(window, lambda decision, position: offered(decision, op.FightItOut))
    view = window.scene.view
    assert says(window, view.words.face(view.state.fight.card).kind)


@pytest.mark.parametrize("has_it", [True, False])
def test_a_reroll_that_could_bring_a_winner_to_start_earns_a_button(has_it):
    road = Road()
    road.write("items", "cage", copies=1)
    road.monster("warden", at="s5", on_defeat=[do("take", item="cage")])
    road.goal("carry", item="cage")
    road.teach(do("reroll"))
    road.give("cage" if has_it else "penny")
    road.place("s7")
    road.begin()
    road.choose(op.RollDie, dice=[2])
    (reroll,) = offered(road.decision, op.Use)
    assert (swing_for(road.position, 0, reroll).worth >= NOTABLE) == has_it


def test_a_cost_on_a_russian_button_is_not_declined(open_window):
    window = open_window(language="ru")
    sit_down(window, lambda decision, _: op.TakeStance(0, "guard") in decision.options)
    assert buttons(window)[op.TakeStance(0, "guard")].title.endswith("1 Мана")


def test_during_the_shots_a_fighters_attack_is_not_called_his_shot(window):
    def is_a_volley(decision, position):
        exchange = position.state.exchange
        return exchange and exchange.stage == "volley" and position.state.fight.attacker == 0

    archer = Seat(picks={"hero": "sorcerer"}, reactions="always")
    sit_down(window, is_a_volley, Setup((archer, Seat(bot="normal"))))
    assert window.texts.count("Attack") > window.texts.count("Shot")
