"""The figures that the window quotes: of a game's difficulty, a check, a fight and a trial."""

import pygame
import pytest

from game.engine import Seat, Setup
from game.games import open_game
from game.games.arkham import forecasts
from game.games.arkham.options import Flee, SpendClue
from game.games.arkham.position import Position
from game.games.heroes.options import PickLock, TakeStance
from game.text import language
from game.ui.game_uis import ui_of
from game.ui.table.choice_button import percent
from game.ui.table.playback import Playback
from game.ui.table.view import Moment
from tests.ui.playing import about, sit_down_at


def choice(window, kind):
    prompt = window.scene.view.prompt(window.scene.moment())
    return next(each for each in prompt.choices if isinstance(each.key, kind))


def test_a_roll_that_fell_short_gives_the_chance_with_clues_and_cards(window):
    def has_both(table):
        position = Position(table.rules.box.catalogue, table.states["arkham"])
        return (
            about("check")(table.decision)
            and not position.state.waking
            and SpendClue(table.decision.seats[0]) in table.decision.options
            and forecasts.all_in(position, position.state.check, is_rolled=True).cards
        )

    sit_down_at(window, "arkham", Setup((Seat(),) * 4), has_both)
    position = window.scene.view.position
    odds = percent(forecasts.all_in(position, position.state.check, is_rolled=True).chance)
    spend = choice(window, SpendClue)
    assert f"With clues and cards: {odds}." in spend.detail
    assert spend.tip().rows[-1] == ("With clues and cards", odds)
    assert "Cards that help: " in spend.tip().body


def test_a_fight_is_forecast_once_for_a_decision(window, monkeypatch):
    sit_down_at(window, "arkham", Setup((Seat(),)), lambda it: Flee(0) in it.decision.options)
    x, y = window.pixel_of(choice(window, Flee).key)
    window.post(pygame.MOUSEMOTION, pos=(x + 1, y), rel=(0, 0), buttons=(0, 0, 0))
    window.wait(1, frames=3)
    assert "Chance" in window.texts
    for name in ("chance_to_win", "all_in"):
        monkeypatch.setattr(forecasts, name, lambda *_: pytest.fail("it was worked out again"))
    window.wait(1, frames=5)
    assert any(text.startswith("To win the whole fight: ") for text in window.texts)
    assert choice(window, Flee).detail.endswith("and fight on.")


@pytest.mark.parametrize(("topic", "kind"), [("fight", TakeStance), ("act", PickLock)])
def test_a_heros_chance_has_a_tip_whose_parts_add_up(window, topic, kind):
    def offers_it(table):
        options = table.decision.options
        return about(topic)(table.decision) and any(isinstance(each, kind) for each in options)

    sit_down_at(window, "heroes", Setup((Seat(), Seat())), offers_it)
    button = choice(window, kind)
    (_, total), *rows = button.tip().rows
    parts = []
    while rows[0][1][:1] in ("+", "−"):
        parts.append(rows.pop(0)[1])
    figures = [int(each.replace("−", "-")) for each in (total, *parts)]
    assert figures[0] == sum(figures[1:])
    assert rows[-1] == ("Chance", percent(button.odds))


@pytest.mark.parametrize("level", ["random", "normal"])
@pytest.mark.parametrize("game", ["arkham", "heroes"])
def test_every_chance_on_a_button_is_itemised_in_its_tip(game, level):
    opened, setup, say = open_game(game), Setup((Seat(),) * 3), language("en")
    table, bot = opened.deal(setup, 2), opened.bots[level](0)
    view, tips = ui_of(opened).view(setup, say), []
    playback = Playback(view, say, lambda sound: None)
    while (decision := table.decision) and len(table.records) < 2000:
        while playback.played < len(table.records):
            playback.play_next(table.records, audible=False)
        prompt = view.prompt(Moment(print, print, setup, print, decision=decision))
        tips += [each.tip() for each in prompt.choices if each.odds is not None]
        table.choose(bot.decide(table, decision.seats[0]))
    assert tips
    assert all(getattr(tip, "note", tip).rows for tip in tips)
