"""No press is empty: routine answers, cards that wait beside the board, and a short bar."""

from collections import Counter
from itertools import groupby

import pygame
import pytest

from game.cli.benchmark.pace import Person, Tally
from game.engine import Changed, Chosen, Seat, Setup
from game.games import open_game
from game.games.arkham import events as town
from game.games.arkham.cards.catalogue import open_box
from game.games.arkham.options import SetSliders, Use, Walk
from game.games.heroes.events import ItemGained
from game.games.heroes.options import EndQuestion, Equip, RollDie, Unequip
from game.games.heroes.ui.routine import is_worth_weighing
from game.session import Session
from game.ui.scenes.table import TableScene
from tests.games.arkham.staging import Town
from tests.ui.late_positions import sit_down_in
from tests.ui.playing import EVERY_PAUSE, about, begin, play, says, take
from tests.ui.seams import events_in
from tests.ui.watching import prompts

SETUP = Setup((Seat(), *[Seat(bot="normal")] * 3))


def sit_down(window, game, seed, setup=SETUP):
    window.app.push(TableScene(window.app, Session.start(game, setup, seed), from_the_deal=True))
    return window.scene


def play_until(window, is_there):
    scene, bot = window.scene, window.session.game.bots["normal"](0)
    while not is_there(moment := scene.moment()):
        assert not (scene.table.outcome and scene.is_idle()), "the game has no such moment"
        if moment.decision:
            scene.choose(bot.decide(scene.table, 0))
        elif moment.waits:
            scene.go_on()
        else:
            scene.play_on(10)
    window.wait(0)


def events(scene, kind):
    found = (each.event for each in scene.records if isinstance(each, Changed))
    return [each for each in found if isinstance(each, kind)]


def tally_of(window, game, seeds):
    tally = Tally()
    for seed in seeds:
        Person(window.app, open_game(game), seed, tally).play()
    return tally.figures()


@pytest.mark.parametrize(("game", "seeds"), [("arkham", range(3)), ("heroes", range(2))])
def test_few_presses_are_bare_and_bots_are_brief(window, game, seeds):
    figures = tally_of(window, game, seeds)
    assert figures["bare_share"] <= 0.1
    assert figures["bots_s_a_round"] <= 12


def test_the_measured_person_ends_a_game_in_which_he_wants_a_card_at_upkeep(window):
    assert 1 < tally_of(window, "arkham", [1008])["presses_a_round"] < 10


def test_the_settings_bring_back_every_pause(open_window):
    figures = tally_of(open_window(**EVERY_PAUSE), "arkham", range(3))
    assert figures["bare_share"] > 0.25
    assert figures["bots_s_a_round"] > 12


@pytest.mark.parametrize("where", ["sheet", "bar"])
def test_sliders_are_left_without_a_prompt_and_can_still_be_moved(window, where):
    scene = sit_down(window, "arkham", seed=2)
    play_until(window, lambda moment: moment.decision and moment.question.topic != "prepare")
    speed, fight, lore = scene.table.states["arkham"].sheets[0].sliders
    assert scene.table.decision.question.topic == "move"
    assert Chosen(SetSliders(0, (speed, fight, lore)), automatic=True) in scene.records
    moves = scene.table.states["arkham"].sheets[0].moves
    window.click("put away" if where == "sheet" else "sliders")
    window.click((where, 0, speed - 1))
    sheet = scene.table.states["arkham"].sheets[0]
    assert (sheet.sliders, sheet.moves) == ((speed - 1, fight, lore), moves - 1)
    assert scene.moment().question.topic == "move"


def test_one_who_will_roll_before_he_decides_is_asked_about_his_sliders(window):
    scene = sit_down(window, "arkham", seed=2)

    def is_in_a_first_area(moment):
        state = scene.table.states["arkham"]
        space = state.sheets[0].space
        is_upkeep = moment.decision and moment.question.topic == "upkeep"
        return is_upkeep and state.world_of(space) and state.spaces[space].links

    play_until(window, is_in_a_first_area)
    assert says(window, "Leave the sliders")


def test_a_card_waits_beside_the_board_until_it_is_put_away_and_can_be_called_back(window):
    scene = sit_down(window, "arkham", seed=2)
    play_until(window, lambda moment: moment.decision and moment.question.topic == "move")
    card = scene.view.card_art.card(events(scene, town.MythosDrawn)[-1].card)
    window.wait(600)
    assert says(window, card.story)
    assert not window.find("last card").box.colliderect(scene.regions.board.inflate(-2, -2))
    window.click("put away")
    assert not says(window, card.story)
    window.click("last cards")
    assert says(window, card.story)
    scene.choose(next(each for each in scene.moment().options if isinstance(each, Walk)))
    window.wait(0)
    assert not says(window, card.story)


def test_the_last_cards_never_turn_back_to_an_earlier_one(window):
    scene, stories = sit_down(window, "arkham", seed=2), []

    def has_watched_four_rounds(moment):
        window.wait(0)
        panel = window.find("last card")
        drawn = events(scene, town.MythosDrawn | town.EncounterDrawn)
        there = [
            it.text for it in window.app.canvas.writings if panel and panel.box.contains(it.box)
        ]
        cards = (scene.view.card_art.card(each.card) for each in drawn)
        stories.extend(card.story for card in cards if card.story in there)
        return scene.view.state.round == 5

    play_until(window, has_watched_four_rounds)
    shown = [story for story, _ in groupby(stories)]
    assert len(shown) == len(set(shown)) >= 6


def test_a_find_beside_the_board_says_who_gained_it(window):
    scene = sit_down(window, "heroes", seed=0)

    def finds():
        played = events_in(scene.records[: scene.playback.played], ItemGained)
        return [at for at, event in played if event.seat == 0]

    play_until(window, lambda moment: finds() and scene.view.state.acting != 0)
    window.click(("last card", finds()[0]))
    [line] = [each.text for each in scene.playback.log if each.at == finds()[0]]
    writings = window.app.canvas.writings
    heading = next(at for at, it in enumerate(writings) if it.text == "The log")
    panel = window.find("last card").box
    assert any(it.text == line and panel.contains(it.box) for it in writings[heading:])


def test_loot_for_an_empty_slot_is_put_on_and_one_click_takes_it_off_for_good(window):
    scene = sit_down(window, "heroes", seed=0)

    def put_on():
        answers = (each for each in scene.records if isinstance(each, Chosen) and each.automatic)
        return [each.option for each in answers if isinstance(each.option, Equip)]

    play_until(window, lambda moment: put_on() and scene.view.state.acting != 0)
    (equip,) = put_on()
    assert equip.replaces == ()
    assert equip.card in scene.view.state.sheets[0].equipped
    tabs = (it for it in window.app.canvas.hotspots if it.tip and "last card" in str(it.key))
    title = scene.view.words.name(equip.card)
    window.click(next(each.key for each in tabs if each.tip().title == title))
    window.click("take off")
    play_until(window, lambda moment: moment.decision and moment.question.topic == "move")
    assert Chosen(Unequip(0, equip.card)) in scene.records
    assert put_on() == [equip]


def test_what_a_find_has_replaced_is_not_offered_back_as_a_find(window):
    scene = sit_down(window, "heroes", seed=0)

    def swaps(moment):
        if not (moment.decision and isinstance(moment.question, EndQuestion)):
            return []
        context = scene.view.context(moment)
        ways = (each for each in moment.options if isinstance(each, Equip) and each.replaces)
        return [each for each in ways if is_worth_weighing(context, each)]

    play_until(window, swaps)
    swap = swaps(scene.moment())[0]
    take(window, swap)
    play_until(window, lambda moment: moment.decision)
    assert not {each.card for each in swaps(scene.moment())} & set(swap.replaces)


@pytest.mark.parametrize("pauses", [False, True])
def test_the_die_rolls_itself_unless_he_has_asked_to_be_waited_for(open_window, pauses):
    window = open_window(pause_before_rolls=pauses)
    scene = sit_down(window, "heroes", seed=0)
    play_until(window, lambda moment: scene.view.state.round == 8)
    assert (Chosen(RollDie(0), automatic=True) in scene.records) != pauses


@pytest.mark.parametrize("game", ["arkham", "heroes"])
def test_a_move_has_a_few_buttons_and_the_bar_still_reaches_every_place(window, game):
    most = 0
    for table, prompt in prompts(game, SETUP, seed=1):
        places = {each for each in table.decision.options if hasattr(each, "path")}
        shown = {each.key for each in prompt.choices if not each.folded}
        inside = (it for each in prompt.choices for it in getattr(each, "choices", [each]))
        assert places <= {each.key for each in inside}
        assert len(places & shown) <= 4
        most = max(most, len(places))
    assert most > 6


def test_the_briefing_tells_both_victories_the_sleepers_rules_and_each_option(window):
    options = open_game("arkham").options
    scene = sit_down(window, "arkham", 0, Setup(SETUP.seats, options, {"ancient_one": "dagon"}))
    play_until(window, lambda moment: moment.decision)
    told = ["Seal 6 gates", "holds 4 gate trophies", "Aquatic monsters", "It wakes at doom"]
    told += [scene.game_ui.option(window.app.say, each)[0] for each in options]
    assert [each for each in told if not says(window, each)] == []
    assert not window.find(("scrolled", "stage"))


@pytest.mark.parametrize("by", ["Escape", "a seat"])
def test_the_last_card_gives_way_to_the_sheet(window, by):
    begin(window, seed=4, seats=4)
    decision = play(window, until=lambda it: about("move")(it) and window.find("put away"))
    if by == "Escape":
        window.press(pygame.KSCAN_ESCAPE)
    else:
        window.click(("seat", 1))
    assert not window.find("put away")
    assert window.find("last cards")
    assert window.scene.moment().decision is decision


def test_skipping_does_not_pile_numbers_up_over_the_board(window):
    begin(window, seed=4, seats=4, speed="normal")
    tallest = set()

    def has_played_a_while(_):
        piles = Counter(each.piece for each in window.scene.view._board_view.floating_numbers)
        tallest.update(piles.values())
        return window.session.table.states["arkham"].round > 3

    play(window, until=has_played_a_while)
    assert max(tallest) == 2


def test_escape_leaves_the_sliders_before_it_opens_the_menu(window):
    scene = sit_down(window, "arkham", seed=2)
    play_until(window, lambda moment: moment.decision and moment.question.topic == "move")
    window.click("put away")
    window.click("sliders")
    window.press(pygame.KSCAN_ESCAPE)
    assert window.scene is scene
    assert not window.find(("bar", 0, 0))
    window.press(pygame.KSCAN_ESCAPE)
    assert window.scene is not scene


@pytest.mark.parametrize(("card", "asks"), [("moon_tree_wine", False), ("iodine_and_gauze", True)])
def test_a_card_brings_back_the_sliders_prompt_only_if_it_cannot_wait(window, card, asks):
    staged = Town(seats=("aviator", "heiress"), box=open_box())
    staged.give(card)
    staged.have(sanity=2, stamina=2)
    table = sit_down_in(window, staged, "upkeep")
    assert Use(0, card) in table.decision.options
    assert (window.scene.view.prompt(window.scene.moment()).routine is None) == asks


def test_a_long_card_stays_up_for_longer_than_a_short_one(window):
    scene, times = sit_down(window, "arkham", seed=2), {}

    def has_read_a_few(moment):
        if isinstance(moment.event, town.MythosDrawn):
            card = scene.view.card_art.card(moment.event.card)
            words = len(" ".join((card.title, card.story, *card.rules)).split())
            times[words] = scene.playback.elapsed + scene.playback.seconds_left
        return len(times) == 4

    play_until(window, has_read_a_few)
    seconds = [times[words] for words in sorted(times)]
    assert seconds == sorted(seconds)
    assert 4.5 <= seconds[0] < seconds[-1] <= 10


def test_a_hint_for_a_far_place_gets_a_button_and_opens_no_list_of_places(window):
    scene = sit_down(window, "arkham", seed=2)

    def advises_a_folded_place(moment):
        if not (moment.decision and moment.question.topic == "move"):
            return False
        scene.mark_a_move()
        while not (moment := scene.moment()).hint:
            window.wait(0)
        return any(it.folded and it.key == moment.hint for it in scene.view.prompt(moment).choices)

    play_until(window, advises_a_folded_place)
    assert window.find("fold")
    assert not window.find("close")
    assert scene.bar_box.contains(window.find(scene.moment().hint).box)
