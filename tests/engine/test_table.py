from collections import Counter

import pytest

from game.engine import (
    Checkpoint,
    Decision,
    Diverged,
    Drawn,
    IllegalChoice,
    Seat,
    SeededChance,
    Setup,
    Table,
    ask,
    fact,
    fold,
    undo_point,
)


def resumed(table, rules=None, records=None, seed=1):
    records = table.records if records is None else records
    return Table(rules or table.rules, table.setup, SeededChance(seed), records)


def luck(table):
    return [record.outcome for record in table.records if isinstance(record, Drawn)]


def test_a_wrong_answer_changes_nothing(table, play, race):
    play(table, "roll")
    before = (list(table.records), table.decision, table.states["race"].copy())
    for wrong in (race.act(1, "roll"), race.act(0, "cheat")):
        with pytest.raises(IllegalChoice):
            table.choose(wrong)
    assert (table.records, table.decision, table.states["race"]) == before


def test_a_finished_game_has_an_outcome_and_takes_no_answer(table, play, race):
    while table.decision:
        assert table.outcome is None
        play(table, "roll", "stop")
    assert table.outcome.reason == "reached"
    with pytest.raises(IllegalChoice, match="over"):
        table.choose(race.act(0, "roll"))


def test_a_forced_choice_makes_itself(race):
    with pytest.raises(StopIteration) as end:
        next(ask("what now", [race.act(0, "stop")]))
    assert end.value.value == race.act(0, "stop")


def test_a_question_with_no_answer_is_a_fault_of_the_rules():
    with pytest.raises(RuntimeError, match="what now"):
        next(ask("what now", []))


def test_a_decision_may_hold_the_options_of_several_seats(race):
    decision = Decision("react", (race.act(2, "a"), race.act(0, "b"), race.act(2, "c")))
    assert decision.seats == (2, 0)
    assert [option.deed for option in decision.options_of(2)] == ["a", "c"]


def test_folding_the_log_gives_the_live_state(table, play):
    play(table, "roll", "stop", "roll", "roll")
    states = table.rules.blank_states()
    fold(states, table.records)
    assert states == table.states


def test_a_table_resumes_in_the_middle_of_a_step_and_meets_the_same_luck(table, play):
    play(table, "roll", "stop", "roll", "think")
    twin = resumed(table)
    assert (twin.decision, twin.states) == (table.decision, table.states)
    assert play(twin, "roll", "roll").records == play(table, "roll", "roll").records


def test_a_replay_needs_no_dice(table, play):
    play(table, "roll", "roll", "roll")
    assert resumed(table, seed=99).records == table.records


def test_a_log_that_breaks_off_between_decisions_is_completed(table, play):
    play(table, "roll", "stop", "roll")
    assert resumed(table, records=table.records[:-2]).records == table.records


@pytest.mark.parametrize("change", [{"bonus": 1}, {"faces": (7, 8)}, {"deeds": ("think", "stop")}])
def test_a_changed_rule_diverges_only_in_the_open_step(table, play, race, change):
    play(table, "roll", "stop", "roll")
    with pytest.raises(Diverged) as diverged:
        resumed(table, race(**change))
    kept = table.records[: diverged.value.checkpoint]
    assert kept[-1] == Checkpoint()
    assert resumed(table, race(**change), kept).states["race"].points == luck(table)[0]


def test_a_fork_goes_on_as_the_original_does_and_leaves_it_alone(table, play):
    for deed in ("roll", "stop", "roll", "roll", "stop", "think"):
        play(table, deed)
        before = table.states["race"].copy()
        fork = play(table.fork(SeededChance(1)), "roll")
        assert table.states["race"] == before
        assert fork.states == play(resumed(table), "roll").states


def test_a_fork_with_its_own_chance_keeps_the_past_and_not_the_future(table, play):
    play(table, "roll", "roll")
    futures = set()
    for seed in range(20):
        fork = table.fork(SeededChance(seed))
        assert fork.states == table.states
        futures.add(luck(play(fork, "roll"))[-1])
    assert len(futures) > 1


def test_a_fork_can_be_forked(table, play):
    fork = play(play(table, "roll", "stop").fork(SeededChance(5)), "roll", "stop", "roll")
    assert fork.fork(SeededChance(6)).states == fork.states


def test_undo_reaches_back_to_the_last_choice_of_a_person_but_never_past_a_roll(table, play):
    assert undo_point(table.records, [0]) is None
    play(table, "roll")
    assert undo_point(table.records, [0]) is None
    length = len(table.records)
    play(table, "stop", "think")
    assert undo_point(table.records, [0]) == length
    assert undo_point(play(table, "roll").records, [0]) is None


def test_seeded_luck_is_the_same_in_every_release():
    chance = SeededChance(2026)
    assert [chance.pick("dice.0", number, range(1, 7)) for number in range(8)] == [
        4,
        2,
        4,
        6,
        5,
        6,
        5,
        6,
    ]


def test_seeded_dice_are_fair():
    chance = SeededChance(7)
    counts = Counter(chance.pick("dice", number, range(6)) for number in range(60_000))
    chi_squared = sum((counts[face] - 10_000) ** 2 / 10_000 for face in range(6))
    assert chi_squared < 20.5  # five degrees of freedom, p = 0.001


def test_a_wire_name_cannot_be_used_twice(race):
    with pytest.raises(TypeError, match="scored"):

        @fact("scored")
        class Again(race.events["race"]):
            pass


def test_a_draw_recorded_in_words_replays_as_the_id_that_they_spell(race):
    class Masks(race):
        def step(self, table):
            yield from ask(table.pick("mask", self.faces), [self.act(0, "on"), self.act(0, "off")])

    def resumed(*masks):
        records = [Drawn("mask", "Wearing a face")]
        return Table(Masks(faces=masks), Setup((Seat(),)), SeededChance(1), records)

    table = resumed("gorged", "wearing_a_face")
    assert table.decision.question == "wearing_a_face"
    assert table.records == [Drawn("mask", "Wearing a face")]
    assert resumed("wearing_a_face", "Wearing a face").decision.question == "Wearing a face"
    with pytest.raises(Diverged):
        resumed("gorged", "starving")
