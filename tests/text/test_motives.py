from typing import get_args

import pytest

from game.games import open_game
from game.games.arkham import options as arkham_options
from game.games.arkham.bots import Motive as ArkhamMotive
from game.games.arkham.text import motives as arkham
from game.games.heroes import options as heroes_options
from game.games.heroes.bots import Motive as HeroesMotive
from game.games.heroes.text import motives as heroes
from game.text import language
from game.text.bots import player
from game.text.grammar import sentence, with_aside

GAMES = [
    (arkham, ArkhamMotive, arkham_options.ArkhamOption),
    (heroes, HeroesMotive, heroes_options.HeroesOption),
]


def one_of_each(options):
    return [kind(*[0] * len(kind.__struct_fields__)) for kind in options.kinds.values()]


@pytest.mark.parametrize(("words", "motives", "options"), GAMES)
def test_every_motive_has_words_with_some_option(code, proofread, words, motives, options):
    say, every = language(code), one_of_each(options)
    worded = {motive for row in words.REASONS.values() for motive in row}
    assert worded == set(get_args(motives)) - {"other"}
    assert all(words.why(say, option, "whim") for option in every)
    reasons = {words.why(say, option, motive) for option in every for motive in worded}
    proofread(*map(sentence, reasons - {""}))


def test_a_motive_that_cannot_explain_the_deed_gives_no_reason():
    say = language("en")
    assert arkham.why(say, arkham_options.SetSliders(0, (1, 1, 1)), "heal") == ""
    assert heroes.why(say, heroes_options.PickSeat(0, 1), "thrift") == ""


@pytest.mark.parametrize(("words", "motives", "options"), GAMES)
def test_a_motive_from_a_newer_version_gives_no_reason(words, motives, options):
    assert {words.why(language("en"), each, "spite") for each in one_of_each(options)} == {""}


def test_a_reason_depends_on_the_option_as_well_as_the_motive():
    say = language("en")
    assert arkham.why(say, arkham_options.Flee(0), "safety") == "a fight is too risky"
    assert (
        arkham.why(say, arkham_options.Accept(0, "Hide"), "safety") == "to stay out of harm's way"
    )


@pytest.mark.parametrize("game", ["arkham", "heroes"])
def test_every_level_has_a_name_and_a_line_on_what_it_is_like(code, proofread, game):
    for level in (None, *open_game(game).bots):
        proofread(*player(language(code), level))


def test_a_cause_shares_the_brackets_that_a_line_ends_in():
    assert with_aside("loses $2", "Bank") == "loses $2 (Bank)"
    assert with_aside("fails (4 2)", "Ghoul") == "fails (4 2; Ghoul)"
    assert with_aside("fails (4 2)", "") == "fails (4 2)"
