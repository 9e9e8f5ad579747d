import pytest

from game.engine import History, SeededChance, Table, fold


@pytest.fixture
def long_table(table, race, play):
    table = Table(race(faces=(0,)), table.setup, SeededChance(1))
    return play(table, *("roll", "stop") * 2000)


@pytest.fixture
def folded(race, monkeypatch):
    """Grows with each turn that is folded."""
    turns, kind = [], race.events["race"].kinds["turn_ended"]
    apply = kind.apply
    monkeypatch.setattr(kind, "apply", lambda event, state: turns.append(apply(event, state)))
    return turns


def test_any_moment_is_what_the_log_folds_to(long_table):
    records, rules = long_table.records, long_table.rules
    for history in (long_table.history, History.of(rules.blank_states())):
        for length in (5000, len(records), 0, 1001, 1002, 1003, 7777, 5000):
            states = rules.blank_states()
            fold(states, records[:length])
            snapshot = history.at(records, length)
            assert snapshot.states == states
            assert snapshot.draws.get("die", 0) == (length + 4) // 6
            snapshot.states["race"].turns = -1


def test_going_back_folds_only_the_last_stretch_of_a_played_or_loaded_game(long_table, folded):
    loaded = Table(long_table.rules, long_table.setup, SeededChance(1), long_table.records)
    for table in (long_table, loaded):
        folded.clear()
        table.go_back(6 * 1900)
        assert table.states["race"].turns == 1900
        assert len(folded) < 200


def test_no_snapshot_of_an_abandoned_line_survives(long_table, play):
    long_table.go_back(600)
    play(long_table, *["stop"] * 1000)
    long_table.go_back(600 + 3 * 900)
    assert long_table.states["race"].turns == 100 + 900


def test_a_fork_can_go_back_to_its_start_after_it_has_been_forked(table, play):
    fork = play(table.fork(SeededChance(1)), "roll", "stop")
    fork.fork(SeededChance(1))
    fork.go_back(0)
    assert fork.states == table.states
