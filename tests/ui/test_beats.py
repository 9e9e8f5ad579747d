"""What events sound like, and how long a person waits for them."""

import ast
from pathlib import Path
from statistics import median, quantiles

import pytest

from game import ui
from game.engine import Changed, Seat, Setup
from game.folders import ASSETS
from game.games.arkham import events as town
from game.games.heroes import events as road
from tests.ui.watching import watch

WITH_RIVALS = Setup((Seat(), *[Seat(bot="easy")] * 3), picks={"adventures": "nightingale"})


def sounds_named_in(source):
    for node in ast.walk(ast.parse(source)):
        match node:
            case (
                ast.Call(ast.Name("Beat"), [_, sound, *_])
                | ast.Call(ast.Attribute(attr="play"), [sound])
                | ast.keyword("sound", sound)
                | ast.Assign([ast.Name("sound")], sound)
            ):
                values = (getattr(each, "value", None) for each in ast.walk(sound))
                yield from (each for each in values if isinstance(each, str))


def test_every_effect_that_is_shipped_is_played_and_no_other():
    sources = Path(ui.__file__).parents[1].rglob("*.py")
    named = {sound for path in sources for sound in sounds_named_in(path.read_bytes())}
    assert named == {path.stem.partition("-")[0] for path in (ASSETS / "sound").glob("*.wav")}


@pytest.mark.parametrize(
    ("game", "setup", "sounds"),
    [
        ("heroes", WITH_RIVALS, {road.LevelGained: "level", road.AdventureEnded: "fanfare"}),
        (
            "arkham",
            Setup((Seat(),)),
            {town.MonstersSurged: "surge", town.AncientOneWoke: "waking"},
        ),
    ],
)
def test_a_great_moment_has_a_sound_of_its_own(window, game, setup, sounds):
    heard, events = [], []
    for seed in range(3):
        *_, (table, _, _) = watch(game, setup, seed, heard.append)
        events += [type(each.event) for each in table.records if isinstance(each, Changed)]
    for event, sound in sounds.items():
        assert heard.count(sound) == events.count(event) > 0


def test_three_rivals_do_not_keep_a_person_waiting(window):
    gaps = [gap for seed in range(4) for _, _, gap in watch("heroes", WITH_RIVALS, seed)]
    assert median(gaps) < 4
    assert quantiles(gaps, n=20)[-1] < 16
