"""After the bots have moved, the table says what changed, and whose turn it is."""

from types import SimpleNamespace

from game.engine import Chosen, Seat, Setup
from game.heroes.options import Pass
from game.ui.table.recap import Recap
from game.ui.table.view import Character, Standing
from tests.ui.playing import about, begin, go_on_to_a_decision, play, sit_down_at


def state_of(window, game):
    return window.session.table.states[game]


def test_the_recap_tells_where_a_bot_went_and_a_click_puts_it_away(window):
    begin(window, seed=7, game="heroes")
    play(window, until=about("move"))
    rival = state_of(window, "heroes").sheets[1]
    start = rival.space
    play(window, until=lambda _: rival.space != start)
    place = window.scene.view.words.sector(rival.space)
    assert "Meanwhile" in window.texts
    assert any(text.startswith(f"→ {place}") for text in window.texts)
    window.click("recap")
    assert "Meanwhile" not in window.texts


def test_the_recap_counts_the_doom_that_came_with_the_bots_moves(window):
    begin(window, seed=19, seats=3)
    dooms = []

    def doom_has_risen(_):
        dooms.append(state_of(window, "arkham").doom)
        return dooms[-1] == dooms[0] + 1

    play(window, until=doom_has_risen)
    assert any("Doom\N{NO-BREAK SPACE}+1" in text for text in window.texts)


def test_with_no_bot_at_the_table_there_is_no_recap_and_each_person_is_called_in_turn(window):
    begin(window, seed=7, people=2, game="heroes")
    last, calls = [go_on_to_a_decision(window).seats], []

    def is_enough(decision):
        called = [text for text in window.texts if text.startswith("Your move")]
        if len(decision.seats) == 1 and decision.seats != last[-1]:
            who = window.scene.view.characters()[decision.seats[0]].title
            assert called == [f"Your move: {who}"]
            calls.append(who)
        else:
            assert called == []
        assert not window.find("recap")
        last.append(decision.seats)
        return len(calls) == 6

    play(window, until=is_enough)
    assert len(set(calls)) == 2


def test_no_recap_outlives_the_language_that_it_was_worded_in(window):
    sit_down_at(window, "arkham", Setup((Seat(), Seat(bot="normal"))), lambda _: True)
    play(window, until=lambda _: window.find("recap"))
    window.app.change_settings(language="ru")
    window.wait(0)
    assert not window.find("recap")


def test_a_rival_whose_sector_is_renamed_under_him_has_not_moved():
    def changes(place, space):
        recap, rival = Recap(), Character(None, "Rival")
        moves = []
        for standing in (
            Standing(rival, {}, "Wolf", space="s01"),
            Standing(rival, {}, place, space=space),
        ):
            recap.follow(SimpleNamespace(seats=(0,)), moves, [0], {1: standing}.copy)
            moves.append(Chosen(Pass(1)))
        return [each.text for each in recap.changes]

    assert changes("Empty sector", "s01") == []
    assert changes("Wolf", "s02") == ["→ Wolf"]
