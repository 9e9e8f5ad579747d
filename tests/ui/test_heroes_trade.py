"""A person whom Trade cannot ask anything is told so, and Escape undoes a selection."""

import pygame

from game.engine import Seat, Setup
from game.games.heroes.options import Buy, Discard, Give, Pass, Sell, Unequip
from game.ui.scenes.menu import MenuScene
from tests.ui.playing import about, go_on_to_a_decision, sit_down_at, take

NOTICE = "Trade passes you by: you have nothing to sell, and can afford nothing."


def sit_down_at_bare_shelves(window):
    seats = tuple(Seat(picks={"hero": who}) for who in ("nomad", "sorcerer", "priest"))
    setup = Setup(seats, ("lean-dealer",), {"adventures": "nightingale,kolobok"})

    def all_own_something_and_two_can_buy_nothing(table):
        state, items = table.states["heroes"], table.rules.box.catalogue.items
        if not about("trade")(table.decision):
            return False
        prices = [items[card].price for card in state.piles["dealer"]]
        are_poor = all(each.experience < price for each in state.sheets[:2] for price in prices)
        return are_poor and all(each.equipped for each in state.sheets)

    sit_down_at(window, "heroes", setup, all_own_something_and_two_can_buy_nothing)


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


def test_each_person_who_has_given_all_away_is_told_once_that_trade_passes_him_by(window):
    def give_all_to_the_priest(decision):
        seat = decision.seats[0]
        ways = [
            each
            for each in decision.options
            if isinstance(each, Unequip) or (isinstance(each, Give) and each.to == 2)
        ]
        if seat != 2 and ways:
            return ways[0]
        return pass_if_allowed(decision)

    sit_down_at_bare_shelves(window)
    assert sorted(trade(window, give_all_to_the_priest)) == ["Baptized Nomad", "Outland Sorcerer"]


def test_a_person_who_passes_by_choice_is_not_told_so(window):
    sit_down_at_bare_shelves(window)
    assert trade(window, pass_if_allowed) == []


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
