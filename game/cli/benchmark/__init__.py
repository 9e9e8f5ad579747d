"""The work of `bench`, with a file for each group of figures. docs/performance.md explains them."""

from collections.abc import Callable, Collection
from importlib import import_module
from pathlib import Path
from tempfile import TemporaryDirectory

from game.cli.benchmark.workbench import Figures, Workbench

GROUPS = (
    *("load", "undo", "jump", "shelf"),
    *("play", "fork", "jobs"),
    *("frame", "still", "launch", "memory", "pace"),
)
"""Each has a module with a `measure`, imported only when it is run, since some need the window."""
_MODULES = {"shelf": "save_list", "still": "idle"}
"""The groups whose modules go by another name."""


def run_bench(groups: Collection[str], events: int) -> Figures:
    figures: Figures = {}
    with TemporaryDirectory() as folder:
        bench = Workbench(Path(folder), events)
        for group in (each for each in GROUPS if each in groups):
            module = import_module(f"{__name__}.{_MODULES.get(group, group)}")
            measure: Callable[[Workbench], Figures] = module.measure
            figures |= measure(bench)
    return {key: round(each, 3) for key, each in figures.items()}
