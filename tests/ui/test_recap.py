"""After the bots have moved, the table tells what happened, and whose turn it is."""

from itertools import groupby
from types import SimpleNamespace

import pytest

from game.engine import Changed, Checkpoint, Chosen, Seat, Setup
from game.games import open_game
from game.games.arkham import events as ev
from game.games.arkham.events import Rule
from game.games.heroes import events as road
from game.games.heroes.options import Pass
from game.text import language
from game.ui.game_uis import ui_of
from game.ui.table.playback import Playback
from game.ui.table.recap import Recap
from tests.ui.legibility import faults_in
from tests.ui.playing import about, begin, play, sit_down_at


class Watched:
    """A person at the first seat and a bot at the second, and events of a test's choosing."""

    def __init__(self, name, what, picks, options=()):
        game, say = open_game(name), language("en")
        seats = (Seat(picks={what: picks[0]}), Seat(bot="normal", picks={what: picks[1]}))
        self.setup = Setup(seats, options)
        table = game.deal(self.setup, seed=1)
        self.records, self.states = list(table.records), table.states
        self.view = ui_of(game).view(self.setup, say)
        self.playback = Playback(self.view, say, lambda _: None)
        self.playback.jump_to(table, len(self.records), say)
        self.recap = Recap()
        self.told_after()

    def told_after(self, *events, then=Checkpoint()):  # noqa: B008 (it is frozen)
        for event in events:
            state = "heroes" if isinstance(event, road.HeroesEvent) else "arkham"
            self.records.append(Changed(state, event))
        self.records.append(then)
        while self.playback.played < len(self.records):
            self.playback.play_next(self.records, audible=False)
        decision = SimpleNamespace(seats=(0,))
        self.recap.follow(decision, self.records, self.playback.log, self.setup, self.view.news)
        return [line.text for line in self.recap.lines]


@pytest.fixture
def town(window):
    return Watched("arkham", "investigator", ("nurse", "boxer"))


@pytest.fixture
def track(window):
    return Watched("heroes", "hero", ("priest", "huntsman"))


def test_a_gate_closed_and_another_opened_are_both_told(town):
    town.told_after(ev.GateOpened("woods", "yuggoth", Rule.GATE))
    told = town.told_after(
        ev.Walked(1, "uptown"),
        ev.GateClosed("woods", "yuggoth", 1, Rule.CLOSING),
        ev.DoomChanged(1, Rule.GATE),
        ev.GateOpened("graveyard", "leng", Rule.GATE),
    )
    assert told[0] == "The Boxer closes the gate in the Woods"
    assert told[1].startswith("Doom rises to 1")
    assert "opens in the Graveyard" in told[2]
    assert told[3:] == ["The Boxer walks to Uptown"]


@pytest.mark.parametrize(("seat", "who"), [(0, "The Nurse"), (1, "The Boxer")])
def test_going_insane_is_told_first_and_as_what_it_is(town, seat, who):
    told = town.told_after(
        ev.DoomChanged(1, Rule.GATE),
        ev.Collapsed(seat, "sanity"),
        ev.Carried(seat, "asylum", Rule.COLLAPSE),
    )
    assert (told[0], told[-1]) == (f"{who} goes insane", f"{who} comes to at the Asylum")


def test_what_befell_a_person_leads_the_same_of_a_bot_and_his_own_walk_is_left_out(town):
    told = town.told_after(
        ev.Walked(0, "uptown"), ev.Delayed(1, "omen_roots"), ev.Delayed(0, "omen_roots")
    )
    assert [text.split(" is delayed")[0] for text in told] == ["The Nurse", "The Boxer"]


def test_a_monster_that_comes_to_a_person_is_news_and_one_that_wanders_is_not(town):
    town.told_after(ev.MonsterAppeared(0, "ghoul", "woods", Rule.GATE), ev.Walked(0, "uptown"))
    assert town.told_after(ev.MonsterMoved(0, "ghoul", "southside")) == []
    assert town.told_after(ev.MonsterMoved(0, "ghoul", "uptown")) == [
        "A monster moves to Uptown: Ghoul"
    ]


def test_a_repeated_line_counts_only_what_has_happened_since(town):
    loss = ev.ResourceChanged(0, "stamina", -1, "ghoul")
    town.told_after(loss)
    town.told_after(loss, loss)
    assert [line.times for line in town.recap.lines] == [2]


def test_a_fall_and_a_duel_on_ones_own_hero_are_told(track):
    start = track.states["heroes"].start
    told = track.told_after(
        road.ExperienceChanged(1, 1, road.Rule.START),
        road.FightBegan(1, 0, start, ""),
        road.HealthChanged(0, -2, "huntsman"),
        road.Fell(0),
    )
    assert told[:3] == [
        "The Militant Priest falls, and is carried to Start",
        "The Prince's Huntsman attacks the Militant Priest",
        "The Militant Priest loses 2 Health (Prince's Huntsman)",
    ]


def test_a_bot_that_only_passes_within_a_persons_turn_brings_no_recap(track):
    gain = road.ExperienceChanged(0, 1, road.Rule.START)
    assert track.told_after(gain, then=Chosen(Pass(1))) == []
    assert len(track.told_after(gain)) == 1


def test_the_recap_tells_where_a_bot_stopped_and_a_click_puts_it_away(window):
    begin(window, seed=8, game="heroes")
    play(window, until=about("move"))
    rival = window.session.table.states["heroes"].sheets[1]
    start = rival.space
    play(window, until=lambda decision: about("move")(decision) and rival.space != start)
    place = window.scene.view.words.sector(rival.space)
    if window.find("put away"):
        window.click("put away")
    assert "Meanwhile" in window.texts
    assert sum(text.endswith(f"now stands at: {place}") for text in window.texts) == 1
    window.click("recap")
    assert "Meanwhile" not in window.texts


@pytest.mark.parametrize(("game", "options"), [("arkham", ("kingdom",)), ("saga", ())])
def test_a_table_with_both_games_tells_of_each(window, game, options):
    played, say = open_game(game), language("en")
    setup = Setup((Seat(), Seat(bot="normal")), options)
    view, bot = ui_of(played).view(setup, say), played.bots["normal"](0)
    playback, families = Playback(view, say, lambda _: None), set()

    def news_of(event, line):
        if news := view.news(event, line):
            families.add(isinstance(event, road.HeroesEvent))
        return news

    for seed in range(20):
        table, recap = played.deal(setup, seed), Recap()
        playback.jump_to(table, len(table.records), say)
        while table.decision and len(families) < 2:
            while playback.played < len(table.records):
                playback.play_next(table.records, audible=False)
            seat = table.decision.seats[0]
            if seat == 0:
                recap.follow(table.decision, table.records, playback.log, setup, news_of)
            table.choose(bot.decide(table, seat))
    assert families == {True, False}


@pytest.mark.parametrize("code", ["en", "ru"])
def test_a_long_recap_counts_what_it_has_no_room_for_and_stays_legible(open_window, code):
    window = open_window(language=code)
    begin(window, seed=19, seats=4)

    def counts_the_rest(_):
        if window.find("put away"):
            window.click("put away")
        return any(text.startswith(("and ", "и ещё ")) for text in window.texts)

    play(window, until=counts_the_rest)
    window.point_at("recap")
    window.wait(1, frames=2)
    assert window.find("recap")
    assert list(faults_in(window.app.canvas)) == []


def test_with_no_bot_at_the_table_there_is_no_recap(window):
    begin(window, seed=7, people=2, game="heroes")
    seats = []

    def is_enough(decision):
        assert not window.find("recap")
        seats.append(decision.seats)
        return len(list(groupby(seats))) == 6

    play(window, until=is_enough)
    assert {(0,), (1,)} <= set(seats)


def test_no_recap_outlives_the_language_that_it_was_worded_in(window):
    sit_down_at(window, "arkham", Setup((Seat(), Seat(bot="normal"))), lambda _: True)
    play(window, until=lambda _: window.find("recap"))
    window.app.change_settings(language="ru")
    window.wait(0)
    assert not window.find("recap")
