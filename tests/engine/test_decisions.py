"""Menus, asides and automatic answers."""

import pytest

from game.engine import (
    Barred,
    Chosen,
    IllegalChoice,
    Menu,
    Seat,
    SeededChance,
    Setup,
    Table,
    ask,
    undo_point,
)


@pytest.fixture
def chatty(race):
    """The first seat thinks or stops, while the second is free to hum."""

    class Chatty(race):
        def step(self, table):
            menu = Menu(race.act(0, "think"), race.act(0, "stop"))
            menu.add(race.act(0, "fly"), "no_wings")
            asides = [race.act(1, "hum")]
            while (yield from ask("what now", menu.options, menu.barred, asides)).deed != "stop":
                pass

    return Table(Chatty(), Setup((Seat(), Seat())), SeededChance(1))


def test_a_menu_keeps_what_is_barred_apart_with_its_reason(race):
    menu = Menu(race.act(0, "stop"))
    menu.add(race.act(0, "fly"), "no_wings")
    menu.add(race.act(0, "roll"), None)
    assert menu.options == [race.act(0, "stop"), race.act(0, "roll")]
    assert menu.barred == [Barred(race.act(0, "fly"), "no_wings")]


def test_nobody_waits_for_an_aside(chatty, race):
    decision = chatty.decision
    assert (decision.seats, decision.options_of(1)) == ((0,), ())
    assert decision.asides == (race.act(1, "hum"),)


def test_an_aside_does_not_hold_up_a_forced_choice(race):
    with pytest.raises(StopIteration):
        next(ask("what now", [race.act(0, "stop")], asides=[race.act(1, "hum")]))


def test_an_aside_is_an_answer_and_what_is_barred_or_anothers_is_not(chatty, race):
    for wrong in (race.act(0, "fly"), race.act(0, "hum")):
        with pytest.raises(IllegalChoice):
            chatty.choose(wrong)
    chatty.choose(race.act(1, "hum"))
    assert chatty.records == [Chosen(race.act(1, "hum"))]


def test_asides_and_the_automatic_flag_come_back_in_a_fork_and_a_resumed_table(chatty, race):
    made = [Chosen(race.act(1, "hum")), Chosen(race.act(0, "think"), automatic=True)]
    for choice in made:
        chatty.choose(choice.option, choice.automatic)
    resumed = Table(chatty.rules, chatty.setup, SeededChance(1), chatty.records)
    assert chatty.records == resumed.records == chatty.fork(SeededChance(2)).records == made


def test_an_undo_goes_past_an_automatic_answer_and_stops_at_an_aside(chatty, race):
    chatty.choose(race.act(0, "think"), automatic=True)
    assert undo_point(chatty.records, [0, 1]) is None
    chatty.choose(race.act(1, "hum"))
    chatty.choose(race.act(0, "think"), automatic=True)
    assert undo_point(chatty.records, [0, 1]) == 1
