"""What holds for every level: it sees no more than a person, and knows no card by name."""

import pickle
import re
import shutil
from functools import partial
from itertools import islice

import pytest

from game.ai import RandomBot
from game.engine import Seat, SeededChance, Setup, Table
from game.games import open_game
from game.games.arkham.bots import EasyBot, HardBot, NormalBot
from game.games.arkham.bots.normal import state_of
from game.games.arkham.cards.catalogue import BUILT_IN, open_box
from game.games.arkham.rules import ArkhamRules
from game.games.arkham.rules.setup import OPTIONS

pytestmark = pytest.mark.slow

HARD = partial(HardBot, playouts=12)
PURPOSEFUL = pytest.mark.parametrize(
    "level", [EasyBot, NormalBot, HARD], ids=["easy", "normal", "hard"]
)
LONGEST_GAME = 5000


def deal(seats, seed, options=(), box=None):
    setup = Setup((Seat(bot="any"),) * seats, options)
    return Table(ArkhamRules(box or open_box()), setup, SeededChance(seed))


def choices(table, bot):
    """Each before it is made, until the game is over."""
    for _ in range(LONGEST_GAME):
        if table.decision is None:
            return
        advice = bot.pick(table, table.decision.seats[0])
        yield advice
        table.choose(advice.option)
    pytest.fail(f"the game goes round in circles at {table.decision.question}")


def test_the_levels_are_listed_weakest_first():
    assert list(open_game("arkham").bots) == ["random", "easy", "normal", "hard"]


@PURPOSEFUL
def test_it_chooses_alike_in_a_worker_that_has_neither_the_games_seed_nor_its_log(level):
    table = deal(2, seed=1)
    for advice in choices(table, level(7)):
        bot, bookmark = pickle.loads(pickle.dumps((level(7), table.bookmark())))
        elsewhere = Table.at(table.rules, bookmark, SeededChance(2))
        assert bot.pick(elsewhere, advice.option.seat) == advice


def test_the_random_bots_choice_does_not_depend_on_the_games_seed():
    table = deal(2, seed=1)
    for advice in islice(choices(table, RandomBot(7)), 40):
        twin = Table(table.rules, table.setup, SeededChance(2), table.records)
        assert RandomBot(7).pick(twin, advice.option.seat) == advice


@PURPOSEFUL
def test_thinking_changes_nothing_and_a_glance_never_differs_from_a_thought(level):
    table, bot, glances = deal(2, seed=2), level(0), 0
    while table.decision:
        seat, before = table.decision.seats[0], state_of(table).copy()
        advice, glance = bot.pick(table, seat), bot.pick_at_a_glance(table, seat)
        assert state_of(table) == before
        assert glance in (None, advice)
        glances += glance is not None
        table.choose(advice.option)
    assert glances


@pytest.mark.parametrize(("level", "seats"), [(EasyBot, 2), (HARD, 1), (HARD, 3)])
def test_it_plays_the_full_box_to_the_end_and_always_says_why(level, seats):
    table = deal(seats, seed=seats, options=OPTIONS)
    assert all(advice.motive for advice in choices(table, level(0)))
    assert table.outcome


@pytest.fixture(scope="module")
def renamed_box(tmp_path_factory):
    """One prefix on every id keeps the piles in their order, and so the luck the same."""
    folder = shutil.copytree(BUILT_IN, tmp_path_factory.mktemp("packs") / "arkham")
    sections = "cards|investigators|monsters|ancient_ones|mythos|encounters|world_encounters|gates"
    sections += "|follow_ups|gifts|griefs|scars|patrons|harbingers"
    for path in folder.rglob("*.toml"):
        text = re.sub(rf"(?m)^(\[+(?:{sections})\.)", r"\1x_", path.read_text("utf-8"))
        text = re.sub(r'\b((?:card|monster|investigator|gift|grief) = ")', r"\1x_", text)
        text = re.sub(r"(?m)^fixed = .*", lambda line: re.sub(r'"(\w)', r'"x_\1', line[0]), text)
        path.write_text(text, "utf-8")
    return open_box(folder=folder)


@PURPOSEFUL
def test_it_plays_the_same_game_when_every_card_has_another_id(level, renamed_box):
    assert renamed_box.catalogue.traits.keys().isdisjoint(open_box().catalogue.traits)
    usual, renamed = (
        [repr(advice.option) for advice in choices(deal(2, seed=3, box=box), level(0))]
        for box in (open_box(), renamed_box)
    )
    assert [each.replace("'x_", "'") for each in renamed] == usual
