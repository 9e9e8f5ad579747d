import pytest

from game.text import Language
from game.text.grammar import all_of, one_of


@pytest.mark.parametrize(
    ("code", "both", "either"),
    [
        ("en", "a, b and {c}", "a, b or {c}"),
        ("ru", "a, b и {c}", "a, b или {c}"),
        ("de", "a, b und {c}", "a, b oder {c}"),
    ],
)
def test_a_list_is_joined_as_its_language_joins_one(code, both, either):
    say, things = Language(code), ["a", "b", "{c}"]
    assert (all_of(say, things), one_of(say, things)) == (both, either)
