from collections import Counter

from game.ai import RandomBot, Result, Tally, plan_matches, play_out
from game.engine import Chosen, Outcome, Seat, Setup
from game.games import open_game


def levels_of(matches):
    return ["".join(seat.bot for seat in match.setup.seats) for match in matches]


def test_entries_rotate_through_the_seats():
    assert levels_of(plan_matches(4, [4], "abc", (), 1)) == ["abca", "bcab", "cabc", "abca"]


def test_one_entry_fills_every_seat():
    assert levels_of(plan_matches(2, [3], "a", (), 1)) == ["aaa", "aaa"]


def test_over_a_range_of_seats_each_entry_has_each_place_at_each_size():
    assert levels_of(plan_matches(4, range(1, 3), "ab", (), 1)) == ["a", "ab", "b", "ba"]


def test_neighbouring_seeds_share_no_game_and_a_longer_batch_begins_as_a_shorter_one():
    short, long, other = (
        [match.seed for match in plan_matches(games, [1], "a", (), seed)]
        for games, seed in ((5, 1), (50, 1), (50, 2))
    )
    assert long[:5] == short
    assert len({*long, *other}) == 100


def test_a_win_counts_once_for_each_entry_among_the_winners():
    abca, bcab = plan_matches(2, [4], "abc", (), 1)
    [alone] = plan_matches(1, [1], "abc", (), 1)
    tally = Tally([0, 0, 0])
    tally.add(Result(abca, Outcome("together", (0, 1, 2, 3)), 10))
    tally.add(Result(bcab, Outcome("first", (0,)), 20))
    tally.add(Result(alone, Outcome("together", (0,)), 30))
    tally.add(Result(abca, Outcome("lost", ()), 40))
    tally.add(Result(abca, None, 50))
    assert tally == Tally([2, 2, 1], 5, 4, Counter(together=2, first=1, lost=1), 150)


def test_a_game_is_played_to_its_end_or_to_the_limit():
    table = open_game("arkham").deal(Setup((Seat(), Seat())), 1)
    bots = {0: RandomBot(1), 1: RandomBot(2)}
    assert (play_out(table, bots, limit=7), table.outcome) == (7, None)
    rest = play_out(table, bots)
    assert table.outcome
    assert 7 + rest == sum(type(record) is Chosen for record in table.records)


def test_a_seats_pick_moves_round_the_table_with_the_first_entry():
    def pickers(seats, levels):
        matches = plan_matches(3, [seats], levels, (), 1, seat_picks={"hero": "fool"})
        return [[at for at, seat in enumerate(it.setup.seats) if seat.picks] for it in matches]

    assert pickers(3, "abc") == [[0], [2], [1]]
    assert pickers(3, "a") == [[0], [0], [0]]
    assert pickers(1, "ab") == [[0], [], [0]]
