"""Undo, rewind, playing from an earlier moment, and going on from a damaged file."""

from contextlib import closing
from dataclasses import replace

import pytest

from game.ai import RandomBot
from game.engine import Checkpoint, Chosen, Drawn, IllegalChoice, Seat, Setup
from game.games.arkham import options as arkham
from game.games.heroes import options as heroes
from game.saves import SaveError
from game.session import Session, list_saves, read_game, rename_save
from tests.session.playing import FRIENDS, files_beside, play


def moment(session):
    table = session.table
    states = {name: state.copy() for name, state in table.states.items()}
    return table.decision, states, list(table.records)


def offered(session, kind):
    options = session.table.decision.options
    return next((each for each in options if isinstance(each, kind) and each.seat == 0), None)


def session_where(game, setup, is_there):
    """The first seed's that gets there."""
    for seed in range(40):
        session = Session.start(game, setup, seed)
        for _ in range(300):
            if session.table.decision and is_there(session):
                return closing(session)
            play(session, 1)
        session.close()
    pytest.fail("no seed gets there")


@pytest.mark.parametrize("finished", [False, True])
def test_a_trade_is_taken_back_with_all_its_gives(finished):
    setup = Setup((Seat(), Seat(bot="random")))
    with session_where("arkham", setup, lambda each: offered(each, arkham.Trade)) as session:
        before = moment(session)
        session.choose(offered(session, arkham.Trade))
        for _ in range(3):
            session.choose(offered(session, arkham.Give | arkham.Take))
        if finished:
            session.choose(arkham.Pass(0))
        session.undo()
        assert moment(session) == before
    assert read_game(session.path).table.records == before[2]


def test_a_service_is_taken_back_with_its_trophy_picks():
    def is_paying(session):
        return session.table.decision.question.topic == "trophy" and any(
            question.topic == "visit" for question in list(session.table.answered.values())[-1:]
        )

    with session_where("arkham", Setup((Seat(bot="normal"),) * 2), is_paying) as session:
        seat, bought_at = session.table.decision.seats[0], max(session.table.answered)
        session.change_seat(seat, Seat())
        play(session, 1)
        session.undo()
        assert session.table.decision.question.topic == "visit"
        assert len(session.table.records) == bought_at


def test_an_offer_is_taken_back_with_its_fee():
    seats = (Seat(picks={"hero": "priest"}, reactions="always"), Seat(bot="random"))
    setup = Setup(seats, picks={"adventures": "firebird"})

    def can_name_a_fee(session):
        if offer := offered(session, heroes.Haggle):
            trial = session.table.fork(None)
            trial.choose(offer)
            return trial.decision.question.topic == "name_fee"
        return False

    with session_where("heroes", setup, can_name_a_fee) as session:
        before = moment(session)
        session.choose(offered(session, heroes.Haggle))
        session.choose(offered(session, heroes.AskFee))
        session.undo()
        assert moment(session) == before


def test_undos_stop_at_another_persons_answer_even_after_a_load():
    with closing(Session.start("arkham", Setup((Seat(), Seat(), Seat())), 7)) as session:
        while not session.can_undo:
            play(session, 1)
        assert session.table.decision.seats == (1,)
        before = moment(session)
        play(session, 1)
        session.undo()
        assert (moment(session), session.can_undo) == (before, False)
    with closing(Session.open(session.path)) as loaded:
        assert not loaded.can_undo


@pytest.mark.parametrize("game", ["arkham", "heroes"])
def test_an_undo_hides_no_luck_and_ends_at_a_moment_that_the_person_has_seen(game):
    undone = 0
    with closing(Session.start(game, Setup((Seat(), Seat(bot="random"))), 3)) as session:
        seen = {}
        while session.table.decision and undone < 40:
            seen[len(session.table.records)] = moment(session)
            play(session, 1)
            if session.can_undo:
                after = moment(session)
                session.undo()
                undone += 1
                lost = after[2][len(session.table.records) :]
                assert moment(session) == seen[len(session.table.records)]
                assert not any(type(record) is Drawn for record in lost)
                assert lost[0].option.seat == 0
                for record in lost:
                    if type(record) is Chosen:
                        session.choose(record.option, record.automatic, record.motive)
                assert moment(session) == after
    assert undone > 10


def test_no_bot_keeps_a_plan_from_the_abandoned_line(session):
    made = []
    session.game = replace(
        session.game, bots={"random": lambda seed: made.append(seed) or RandomBot(seed)}
    )
    play(session, 1)
    session.undo()
    assert len(made) == 1


def test_a_rewind_needs_the_tables_option(session):
    play(session, 10)
    before = moment(session)
    with pytest.raises(IllegalChoice, match="does not allow"):
        session.rewind(0)
    assert moment(session) == before


def test_a_rewind_goes_to_a_checkpoint_and_the_same_answers_meet_the_same_luck():
    with closing(Session.start("arkham", replace(FRIENDS, rewinds=True), 7)) as session:
        play(session, 40)
    with closing(Session.open(session.path)) as session:
        end = moment(session)
        records = end[2]
        stops = [0, *(at + 1 for at, each in enumerate(records) if type(each) is Checkpoint)]
        for wrong in (-1, len(records) + 1):
            with pytest.raises(IllegalChoice, match="no record"):
                session.rewind(wrong)
        for length in (len(records) // 2, stops[-3], 0):
            stop = max(each for each in stops if each <= length)
            ahead = [each for each in records[stop:] if type(each) is Chosen]
            session.rewind(length)
            assert session.table.records == records[: records.index(ahead[0], stop)]
            assert list(read_game(session.path).records) == session.table.records
            for record in ahead:
                session.choose(record.option, record.automatic, record.motive)
            assert moment(session) == end


def test_playing_from_any_record_starts_a_new_save_and_leaves_the_old_one(save):
    rename_save(save, "Friday")
    before, saved = save.read_bytes(), read_game(save)
    for length in (0, *range(1, len(saved.records), 41), len(saved.records)):
        with closing(Session.branch(saved, length)) as session:
            reached = len(session.table.records)
            assert session.table.records == list(saved.records[:reached])
            assert reached >= length
            assert not any(type(each) is Chosen for each in saved.records[length:reached])
            play(session, 2)
        assert list(read_game(session.path).records) == session.table.records
    assert save.read_bytes() == before
    assert {each.name for each in list_saves()} == {"Friday"}


@pytest.mark.parametrize(
    "damage",
    [lambda line: b"", lambda line: line * 2, lambda line: line.replace(b"e", b"a"), bytes.upper],
)
def test_a_damaged_save_goes_on_from_its_last_good_checkpoint_and_is_kept(save, damage):
    lines = save.read_bytes().splitlines(keepends=True)
    stop = [at for at, line in enumerate(lines) if b'"checkpoint"' in line][-4] + 1
    save.write_bytes(b"".join(lines[:stop]))
    expected = read_game(save).table.records
    damaged = b"".join([*lines[:stop], damage(lines[stop]), *lines[stop + 1 :]])
    save.write_bytes(damaged)
    with pytest.raises(SaveError) as refusal:
        Session.open(save)
    assert refusal.value.recoverable
    with closing(Session.recover(save)) as session:
        assert session.table.records == expected
        play(session, 3)
    assert list(read_game(session.path).records) == session.table.records
    assert save.read_bytes() == damaged


def test_a_save_with_a_damaged_header_cannot_be_recovered(save):
    save.write_bytes(save.read_bytes().replace(b'"seed":7', b'"seed":8'))
    with pytest.raises(SaveError) as refusal:
        Session.recover(save)
    assert not refusal.value.recoverable
    assert files_beside(save) == {save}
