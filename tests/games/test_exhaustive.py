"""What is added to one of a game's unions, and handled nowhere, fails mypy wherever it matters.

To cover another game, give it a list in `ADDITIONS` and an entry in `FORGOTTEN`.
"""

import re
import shutil
import subprocess
import sys
from functools import cache
from pathlib import Path
from typing import NamedTuple

import pytest

import game

pytestmark = pytest.mark.slow

pytest.importorskip("mypy")

PACKAGE = Path(game.__file__).parent


class Addition(NamedTuple):
    name: str
    """The new class."""
    source: str
    """What follows the name in its definition."""
    file: str
    """Where its union is, from the game's folder."""
    union: str
    """The start of the union's definition, up to its first member."""
    named: tuple[str, ...]
    """The files in which mypy must miss a case for it."""


ADDITIONS = {
    "arkham": [
        Addition(
            "NewPersonalEffect",
            '(PersonalEffect):\n    do: Literal["new_personal"]',
            "cards/effects/nested.py",
            "Personal = (",
            ("rules/effects.py", "rules/prospects.py", "text/effects.py", "bots/values/effects.py"),
        ),
        Addition(
            "NewTownEffect",
            '(ImpersonalEffect):\n    do: Literal["new_town"]',
            "cards/effects/nested.py",
            "Impersonal = (",
            ("rules/effects.py", "rules/prospects.py", "text/effects.py", "bots/values/effects.py"),
        ),
        Addition(
            "NewQuestion",
            '(FollowUp[op.Pass]):\n    topic = "new"',
            "questions.py",
            "Question = (",
            ("text/questions.py", "text/labels.py", "bots/answers/__init__.py", "ui/prompts.py"),
        ),
        Addition(
            "NewOption",
            "(ArkhamOption):\n    pass",
            "options.py",
            "AnyOption = (",
            ("text/labels.py",),
        ),
        Addition(
            "NewMoveOption",
            "(op.ArkhamOption):\n    pass",
            "questions.py",
            "MoveOption = ",
            ("rules/movement.py", "bots/answers/moves.py"),
        ),
        Addition(
            "NewCondition",
            '(Model):\n    test: Literal["new"]',
            "cards/conditions.py",
            "Condition = Annotated[",
            ("position.py", "text/conditions.py"),
        ),
        Addition(
            "NewModifier",
            '(_Modifier):\n    mod: Literal["new"]',
            "cards/modifiers.py",
            "Modifier = Annotated[",
            ("text/modifiers.py", "bots/hands.py"),
        ),
        Addition(
            "NewPower",
            '(_Power):\n    use: Literal["new"]',
            "cards/traits.py",
            "Power = Annotated[",
            ("text/traits.py", "bots/hands.py"),
        ),
    ],
    "heroes": [
        Addition(
            "NewEffect",
            '(_Effect):\n    do: Literal["new"]',
            "cards/effects.py",
            "Effect = Annotated[",
            (
                *("cards/effects.py", "rules/effects.py", "text/effects.py"),
                *("bots/effect_values.py", "bots/motives.py"),
            ),
        ),
        Addition(
            "NewQuestion",
            '(_Question[Pass]):\n    topic = "new"',
            "options/questions.py",
            "Question = (",
            (
                *("text/questions.py", "text/labels.py", "bots/answers/__init__.py"),
                *("perils.py", "ui/prompts.py", "ui/stage.py"),
            ),
        ),
        Addition(
            "NewAction",
            "(HeroesOption):\n    pass",
            "options/answers.py",
            "SectorAction = ",
            ("rules/deeds.py", "text/labels.py", "bots/answers/deeds.py"),
        ),
        Addition(
            "NewCondition",
            '(Model):\n    test: Literal["new"]',
            "cards/conditions.py",
            "Condition = Annotated[",
            ("position.py", "text/conditions.py"),
        ),
        Addition(
            "NewModifier",
            '(Model):\n    mod: Literal["new"]',
            "cards/traits.py",
            "Modifier = Annotated[",
            ("kit.py", "text/traits.py", "bots/gear.py"),
        ),
        Addition(
            "NewFeat",
            '(Model):\n    do: Literal["NewFeat"]',
            "cards/powers.py",
            "Feat = Annotated[",
            (
                *("cards/powers.py", "kit.py", "exchange.py", "rules/powers.py"),
                *("reach.py", "text/powers.py", "bots/weights.py", "bots/power_values.py"),
                "bots/answers/powers.py",
            ),
        ),
        Addition(
            "NewGoal",
            "(GoalDefaults):\n    pass",
            "cards/goals/__init__.py",
            "AnyGoal = Annotated[",
            ("cards/soundness.py", "rules/goal.py", "text/goals.py", "bots/race.py"),
        ),
    ],
}


class Forgotten(NamedTuple):
    """A method that is taken away from a goal."""

    file: str
    goal: str
    method: str


FORGOTTEN = {
    "arkham": Forgotten("goals/save_the_town.py", "SaveTheTown", "targets"),
    "heroes": Forgotten("cards/goals/slay.py", "Slay", "progress"),
}


def add_to_union(folder, addition):
    path, start = folder / addition.file, f"\n{addition.union}"
    before, after = path.read_text(encoding="utf-8").split(start)
    definition = f"\nclass {addition.name}{addition.source}\n"
    path.write_text(f"{before}{definition}{start}{addition.name} | {after}", encoding="utf-8")


def forget_method(folder, forgotten):
    path = folder / forgotten.file
    source = path.read_text(encoding="utf-8")
    path.write_text(source.replace(f"def {forgotten.method}(", "def other("), encoding="utf-8")


@pytest.fixture(scope="module")
def report(tmp_path_factory):
    """Return a function that gives mypy's report on a copy of a game with all its gaps."""

    @cache
    def run_mypy(name):
        root = tmp_path_factory.mktemp(name)
        shutil.copytree(PACKAGE, root / "game", ignore=shutil.ignore_patterns("__pycache__"))
        for addition in ADDITIONS[name]:
            add_to_union(root / "game" / "games" / name, addition)
        forget_method(root / "game" / "games" / name, FORGOTTEN[name])
        config = PACKAGE.parent / "pyproject.toml"
        command = [sys.executable, "-m", "mypy", "--config-file", config, f"game/games/{name}"]
        done = subprocess.run(command, cwd=root, capture_output=True, text=True, check=False)
        return done.stdout.replace("\\", "/") + done.stderr

    return run_mypy


@pytest.mark.parametrize(
    ("name", "addition"),
    [
        pytest.param(name, addition, id=f"{name}-{addition.name}")
        for name, additions in ADDITIONS.items()
        for addition in additions
    ],
)
def test_mypy_names_each_file_that_lacks_a_case(report, name, addition):
    missing_case = rf"game/games/{name}/(\S+):\d+: error: .*\b{addition.name}\b"
    assert set(re.findall(missing_case, report(name))) >= set(addition.named), report(name)


@pytest.mark.parametrize("name", FORGOTTEN)
def test_mypy_names_the_method_that_a_goal_lacks(report, name):
    _, goal, method = FORGOTTEN[name]
    missing = rf'"{goal}" is missing following "\w+" protocol member:\n.*note: +{method}\n'
    assert re.search(missing, report(name)), report(name)
