"""Writes the samples of today's format, and pins them: python -m tests.session.make_samples

Only for a format that no release has written yet. After that, its samples stand for players'
files, and one that stops opening is a fault in the game.
"""

import json
import os
import shutil
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from game import folders
from game.engine import Seat, Setup
from game.saves import FORMAT, Settings, save_settings, state_hash
from game.session import Session, read_game
from tests.session.playing import play
from tests.session.test_card_ids import installed, pin

SAMPLES = Path(__file__).parents[2] / "saves"
PINS = Path(__file__).with_name("sample_hashes.json")

_PAIR = Setup((Seat("Сыщик", picks={"investigator": "detective"}), Seat(bot="normal")))
_ALONE = Setup((Seat(),), ("printed-rules",), {"ancient_one": "yig"})
_RIVALS = (Seat("Ловчий", picks={"hero": "huntsman"}, reactions="always"), Seat(bot="normal"))
_CAMPAIGN = Setup(_RIVALS, picks={"adventures": "nightingale,kolobok"}, rewinds=True)
_ADVENTURE = Setup(_RIVALS, picks={"adventures": "nightingale"})
_TRIP = Setup(_PAIR.seats, ("kingdom",))
_SAGA = Setup(_RIVALS)


def _asks(table, topic):
    return bool(table.decision) and table.decision.question.topic == topic


def _is_rolling_in_a_fight(table):
    state = table.states["arkham"]
    return bool(state.combat and state.check and state.check.dice)


MOMENTS = {
    "arkham-mid-fight": (_PAIR, _is_rolling_in_a_fight),
    "arkham-in-trade": (_PAIR, lambda table: _asks(table, "trade")),
    "arkham-rewound": (_PAIR, lambda table: table.states["arkham"].round == 2),
    "arkham-final-battle": (_ALONE, lambda table: table.states["arkham"].phase == "battle_combat"),
    "arkham-finished": (_ALONE, lambda table: table.outcome),
    "heroes-mid-fight": (_ADVENTURE, lambda table: _asks(table, "fight")),
    "heroes-reaction-window": (_ADVENTURE, lambda table: _asks(table, "react")),
    "heroes-in-trade": (_CAMPAIGN, lambda table: _asks(table, "trade")),
    "heroes-finished": (_ADVENTURE, lambda table: table.outcome),
    "arkham-in-the-kingdom": (_TRIP, lambda table: table.states["heroes"].fight),
    "saga-by-night": (_SAGA, lambda table: table.states["arkham"].round == 2),
    "saga-in-trade": (_SAGA, lambda table: table.states["heroes"].phase == "trade"),
    "saga-finished": (_SAGA, lambda table: table.outcome),
}
"""Each sample's table, and what is true of it. An unfinished one waits for a person."""


def reach(session, is_there):
    while not (session.bot_to_move is None and is_there(session.table)):
        if session.table.decision is None:
            return False
        play(session, 1)
    return True


def make(path):
    """From the first seed that gets there."""
    setup, is_there = MOMENTS[path.stem]
    for seed in range(1, 500):
        with closing(Session.start(path.stem.partition("-")[0], setup, seed)) as session:
            if path.stem.endswith("rewound"):
                reach(session, lambda _: session.can_undo)
                session.undo()
            if reach(session, is_there):
                return shutil.copyfile(session.path, path)
    raise SystemExit(f"no seed leads to {path.name}")


def main():
    folder = SAMPLES / f"format-{FORMAT}"
    folder.mkdir(parents=True, exist_ok=True)
    pins = json.loads(PINS.read_text("utf-8")) if PINS.exists() else {}
    with TemporaryDirectory() as home:
        os.environ["GATES_AND_HEROES_HOME"] = home
        for name in MOMENTS:
            path = make(folder / f"{name}.jsonl")
            pins[f"{folder.name}/{path.name}"] = state_hash(read_game(path).states)
        save_settings(Settings(language="ru", speed="fast", effects_volume=40))
        shutil.copyfile(folders.settings_file(), folder / "settings.json")
    PINS.write_text(json.dumps(pins, indent=2, sort_keys=True) + "\n", "utf-8")
    if FORMAT == 1:
        # With no older format, no player's save holds an id yet.
        pin(installed())


if __name__ == "__main__":
    main()
