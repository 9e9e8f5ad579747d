"""Bots that think in another process, and hints."""

import os
import signal
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from multiprocessing import active_children
from multiprocessing.context import SpawnProcess

import pytest

from game.ai import RandomBot
from game.engine import Chosen, IllegalChoice, Seat, Setup
from game.games import open_game
from game.session import Session, read_game
from game.session.bot_worker import BotWorker
from tests.session.ponderers import Fainter, Heavyweight, Ponderer


@pytest.fixture
def table():
    return open_game("arkham").deal(Setup((Seat(),)), 1)


@pytest.fixture
def worker():
    with closing(BotWorker(open_game("arkham"))) as worker:
        yield worker


def patiently(ask):
    for _ in range(12_000):
        if answer := ask():
            return answer
        time.sleep(0.005)
    raise AssertionError("no answer came")


def test_a_slow_bot_thinks_in_another_process_which_closing_ends(worker, table):
    bot = Ponderer(0)
    assert worker.ask(bot, table, 0) is None
    advice = patiently(lambda: worker.ask(bot, table, 0))
    assert advice.option == table.decision.options[-1]
    assert [child.pid for child in active_children()] == [int(advice.motive)]
    worker.close()
    assert active_children() == []


@pytest.mark.skipif(not hasattr(signal, "SIGSTOP"), reason="a process cannot be paused here")
def test_asking_never_waits_for_a_worker_that_is_still_starting(worker, table, monkeypatch):
    start, bot = SpawnProcess.start, Heavyweight(0)

    def start_and_pause(process):
        start(process)
        os.kill(process.pid, signal.SIGSTOP)

    monkeypatch.setattr(SpawnProcess, "start", start_and_pause)
    with ThreadPoolExecutor(1) as window:
        asking = window.submit(lambda: [worker.ask(bot, table, 0) for _ in range(3)])
        try:
            assert asking.result(timeout=10) == [None] * 3
        finally:
            os.kill(active_children()[0].pid, signal.SIGCONT)
    assert patiently(lambda: worker.ask(bot, table, 0)).motive != str(os.getpid())


def test_a_quick_bot_answers_at_once_and_starts_no_process(worker, table):
    assert worker.ask(RandomBot(0), table, 0).option in table.decision.options
    assert active_children() == []


def test_the_answer_to_a_question_that_has_passed_is_dropped(worker, table):
    bot, stale = Ponderer(0), table.decision.options[-1]
    assert worker.ask(bot, table, 0) is None
    table.choose(table.decision.options[0])
    assert patiently(lambda: worker.ask(bot, table, 0)).option == table.decision.options[-1]
    assert table.decision.options[-1] != stale


def test_if_the_worker_dies_the_bot_thinks_here(worker, table):
    bot = Fainter(0)
    assert patiently(lambda: worker.ask(bot, table, 0)).motive == str(os.getpid())


@pytest.mark.parametrize("game", ["arkham", "heroes"])
def test_a_hint_is_one_of_his_options_with_a_motive_and_changes_nothing(game):
    with closing(Session.start(game, Setup((Seat(), Seat())), 3)) as session:
        seat, before = session.table.decision.seats[0], session.content
        advice = patiently(lambda: session.hint(seat))
        assert advice.option in session.table.decision.options_of(seat)
        assert advice.motive
        assert session.content == before
        with pytest.raises(IllegalChoice, match="nothing to decide"):
            session.hint(1 - seat)


@pytest.mark.parametrize("game", ["arkham", "heroes"])
def test_every_move_of_a_bot_is_saved_with_its_motive(game):
    with closing(Session.start(game, Setup((Seat(bot="normal"),) * 2), 3)) as session:
        for _ in range(20):
            assert session.play_bot(wait=False)
    choices = [each for each in read_game(session.path).records if type(each) is Chosen]
    assert len(choices) == 20
    assert all(each.motive for each in choices)
