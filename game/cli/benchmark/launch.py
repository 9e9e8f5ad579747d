"""The time from starting Python to the title screen's first frame, in Russian, the slower case."""

import os
import subprocess
import sys
from statistics import median
from time import perf_counter

from game.cli.benchmark.window import HEADLESS, SIZE
from game.cli.benchmark.workbench import Figures, Workbench
from game.folders import HOME_VARIABLE

_SCRIPT = f"""
import game.cli.window, game.ui.launch, pygame
pygame.display.init()
game.ui.launch.open_app({SIZE}, "ru").frame(0)
print(flush=True)
"""


def measure(bench: Workbench) -> Figures:
    """Time several launches.

    The first is not counted: it compiles the code, as an installer would.
    """
    own = {HOME_VARIABLE: str(bench.folder / "home"), "PYTHONDONTWRITEBYTECODE": ""}
    environment = os.environ | HEADLESS | own
    _, *times = (_launch(environment) for _ in range(2 + bench.events // 12_500))
    return {"launch_s": median(times)}


def _launch(environment: dict[str, str]) -> float:
    began, command = perf_counter(), [sys.executable, "-c", _SCRIPT]
    with subprocess.Popen(command, env=environment, stdout=subprocess.PIPE) as process:
        assert process.stdout
        process.stdout.readline()
        seconds = perf_counter() - began
    if process.returncode:
        raise subprocess.CalledProcessError(process.returncode, command)
    return seconds
