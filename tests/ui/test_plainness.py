"""It is plain who must do what, what is at stake, and what has just happened."""

import re
from itertools import pairwise

import pygame
import pytest

from game.engine import Seat, Setup
from game.games.arkham import events as ev
from game.games.arkham.bots import NormalBot
from game.games.arkham.foes import size_up
from game.games.arkham.forecasts import chance_to_win
from game.games.arkham.odds import chance_to_pass, check_ahead
from game.games.arkham.options import Attack, Fight, Pass, SetSliders
from game.games.arkham.position import Position
from game.games.arkham.rules.harm import reduced
from game.ui.scenes.ending import EndingScene
from game.ui.table.choice_button import percent
from tests.ui.playing import (
    EVERY_PAUSE,
    about,
    begin,
    go_on_to_a_decision,
    past_the_epilogue,
    play,
    sit_down_at,
    take,
)


class Idler:
    """Never leaves home, so the Ancient One soon wakes."""

    def decide(self, table, seat):
        if about("move")(table.decision):
            return Pass(seat)
        return NormalBot(0).decide(table, seat)


def prompt(window):
    return window.scene.view.prompt(window.scene.moment())


def choice(window, key):
    return next(each for each in prompt(window).choices if each.key == key)


def state(window):
    return window.scene.view.state


def test_the_game_opens_on_your_investigator_the_goal_and_what_to_do(window):
    begin(window, seed=11)
    go_on_to_a_decision(window)
    catalogue = window.session.game.rules.box.catalogue
    sleeper = catalogue.ancient_ones[state(window).ancient_one].name.en
    danger = (f"While {sleeper} sleeps", f"It wakes at doom {state(window).doom_track}")
    for words in ("Seal 6 gates", *danger, "Each slider below", "Start with these skills"):
        assert any(words in text for text in window.texts)
    card = catalogue.investigators[state(window).sheets[0].who]
    tips = (tip() for spot in window.app.canvas.hotspots for _, tip in spot.glosses)
    assert card.story.en in [getattr(tip, "story", "") for tip in tips]


def test_whoever_accepts_the_sliders_as_proposed_can_walk(window):
    begin(window, seed=7, people=8, seats=8)
    for _ in range(8):
        assert isinstance(go_on_to_a_decision(window).options[0], SetSliders)
        window.press(pygame.KSCAN_RETURN)
    position = window.scene.view.position
    assert min(position.printed_skill(sheet, "speed") for sheet in state(window).sheets) >= 2


def test_fight_gives_the_odds_of_the_whole_fight_and_attack_those_of_its_roll(
    window,
):
    begin(window, seed=11, people=2)
    decision = play(window, until=about("monsters"))
    fight = next(each for each in decision.options if isinstance(each, Fight))
    position, kind = window.scene.view.position, state(window).monsters[fight.monster].kind
    sheet = state(window).sheets[fight.seat]
    promised = chance_to_win(position, sheet, kind)
    assert choice(window, fight).odds == promised
    assert percent(promised) in window.texts
    tip = choice(window, fight).tip()
    assert "never flee" in tip.body
    with_clues = percent(chance_to_win(position, sheet, kind, with_clues=True))
    do_clues_help = with_clues != percent(promised)
    assert dict(tip.rows).get("To win it with clues") == (with_clues if do_clues_help else None)
    take(window, fight)
    decision = play(window, until=about("combat"))
    attack = next(each for each in decision.options if isinstance(each, Attack))
    check = check_ahead(window.scene.view.position, decision.question, attack)
    assert choice(window, attack).odds == chance_to_pass(check)
    assert dict(tip.rows)["Chance"] == percent(chance_to_pass(check))
    whole = percent(chance_to_win(position, sheet, kind))
    assert f"To win the whole fight: {whole}." in choice(window, attack).detail


@pytest.mark.parametrize(("kind", "vital"), [("horror", "Sanity"), ("combat", "Stamina")])
def test_letting_the_dice_stand_in_a_fight_names_the_loss(window, kind, vital):
    def loss(table):
        town = table.states["arkham"]
        if not about("check")(table.decision) or town.check.kind != kind or town.waking:
            return 0
        position = Position(table.rules.box.catalogue, town)
        sheet = town.sheets[town.check.seat]
        foe = size_up(position, town.check.cause, sheet)
        return reduced(position, sheet, vital.lower(), getattr(foe, f"{kind}_damage"))

    decision = sit_down_at(window, "arkham", Setup((Seat(),) * 4), loss)
    detail = choice(window, Pass(decision.seats[0])).detail
    assert f"lose {loss(window.session.table)} {vital}" in detail


def test_the_bar_and_the_tray_speak_of_the_event_on_the_screen(open_window):
    window = open_window(**EVERY_PAUSE)
    begin(window, seed=1926, seats=3, speed="normal")
    playback, seen = window.scene.playback, set()

    def look():
        match playback.event:
            case ev.CardGained() | ev.EncounterDrawn():
                assert prompt(window).what == playback.log[-1].text
                seen.add("card")
            case ev.DieCast(cause="yig"):
                assert window.texts.count("Yig: a roll of the die") == 2
                seen.add("die")
            case ev.CheckBegan(check=check) if playback.waits and not check.pool:
                assert "Roll" not in window.texts
                seen.add("no dice")
            case ev.CheckBegan(check=check) if check.threshold != 5:
                reasons = {4: "Blessed: a 4 succeeds too", 6: "Cursed: only a 6 succeeds"}
                assert reasons[check.threshold] in window.texts
                seen.add("luck")

    play(window, until=lambda _: len(seen) == 4, bot=Idler(), look=look)
    assert seen == {"card", "die", "no dice", "luck"}


def test_no_monster_is_hidden_under_an_investigator(window):
    begin(window, seed=11, people=2)
    decision = play(window, until=about("monsters"))
    fight = next(each for each in decision.options if isinstance(each, Fight))
    monster = window.find(("monster", fight.monster)).box
    covered = monster.clip(window.find(("token", fight.seat)).box)
    assert covered.width * covered.height < monster.width * monster.height / 5


def test_the_final_battle_keeps_the_foe_in_sight_and_counts_the_hits_to_win(window):
    begin(window, seed=11, clicks=["epic-battle"])  # unticks it
    play(window, until=lambda it: about("upkeep")(it) and state(window).waking, bot=Idler())
    now, texts = state(window), window.texts
    assert texts[texts.index("Hits to win") - 1] == str(now.doom * 2 - now.spare_hits)
    entry = window.session.game.rules.box.catalogue.ancient_ones[now.ancient_one]
    card = window.find(("fighter", "foe")).tip()
    assert card.story == entry.story.en
    assert set(card.rules) <= set(texts)
    assert not any("wakes when" in text for text in (*texts, *card.texts))


def test_the_log_counts_repeated_lines_and_drops_the_headings_of_empty_phases(window):
    begin(window, seed=11, clicks=["epic-battle"])  # unticks it
    log = window.scene.playback.log
    play(window, bot=Idler())
    assert all(line.text != after.text for line, after in pairwise(log))
    assert any(re.search(r"spends a clue on the roll \(\d times\)$", line.wording) for line in log)
    assert ("Upkeep", "Movement") not in pairwise(line.text for line in log)


def test_a_late_click_on_the_bar_does_not_throw_away_the_ending(window):
    begin(window, seed=11, seats=1)
    buttons = set()

    def look():
        if window.find("go on"):
            buttons.add(window.pixel_of("go on"))

    play(window, bot=Idler(), look=look)
    assert isinstance(past_the_epilogue(window), EndingScene)
    leaving = window.find("title").box
    assert buttons
    assert all(x > leaving.right for x, _ in buttons)


def test_of_several_ways_to_attack_the_best_alone_is_gold_and_each_has_its_own_title(window):
    def has_three_ways(table):
        return sum(isinstance(each, Attack) for each in table.decision.options) >= 3

    setup = Setup((Seat(picks={"investigator": "gravedigger"}),))
    decision = sit_down_at(window, "arkham", setup, has_three_ways)
    ways = [choice(window, each) for each in decision.options if isinstance(each, Attack)]
    (gold,) = (each for each in ways if each.primary)
    assert gold.odds == max(each.odds for each in ways)
    assert len({each.title for each in ways}) == len(ways)
    assert window.pixel_of(gold.key) == min(window.pixel_of(each.key) for each in ways)


def test_the_first_tab_goes_to_the_first_answer_and_shows_the_answers_keys(window):
    sit_down_at(window, "arkham", Setup((Seat(),)), lambda it: about("move")(it.decision))
    before = window.texts.count("2")
    window.press(pygame.KSCAN_TAB)
    assert "option_1" in window.find(window.app.canvas.input_state.focused).keys
    assert window.texts.count("2") == before + 1


@pytest.mark.parametrize(("game", "vital"), [("arkham", "stamina"), ("heroes", "health")])
def test_with_large_text_the_deciders_figures_stay_in_sight(open_window, game, vital):
    window = open_window(text_size=200)
    sit_down_at(window, game, Setup((Seat(),)), lambda it: about("move")(it.decision))
    assert not window.scene.regions.seats
    assert window.find((vital, 0))


@pytest.mark.parametrize(("game", "kind"), [("arkham", "Collapsed"), ("heroes", "Fell")])
def test_even_at_instant_speed_a_persons_own_fall_waits_to_be_read(window, game, kind):
    begin(window, seed=7, game=game)
    waited = []

    def look():
        if window.scene.playback.waits:
            waited.append(type(window.scene.playback.event).__name__)

    whim = window.session.game.bots["random"](1)
    play(window, until=lambda _: kind in waited, bot=whim, look=look, on_the_board=False)
    assert kind in waited
