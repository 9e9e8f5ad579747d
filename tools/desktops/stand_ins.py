"""Each desktop: its screen, and the command that starts the game on it."""

import shutil
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from game.folders import HOME_VARIABLE
from tools.app.building import build
from tools.desktops.screen import Screen, open_screen, running
from tools.desktops.waiting import wait_until
from tools.desktops.wine import build_for_windows, windows_path, wine_settings


class Desktop(NamedTuple):
    screen: Screen
    command: list[str | Path]
    environment: dict[str, str]


@contextmanager
def wayland(folder: Path, home: Path) -> Iterator[Desktop]:
    """Weston at scale 2, which is also the nearest thing to a Retina Mac."""
    with open_screen(2560, 1460) as screen, TemporaryDirectory() as sockets:
        environment = screen.environment | {"XDG_RUNTIME_DIR": sockets}
        screen.point_at(2559, 1459)  # Weston finds the pointer only as it comes in
        weston = ["weston", "--backend=x11-backend.so", "--use-pixman", "--socket=game"]
        size = ["--width=1280", "--height=720", "--scale=2", "--idle-time=0"]
        with running([*weston, *size], environment):
            wait_until("Weston to start", Path(sockets, "game").exists)
            environment |= {"WAYLAND_DISPLAY": "game", HOME_VARIABLE: str(home)}
            del environment["DISPLAY"]
            yield Desktop(screen, [sys.executable, "-m", "game"], environment)


@contextmanager
def windows(folder: Path, home: Path) -> Iterator[Desktop]:
    """The Windows build under Wine, on a small laptop."""
    with open_screen(1366, 768) as screen, running(["openbox"], screen.environment):
        environment = screen.environment | wine_settings(folder)
        try:
            program = build_for_windows(folder, environment)
            environment[HOME_VARIABLE] = windows_path(home)
            yield Desktop(screen, ["wine", program], environment)
        finally:
            subprocess.run(["wineserver", "--kill"], env=environment, check=False)


@contextmanager
def linux(folder: Path, home: Path) -> Iterator[Desktop]:
    """The Linux build on X11, with nothing on the path but the program that lists fonts."""
    program = build(folder / "dist")
    with (
        open_screen(1920, 1080) as screen,
        running(["openbox"], screen.environment),
        TemporaryDirectory() as path,
    ):
        if lister := shutil.which("fc-list"):
            Path(path, "fc-list").symlink_to(lister)
        bare = {"PATH": path, "DISPLAY": screen.display, "SDL_AUDIODRIVER": "dummy"}
        yield Desktop(screen, [program], bare | {HOME_VARIABLE: str(home), "LANG": "C.UTF-8"})


DESKTOPS = {"wayland": wayland, "windows": windows, "linux": linux}
