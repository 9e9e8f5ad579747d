"""Every modifier, knack and trigger moment that a card may name is read by some rule.

Rules look these up where they apply, with no match over them all, so mypy cannot miss one.
"""

import ast
from functools import cache
from importlib import import_module
from pathlib import Path
from typing import get_args

import pytest

from game import games
from game.games.arkham.cards import modifiers as arkham_modifiers
from game.games.arkham.cards import traits as arkham_traits
from game.games.arkham.cards.terms import Status
from game.games.heroes.cards import traits as heroes_traits

_HEROES_FIGHTS = ("clash.py", "position.py", "power_targets.py")
RULES = {
    "arkham": ("rules/**/*.py", "position.py", "foes.py", "odds.py"),
    "heroes": ("rules/**/*.py", "routes.py", "rewards.py", "odds.py", *_HEROES_FIGHTS),
}
"""The files in which a look-up changes play. One in a bot, a forecast or the words does not."""


def values_of(model, field):
    return get_args(model.model_fields[field].annotation)


FATES = [fate for fate in values_of(arkham_modifiers.Spare, "fate") if fate not in get_args(Status)]
"""Statuses are left out, as one rule reads them all."""
VOCABULARIES = {
    "arkham-modifier": (get_args(get_args(arkham_modifiers.Modifier)[0]), ["modifiers"]),
    "arkham-figure": (get_args(arkham_modifiers.Figure), ["adjusted"]),
    "arkham-fate": (FATES, ["spares"]),
    "arkham-deed": (values_of(arkham_modifiers.Forbid, "deed"), ["forbids"]),
    "arkham-moment": (get_args(arkham_traits.Moment), ["fire", "fire_cards", "fire_in_town"]),
    "heroes-knack": (get_args(heroes_traits.Knack), ["has_knack"]),
    "heroes-moment": (get_args(heroes_traits.Moment), ["fire"]),
}
"""The members of each vocabulary, and the functions through which a rule reads one."""


@cache
def calls_in_rules(game):
    """Return each call in the game's rules as the function's name and its constant arguments."""
    root, calls = Path(games.__file__).parent, []
    for path in (path for pattern in RULES[game] for path in (root / game).glob(pattern)):
        dotted = ".".join(path.relative_to(root).with_suffix("").parts).removesuffix(".__init__")
        module = import_module(f"{games.__name__}.{dotted}")
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, ast.Call):
                function = ast.unparse(node.func).rpartition(".")[2]
                calls.append((function, [constant(each, module) for each in node.args]))
    return calls


def constant(argument, module):
    """Return the value of a literal or of a module's global, and None for any other argument."""
    if isinstance(argument, ast.Name):
        return vars(module).get(argument.id)
    return argument.value if isinstance(argument, ast.Constant) else None


def unread(game, members, readers):
    read = [each for name, values in calls_in_rules(game) if name in readers for each in values]
    return [member for member in members if member not in read]


@pytest.mark.parametrize("vocabulary", VOCABULARIES)
def test_a_rule_reads_every_member_and_a_new_one_would_be_missed(vocabulary):
    members, readers = VOCABULARIES[vocabulary]
    assert members
    assert unread(vocabulary.partition("-")[0], [*members, "new"], readers) == ["new"]
