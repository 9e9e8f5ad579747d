"""What every game must do, under seeded play over all its seat counts and options.

Each game has a census of its pieces and its own laws in tests/games/NAME/invariants.py. That module
may also give `picks(seed)` for its setups, and a `LENGTH` by which its number of seeds is divided.
GATES_AND_HEROES_FULL=1 plays every seed, where by default it plays a sample.
"""

import os
import subprocess
import sys
from collections import defaultdict
from contextlib import closing
from importlib import import_module
from itertools import combinations, product
from math import ceil
from pathlib import Path
from random import Random
from typing import NamedTuple

import pytest

from game.ai import play_out
from game.ai.batch import MAX_DECISIONS
from game.engine import Checkpoint, Chosen, IllegalChoice, Seat, SeededChance, Setup, fold, replace
from game.games import GAMES, open_game
from game.session import Session, read_game
from tests.bulk import cases
from tests.conformance.option_sets import option_set
from tests.conformance.play_on import play_on
from tests.conformance.third_game import third_game_installed

pytestmark = pytest.mark.slow
FULL_RUN = 3584
"""The most random games of one game. It does not grow with the options."""

with third_game_installed():
    LEVELS = {name: list(open_game(name).bots) for name in GAMES}
    LAWS = {name: import_module(f"tests.games.{name}.invariants") for name in GAMES}


class Case(NamedTuple):
    name: str
    level: str
    seed: int

    def __str__(self):
        return f"{self.name}-{self.level}-seed{self.seed}"

    @property
    def game(self):
        return open_game(self.name)

    @property
    def setup(self):
        """Seeds go round the seat counts, and through the sets of options."""
        seats = self.game.seats
        place, options = (
            self.seed % len(seats),
            option_set(self.game.options, self.seed, len(seats)),
        )
        picks = getattr(LAWS[self.name], "picks", lambda seed: {})(self.seed)
        return Setup((Seat(bot=self.level),) * seats[place], options, picks)

    def decisions(self, table):
        """Plays the table out, stopping before each answer."""
        bots = self.game.seat_bots(self.setup, self.seed)
        for _ in range(MAX_DECISIONS):
            if table.decision is None:
                return
            yield table.decision
            seat = table.decision.seats[0]
            advice = bots[seat].pick(table, seat)
            table.choose(advice.option, motive=advice.motive)
        pytest.fail("the game does not end")

    def deal(self):
        return self.game.deal(self.setup, self.seed)

    def saved(self):
        """The whole game's file, and for each decision the file's length and the table's look."""
        moments = []
        with closing(Session.start(self.name, self.setup, self.seed)) as session:
            while session.table.decision:
                moments.append((session.path.stat().st_size, look(session.table)))
                session.play_bot()
        return session.path.read_bytes(), moments


def look(table):
    return {name: state.copy() for name, state in table.states.items()}, table.decision


def share_of(name, seeds):
    """Return the seeds that a game is played with: fewer, if it is a long one."""
    return seeds[: ceil(len(seeds) / getattr(LAWS[name], "LENGTH", 1))]


def every_game(random, normal=(), others=()):
    """Bots with a purpose reach what random play seldom does, such as a win."""
    found = [
        Case(name, level, seed)
        for name, levels in LEVELS.items()
        for level in levels
        for seed in share_of(name, {"random": random, "normal": normal}.get(level, others))
    ]
    return pytest.mark.parametrize("case", found, ids=str)


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("GATES_AND_HEROES_HOME", str(tmp_path))
    with third_game_installed():
        yield
    # A full run would leave gigabytes behind.
    for save in tmp_path.rglob("*.jsonl"):
        save.unlink()


@pytest.mark.sample(cases=3)
@pytest.mark.parametrize("name", ["arkham", "heroes", "saga"])
def test_the_first_few_seeds_play_any_two_options_on_and_off_in_all_four_ways(name):
    """No covering array has fewer rows: 4 for up to three options, 6 for ten and 7 for fifteen."""
    count = len(open_game(name).options)
    games = 4 if count <= 3 else 6 if count <= 10 else 7
    played = [Case(name, "random", seed).setup.options for seed in range(games)]
    for one, other in combinations(open_game(name).options, 2):
        ways = {(one in options, other in options) for options in played}
        assert ways == set(product((False, True), repeat=2)), (one, other)


def test_the_usual_seeds_play_every_twist_of_heroes_and_a_campaign_with_none():
    played = {Case("heroes", "random", seed).setup.picks["twists"] for seed in range(56)}
    assert played == {"none", *open_game("heroes").rules.box.catalogue.twists}


def test_the_usual_seeds_play_every_level_of_arkham_at_every_seat_count():
    setups = [Case("arkham", "random", seed).setup for seed in range(56)]
    played = {(int(each.picks["difficulty"]), len(each.seats)) for each in setups}
    assert played == set(product(range(1, 8), open_game("arkham").seats))


def test_a_full_run_plays_every_set_of_arkhams_options_at_several_seat_counts():
    game, seats = open_game("arkham"), defaultdict(set)
    for seed in range(FULL_RUN):
        seats[option_set(game.options, seed, len(game.seats))].add(seed % len(game.seats))
    assert len(seats) == 2 ** len(game.options)
    assert min(map(len, seats.values())) >= 6


@pytest.mark.sample(cases=4)
@every_game(cases(56, FULL_RUN), cases(4, 96), cases(1, 12))
def test_a_game_ends_keeps_its_pieces_and_laws_and_is_the_fold_of_its_log(case):
    game, table = case.game, case.deal()
    laws = LAWS[case.name]
    folded, length = game.rules.blank_states(), 0

    def check_what_has_happened():
        nonlocal length
        for record in table.records[length:]:
            fold(folded, [record])
            if type(record) is Checkpoint:
                assert laws.pieces_on_the_table(folded) == laws.pieces_in_the_box(game, folded)
                assert [*laws.faults(game, folded), *laws.faults_between_steps(game, folded)] == []
        length = len(table.records)
        assert folded == table.states
        box = laws.pieces_in_the_box(game, table.states)
        assert laws.pieces_on_the_table(table.states) == box
        assert list(laws.faults(game, table.states)) == []

    for decision in case.decisions(table):
        check_what_has_happened()
        assert table.outcome is None
        assert len(set(decision.options)) == len(decision.options) > 0
        assert set(decision.seats) <= set(range(len(table.setup.seats)))
        assert not {barred.option for barred in decision.barred} & set(decision.options)
    check_what_has_happened()
    assert set(table.outcome.winners) <= set(range(len(table.setup.seats)))


@pytest.mark.sample(cases=4)
@every_game(cases(16, 2000))
def test_a_wrong_answer_changes_nothing(case):
    table = case.deal()
    for decision in case.decisions(table):
        before = look(table), len(table.records)
        out_of_turn = replace(decision.options[0], seat=len(table.setup.seats))
        for wrong in (out_of_turn, *(barred.option for barred in decision.barred)):
            with pytest.raises(IllegalChoice):
                table.choose(wrong)
        assert (look(table), len(table.records)) == before


@pytest.mark.sample(cases=4)
@every_game(cases(32, 2000), cases(2, 48))
def test_a_fork_at_any_decision_goes_on_as_the_original_does(case):
    table, forks = case.deal(), []
    for _ in case.decisions(table):
        fork = table.fork(SeededChance(case.seed))
        assert look(fork) == look(table)
        forks.append((len(table.records), len(fork.records), fork))
    for start, fork_start, fork in Random(case.seed).sample(forks, min(3, len(forks))):
        for record in table.records[start:]:
            if type(record) is Chosen:
                fork.choose(record.option, motive=record.motive)
        assert fork.records[fork_start:] == table.records[start:]
        assert look(fork) == look(table)


@every_game(cases(8, 200))
def test_what_is_played_on_a_fork_leaves_the_original_alone(case):
    table, undisturbed = case.deal(), case.deal()
    bots = case.game.seat_bots(case.setup, case.seed)
    for _ in case.decisions(table):
        play_out(table.fork(SeededChance(-1)), bots, limit=5)
    play_out(undisturbed, bots)
    assert (table.records, table.states) == (undisturbed.records, undisturbed.states)


@pytest.mark.sample(cases=4)
@every_game(cases(16, 2000), cases(2, 48))
def test_a_loaded_save_goes_on_to_write_the_very_file_that_the_original_did(case, tmp_path):
    whole, moments = case.saved()
    length, _ = Random(case.seed).choice(moments)
    path = tmp_path / "resumed.jsonl"
    path.write_bytes(whole[:length])
    play_on(path)
    assert path.read_bytes() == whole


@every_game(cases(2, 32), cases(0, 4))
def test_a_save_opens_at_the_very_decision_whichever_that_is(case, tmp_path):
    whole, moments = case.saved()
    path = tmp_path / "resumed.jsonl"
    # Opening a save at every decision costs the square of its length, so the default run samples.
    picked = Random(case.seed).sample(moments, len(cases(min(60, len(moments)), len(moments))))
    for length, then in picked:
        path.write_bytes(whole[:length])
        saved = read_game(path)
        assert (look(saved.table), saved.notices) == (then, ())


@pytest.mark.parametrize("hash_seed", ["1", "2"])
@pytest.mark.parametrize("name", LEVELS)
def test_a_game_goes_alike_under_another_hash_seed(name, hash_seed, tmp_path):
    folder, expected = tmp_path / "elsewhere", {}
    folder.mkdir()
    seeds = {"random": cases(len(share_of(name, range(8))), 96), "normal": cases(1, 8)}
    for level in LEVELS[name]:
        for seed in seeds.get(level, cases(0, 2)):
            whole, moments = Case(name, level, seed).saved()
            # A bare header makes the other process deal, too.
            starts = {"header": whole.index(b"\n") + 1, "middle": moments[len(moments) // 2][0]}
            for start, length in starts.items():
                path = folder / f"{level}-{seed}-{start}.jsonl"
                path.write_bytes(whole[:length])
                expected[path] = whole
    subprocess.run(
        [sys.executable, "-m", "tests.conformance.play_on", folder],
        cwd=Path(__file__).parent.parent,
        env=os.environ | {"PYTHONHASHSEED": hash_seed},
        check=True,
    )
    assert [path.name for path, whole in expected.items() if path.read_bytes() != whole] == []
