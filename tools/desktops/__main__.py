"""Try the game on each desktop: `python -m tools.desktops [NAME ...] [--whole]`.

Builds and screenshots go to build/desktops. docs/desktops.md lists the programs that it needs.
"""

import math
import os
import shutil
from argparse import ArgumentParser

from game.folders import HOME_VARIABLE
from tools.app.building import ROOT
from tools.desktops.stand_ins import DESKTOPS
from tools.desktops.trial import deal, play
from tools.desktops.waiting import TrialFailed

_FOLDER = ROOT / "build" / "desktops"
_GAMES = {"wayland": ("heroes", "en"), "windows": ("arkham", "ru"), "linux": ("heroes", "ru")}
_HINTS_IN_SHORT = 8


def try_on(name: str, is_whole: bool) -> str:
    folder = _FOLDER / name
    home = folder / "Мои игры"
    shutil.rmtree(home, ignore_errors=True)
    home.mkdir(parents=True)
    os.environ[HOME_VARIABLE] = str(home)
    save = deal(home, *_GAMES[name])
    with DESKTOPS[name](folder, home) as desktop:
        return play(desktop, save, folder, math.inf if is_whole else _HINTS_IN_SHORT)


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help=", ".join(DESKTOPS))
    parser.add_argument("--whole", action="store_true", help="play each game to its end")
    arguments = parser.parse_args()
    if unknown := set(arguments.names) - set(DESKTOPS):
        parser.error(f"there is no desktop {unknown.pop()}")
    for name in arguments.names or DESKTOPS:
        try:
            print(f"{name}: {try_on(name, arguments.whole)}", flush=True)
        except TrialFailed as failure:
            raise SystemExit(f"{name}: {failure}; see {_FOLDER / name / 'last.png'}") from None


if __name__ == "__main__":
    main()
