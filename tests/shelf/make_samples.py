"""Writes the samples of today's format, and pins them: python -m tests.shelf.make_samples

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
from game.shelf import Session, read_game
from game.storage import FORMAT, Settings, save_settings, state_hash
from tests.shelf.playing import play

SAMPLES = Path(__file__).parents[2] / "saves"
PINS = Path(__file__).with_name("sample_hashes.json")

_PAIR = Setup((Seat("Сыщик", picks={"investigator": "detective"}), Seat(bot="normal")))
_ALONE = Setup((Seat(bot="normal"),), ("printed-rules",), {"ancient_one": "yig"})


def mid_fight(session):
    while session.table.decision and session.table.states["arkham"].round < 4:
        state = session.table.states["arkham"]
        if state.combat and state.check and state.check.dice and session.bot_to_move is None:
            return True
        play(session, 1)
    return False


def rewound(session):
    play(session, 8)
    if not session.can_undo:
        return False
    session.undo()
    play(session, 4)
    return True


def finished(session):
    play(session, 150)
    return session.table.outcome is not None


def make(setup, reach, path):
    """From the first seed that gets there."""
    for seed in range(1, 500):
        with closing(Session.start("arkham", setup, seed)) as session:
            if reach(session):
                return shutil.copyfile(session.path, path)
    raise SystemExit(f"no seed leads to {path.name}")


def main():
    folder = SAMPLES / f"format-{FORMAT}"
    folder.mkdir(parents=True, exist_ok=True)
    pins = json.loads(PINS.read_text("utf-8")) if PINS.exists() else {}
    with TemporaryDirectory() as home:
        os.environ["GATES_AND_HEROES_HOME"] = home
        for setup, reach in ((_PAIR, mid_fight), (_PAIR, rewound), (_ALONE, finished)):
            path = folder / f"arkham-{reach.__name__.replace('_', '-')}.jsonl"
            make(setup, reach, path)
            pins[f"{folder.name}/{path.name}"] = state_hash(read_game(path).states)
        save_settings(Settings(language="ru", speed="fast", effects_volume=40))
        shutil.copyfile(folders.settings_file(), folder / "settings.json")
    PINS.write_text(json.dumps(pins, indent=2, sort_keys=True) + "\n", "utf-8")


if __name__ == "__main__":
    main()
