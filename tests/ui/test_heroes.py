import pytest

from game.ai import RandomBot
from game.engine import Chosen, Seat, Setup
from game.games.heroes.options import Agree, AskFee, Equip, Haggle, Pass
from game.ui.scenes.ending import EndingScene
from game.ui.table.bar import way_to, with_the_fold
from tests.ui.legibility import faults_in, faults_of_the_layout
from tests.ui.playing import (
    about,
    begin,
    go_on_to_a_decision,
    lasting_texts,
    play,
    sit_down_at,
    take,
)

TWO_ADVENTURES = [("adventures", "water_king")]
ONE_ADVENTURE = [*TWO_ADVENTURES, ("adventures", "kolobok")]


def begin_campaign(window, seed, heroes=(), clicks=(), **table):
    picks = [key for seat, who in enumerate(heroes) for key in (("seat", seat), ("portrait", who))]
    begin(window, seed, game="heroes", clicks=[*picks, *clicks], **table)


def state_of(window):
    return window.session.table.states["heroes"]


def sit_down(window, heroes, moment):
    setup = Setup(tuple(Seat(picks={"hero": who}) for who in heroes))
    return sit_down_at(window, "heroes", setup, moment)


def fills_a_slot(decision):
    return [each for each in decision.options if isinstance(each, Equip) and not each.replaces]


@pytest.mark.sample
def test_an_adventure_its_trade_and_the_next_are_played_by_mouse_with_a_night_off(open_window):
    window = open_window()
    begin_campaign(window, seed=7, people=2, seats=3, clicks=TWO_ADVENTURES)
    stall = play(window, until=about("trade"))
    assert [result.adventure for result in state_of(window).results] == ["nightingale"]
    shown = lasting_texts(window)

    window = open_window()
    window.click("continue")
    assert (window.session.table.decision, lasting_texts(window)) == (stall, shown)

    play(window, until=about("move"))
    assert (state_of(window).adventure, state_of(window).round) == ("kolobok", 1)
    play(window)
    assert isinstance(window.scene, EndingScene)
    assert window.app.scenes[-2].view.state == state_of(window)
    assert any("is the Hero of Heroes" in text for text in window.texts)


@pytest.mark.parametrize(("seed", "seats", "language"), [(1, 6, "ru"), (2, 2, "en")])
def test_the_bar_reaches_every_whim_and_all_is_legible(open_window, seed, seats, language):
    window = open_window((1280, 720), language)
    late_start = [("adventures", "koschei"), *ONE_ADVENTURE, ("adventures", "nightingale")]
    begin_campaign(window, seed, people=2, seats=seats, speed="normal", clicks=late_start)
    faults = set()
    play(
        window,
        until=lambda _: state_of(window).round > 18 // seats,
        bot=RandomBot(seed),
        look=lambda: faults.update(faults_in(window.app.canvas), faults_of_the_layout(window)),
        on_the_board=False,
    )
    assert faults == set()


def test_an_item_is_dragged_on_clicked_off_and_dragged_onto_the_track(window):
    decision = sit_down(
        window,
        ["nomad"],
        lambda table: about("end")(table.decision) and fills_a_slot(table.decision),
    )
    card = fills_a_slot(decision)[0].card
    sheet = state_of(window).sheets[0]
    worn, item = sheet.equipped, ("carried", sheet.inventory.index(card))

    refusals = set()
    for slot in range(6):
        window.drag(window.pixel_of(item), window.pixel_of(("slot", slot)))
        if sheet.equipped != worn:
            break
        refusals.update(window.texts)
    assert sheet.equipped == (*worn, card)
    assert slot == 0 or "It does not go in that slot." in refusals

    window.click(("slot", slot))
    assert (sheet.equipped, sheet.inventory[-1]) == (worn, card)
    window.drag(window.pixel_of(("carried", len(sheet.inventory) - 1)), window.pixel_of("board"))
    assert card in state_of(window).sectors[sheet.space].items


def test_an_item_that_he_cannot_equip_says_why_before_any_click(window):
    def unsuited(decision):
        return [each for each in decision.barred if each.reason == "class"]

    decision = sit_down(
        window,
        ["sorcerer"],
        lambda table: about("start")(table.decision) and unsuited(table.decision),
    )
    barred = unsuited(decision)[0]
    item = ("carried", state_of(window).sheets[0].inventory.index(barred.option.card))
    window.point_at(item)
    window.wait(0)
    assert not window.find(item).click
    assert f"{window.scene.view.words.reason(barred)}." in window.texts


def test_in_a_fight_the_gear_stays_on_and_the_chance_to_win_is_shown(window):
    def has_plain_gear(table):
        worn, items = table.states["heroes"].sheets[0].equipped, table.rules.box.catalogue.items
        return about("fight")(table.decision) and worn and not any(items[it].power for it in worn)

    decision = sit_down(window, ["nomad"], has_plain_gear)
    assert any(text.startswith("Chance to win: ") for text in window.texts)
    told = set()
    for slot in range(6):
        window.click(("slot", slot))
        window.wait(0)
        told.update(window.texts)
    assert window.session.table.decision is decision
    assert "Equipment cannot be changed in a fight." in told


def test_the_shared_bar_keeps_each_seats_powers_apart_and_one_click_passes_for_all(window):
    decision = sit_down(
        window, ["sorcerer", "huntsman", "highwayman"], lambda table: len(table.decision.seats) > 1
    )
    records = window.session.table.records
    length = len(records)
    for seat in decision.seats:
        window.click(("powers", seat))
        shown = set(filter(window.find, decision.options))
        own = set(decision.options_of(seat))
        assert Pass(seat) in shown <= own
        prompt = window.scene.view.prompt(window.scene.moment())
        ways = {way_to(each, with_the_fold(prompt, None))[0] for each in own}
        assert ways == {("powers", seat)}
        window.click("close")
    window.click("all pass")
    assert records[length:][: len(decision.seats)] == [
        Chosen(Pass(seat)) for seat in decision.seats
    ]


def test_a_seat_is_asked_less_as_its_setting_goes_from_always_to_never(open_window):
    asked = {}
    for setting, clicks in (("smart", 0), ("never", 1), ("always", 2)):
        window = open_window()
        begin_campaign(window, seed=7, seats=3, heroes=["highwayman"])
        for _ in range(clicks):
            window.click(("reactions", 0))
        assert window.session.setup.seats[0].reactions == setting
        bot, asked[setting] = window.session.game.bots["normal"](0), 0
        while (decision := go_on_to_a_decision(window)) and state_of(window).round < 5:
            is_window = about("react")(decision)
            asked[setting] += is_window
            take(window, Pass(0) if is_window else bot.decide(window.session.table, 0))
    assert asked["always"] > asked["smart"] > asked["never"] == 0


def test_a_reroll_is_sold_across_the_table(window):
    def offers(decision):
        deals = (each for each in decision.options if isinstance(each, Haggle))
        return [each for each in deals if each.source == "highwayman" and not each.is_a_threat]

    def can_be_paid(table):
        sheets = table.states["heroes"].sheets
        return offers(table.decision) and sheets[1].experience and sheets[0].experience < 9

    take(window, offers(sit_down(window, ["highwayman", "nomad"], can_be_paid))[0])
    decision = go_on_to_a_decision(window)
    if about("name_fee")(decision):
        take(window, AskFee(0, 1))
        decision = go_on_to_a_decision(window)
    assert (decision.question.topic, decision.seats) == ("pay_fee", (1,))
    before = state_of(window).sheets[0].experience
    take(window, Agree(1))
    assert state_of(window).sheets[0].experience == before + 1
