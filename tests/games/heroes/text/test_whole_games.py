import pytest

from game.ai import RandomBot
from game.engine import Seat, Setup
from game.engine.records import Changed
from game.games import open_game
from game.games.heroes.cards.catalogue import open_box
from game.games.heroes.position import Position
from game.games.heroes.state import HeroesState
from game.games.heroes.text import Narrator
from game.session import read_game
from game.text import language
from tests.session.make_samples import SAMPLES

pytestmark = pytest.mark.slow

RELEASED = sorted(SAMPLES.glob("format-1/heroes-*.jsonl"))
CAMPAIGNS = [(4, "nightingale,kolobok"), (3, "water_king,firebird"), (1, "koschei"), (6, "kolobok")]


def words_of(narrator, state, decision):
    yield narrator.question(decision.question)
    yield from narrator.goal()
    if state.exchange:
        yield narrator.outlook(state.exchange)
    for option in (*decision.options, *decision.asides, *(each.option for each in decision.barred)):
        title, detail = narrator.option(decision.question, option)
        yield from (title, detail) if detail else (title,)
    yield from map(narrator.reason, decision.barred)


def log_of(say, records):
    replay = HeroesState()
    chronicler, lines = Narrator(say, Position(open_box().catalogue, replay)), []
    for record in records:
        if isinstance(record, Changed):
            lines += filter(None, [chronicler.line(record.event)])
            record.event.apply(replay)
    return lines


@pytest.mark.parametrize("save", RELEASED, ids=lambda path: path.stem)
def test_the_log_of_a_released_save_is_fit_to_print(code, proofread, save):
    lines = log_of(language(code), read_game(save).table.records)
    assert lines
    proofread(*{line.text for line in lines})


@pytest.mark.sample
@pytest.mark.parametrize(("seats", "adventures"), CAMPAIGNS)
def test_all_that_is_said_in_a_random_campaign_is_fit_to_print(code, proofread, seats, adventures):
    say, catalogue, bot = language(code), open_box().catalogue, RandomBot(seats)
    setup = Setup((Seat(),) * seats, picks={"adventures": adventures})
    table = open_game("heroes").deal(setup, seats)
    state = table.states["heroes"]
    narrator, texts = Narrator(say, Position(catalogue, state)), set()
    while decision := table.decision:
        texts.update(words_of(narrator, state, decision))
        table.choose(bot.decide(table, decision.seats[0]))
    texts.update(narrator.ending())
    lines = log_of(say, table.records)
    assert lines[0].text.split(" · ")[0] == narrator.name(state.campaign[0])
    proofread(*texts, *{line.text for line in lines})
