"""The files in saves/ stand for those that players keep: every version must open them."""

import json
import shutil
from contextlib import closing

import pytest

from game.games.heroes.cards.catalogue import open_box
from game.games.heroes.position import Position
from game.saves import FORMAT, load_settings, state_hash
from game.session import Session, read_game
from tests.games.heroes.cards.reading import deck_of
from tests.session.make_samples import MOMENTS, PINS, SAMPLES
from tests.session.playing import lines_of, play, problems

HASHES = json.loads(PINS.read_text("utf-8"))
BEGUN_AGAIN = ("heroes-mid-fight", "heroes-reaction-window", "arkham-in-the-kingdom")
"""They were saved in a hero's turn, which today's rules play otherwise."""


def test_every_format_has_samples_and_every_sample_is_pinned():
    assert {each.relative_to(SAMPLES).as_posix() for each in SAMPLES.glob("*/*.jsonl")} == {*HASHES}
    formats = {lines_of(SAMPLES / name)[0]["format"] for name in HASHES}
    assert formats == set(range(1, FORMAT + 1))


@pytest.mark.parametrize("name", HASHES)
def test_a_sample_folds_to_its_pinned_state_and_can_be_played_to_the_end(name, home):
    assert state_hash(read_game(SAMPLES / name).states) == HASHES[name]
    with closing(Session.open(shutil.copyfile(SAMPLES / name, home / "copy.jsonl"))) as session:
        play(session, 100_000)
    assert read_game(session.path).table.outcome


@pytest.mark.parametrize("name", MOMENTS)
def test_a_sample_of_todays_format_is_what_its_name_says(name):
    path = SAMPLES / f"format-{FORMAT}" / f"{name}.jsonl"
    _, is_there = MOMENTS[name]
    saved = read_game(path)
    assert ("diverged" in problems(saved.notices)) == (name in BEGUN_AGAIN)
    if name in BEGUN_AGAIN:
        assert saved.states["heroes"].exchange
    else:
        assert is_there(saved.table)
    assert any("rewind" in line for line in lines_of(path)) == name.endswith("rewound")


def opened(name, home):
    sample = SAMPLES / "format-1" / f"{name}.jsonl"
    return closing(Session.open(shutil.copyfile(sample, home / "copy.jsonl")))


def play_until(session, is_there):
    while not is_there(session.table.states["heroes"]):
        assert session.table.decision
        play(session, 1)
    return session.table.states["heroes"]


@pytest.mark.parametrize("name", ["heroes-mid-fight", "heroes-reaction-window"])
def test_an_adventure_that_was_under_way_has_backs_and_tidings_from_its_open_turn_on(name, home):
    before = read_game(SAMPLES / "format-1" / f"{name}.jsonl").states["heroes"]
    with opened(name, home) as session:
        state = session.table.states["heroes"]
    assert (state.round, state.acting) == (before.round, before.acting)
    assert all(sector.back for sector in state.sectors.values() if sector.face_down)
    assert sum(map(state.is_tidings, state.sectors)) == 2


def test_a_hero_whose_maximum_has_since_been_lowered_owes_no_mana(home):
    def least_mana(state):
        return min(map(Position(open_box().catalogue, state).mana, state.sheets))

    assert (
        least_mana(read_game(SAMPLES / "format-1" / "heroes-mid-fight.jsonl").states["heroes"]) < 0
    )
    with opened("heroes-mid-fight", home) as session:
        assert least_mana(session.table.states["heroes"]) == 0


@pytest.mark.parametrize("name", ["heroes-in-trade", "saga-by-night", "saga-in-trade"])
def test_its_next_adventure_has_todays_cards_and_its_heroes_what_they_are_owed(name, home):
    catalogue = open_box().catalogue
    with opened(name, home) as session:
        state = play_until(session, lambda it: it.adventure == "kolobok" and it.phase == "turn")
        dealt = {*state.piles["milestones"], *(sector.card for sector in state.sectors.values())}
        assert dealt >= deck_of(catalogue, "kolobok").keys()
        assert (
            len(dealt & deck_of(catalogue, None).keys()) == catalogue.tales["kolobok"].common_cards
        )
        assert catalogue.twists[state.twist].adventure == "kolobok"
        assert state.boons_offered
        assert all(sheet.tricks for sheet in state.sheets)
        levels = [sheet.level for sheet in state.sheets]
        state = play_until(session, lambda it: it.round == 2)
    assert max(levels) > 1
    assert all(len(it.talents) >= level - 1 for it, level in zip(state.sheets, levels, strict=True))


def test_the_settings_of_format_1_are_read(home):
    shutil.copy(SAMPLES / "format-1" / "settings.json", home)
    settings, error = load_settings()
    assert (settings.language, settings.speed, settings.effects_volume) == ("ru", "fast", 40)
    assert error is None
