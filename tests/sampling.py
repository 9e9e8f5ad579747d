"""Which tests a run takes: the quick suite by default, or the rest, or all.

A test marked `slow` is left out of the quick suite, unless it is also marked `rule` or `sample`.
"""

from itertools import groupby

import pytest


def pytest_addoption(parser):
    parser.addoption(
        "--suite",
        choices=("quick", "rest", "all"),
        help="By default quick, which leaves out most slow tests; or all, for tests given by name.",
    )


@pytest.hookimpl(trylast=True)
def pytest_collection_modifyitems(config, items):
    is_narrowed = config.args_source is pytest.Config.ArgsSource.ARGS or config.option.keyword
    suite = config.getoption("suite") or ("all" if is_narrowed else "quick")
    if suite == "all":
        return
    functions = groupby(items, key=lambda item: (item.path, item.originalname))
    quick = {item for _, cases in functions for item in _quick_among(list(cases))}
    config.hook.pytest_deselected(
        items=[item for item in items if (item in quick) != (suite == "quick")]
    )
    items[:] = [item for item in items if (item in quick) == (suite == "quick")]


def _quick_among(cases):
    """Return those cases of one test function that the quick suite runs."""
    sample = cases[0].get_closest_marker("sample")
    count = min(len(cases), sample.kwargs.get("cases", 1)) if sample else 0
    sampled = {len(cases) * each // count for each in range(count)}
    return [
        case
        for place, case in enumerate(cases)
        if place in sampled
        or case.get_closest_marker("rule")
        or not case.get_closest_marker("slow")
    ]
