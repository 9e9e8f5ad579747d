"""A person whom Trade cannot ask anything is told so, and Escape undoes a selection."""

import pygame

from game.engine import Seat, SeededChance, Setup, Table
from game.games import open_game
from game.games.heroes.options import Buy, Discard, Pass, Sell, TradeQuestion
from game.ui.scenes.menu import MenuScene
from tests.games.heroes.staging import Road
from tests.ui.late_positions import sit_down
from tests.ui.playing import about, go_on_to_a_decision, sit_down_at, take

NOTICE = "Trade passes you by: you have nothing to sell, and can afford nothing."


def sit_down_at_the_stall(window, *belongings):
    """Nobody has any Experience. The Priest has won, and the first seats hold one item each."""
    heroes, game = ["nomad", "sorcerer", "priest"], open_game("heroes")
    road = Road(heroes, box=game.rules.box, adventures=["nightingale", "kolobok"])
    for seat, card in enumerate(belongings):
        road.give(card, seat=seat)
    road.end_adventure(winner=2)
    sit_down(window, game, Table(game.rules, road.setup, SeededChance(0), road.table().records))
    window.app.change_settings(speed="instant")


def pass_if_allowed(decision):
    return next(each for each in decision.options if isinstance(each, Pass | Discard))


def trade(window, wish):
    """Returns whose sheet was up each time that the notice was."""
    view, told = window.scene.view, []

    def look():
        if NOTICE in window.texts:
            told.append(window.find("sheet").tip().title)

    while about("trade")(decision := go_on_to_a_decision(window, look)):
        take(window, wish(decision))
    assert view.state.adventure == "kolobok"
    return told


def test_each_person_who_has_nothing_is_told_once_that_trade_passes_him_by(window):
    sit_down_at_the_stall(window)
    assert sorted(trade(window, pass_if_allowed)) == ["Baptized Nomad", "Outland Sorcerer"]


def test_a_person_who_passes_by_choice_is_not_told_so(window):
    sit_down_at_the_stall(window, "jug_of_kvass", "birch_sap")
    assert trade(window, pass_if_allowed) == []


def test_the_inventory_says_that_a_click_shows_the_deals(window):
    sit_down_at_the_stall(window, "jug_of_kvass")
    while (decision := go_on_to_a_decision(window)).question != TradeQuestion(0, False):
        take(window, pass_if_allowed(decision))
    assert "Inventory: click to see the deals" in window.texts


def test_one_who_has_too_much_to_leave_with_is_offered_sales_and_no_wares(window):
    def is_overloaded(table):
        barred = [each.option for each in table.decision.barred]
        can_buy = any(isinstance(each, Buy) for each in table.decision.options)
        return about("trade")(table.decision) and Pass(0) in barred and can_buy

    setup = Setup((Seat(picks={"hero": "highwayman"}), Seat(bot="normal")))
    sit_down_at(window, "heroes", setup, is_overloaded)
    choices = window.scene.view.prompt(window.scene.moment()).choices
    shown = {type(each.key) for each in choices if not each.folded}
    assert Sell in shown
    assert Buy not in shown


def test_escape_closes_a_fold_and_drops_a_selected_item_before_it_opens_the_menu(window):
    def may_sell(table):
        sheet = table.states["heroes"].sheets[table.decision.seats[0]]
        return about("trade")(table.decision) and any(
            isinstance(each, Sell) and each.card in sheet.inventory
            for each in table.decision.options
        )

    sit_down_at(window, "heroes", Setup((Seat(), Seat())), may_sell)
    untouched, table = window.texts, window.scene
    window.click(("carried", 0))
    selected = window.texts
    assert selected != untouched
    window.click("fold")
    for shown in (selected, untouched):
        window.press(pygame.KSCAN_ESCAPE)
        assert (window.scene, window.texts) == (table, shown)
    window.press(pygame.KSCAN_ESCAPE)
    assert isinstance(window.scene, MenuScene)


def test_a_last_row_of_wares_that_the_shelves_cannot_hold_is_shown_whole(window):
    heroes, game = ["nomad", "sorcerer", "priest"], open_game("heroes")
    road = Road(heroes, box=game.rules.box, adventures=["nightingale", "kolobok"])
    road.give("bear_spear", seat=0)
    road.end_adventure(winner=2)
    sit_down(window, game, Table(game.rules, road.setup, SeededChance(0), road.table().records))
    window.app.change_settings(speed="instant")
    go_on_to_a_decision(window)
    stock = set(window.session.table.states["heroes"].piles["dealer"])
    wares = [window.find(("ware", card)) for card in stock]
    assert len({each.box.top for each in wares}) >= 4
    assert len({round(each.box.height) for each in wares}) == 1
