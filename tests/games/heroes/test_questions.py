"""The questions declare their options truly, so that mypy's word on them can be trusted."""

from typing import get_args

import pytest

from game.ai import RandomBot
from game.engine import Seat, Setup
from game.games import open_game
from game.games.heroes import options as op

QUESTIONS = get_args(op.Question)


def answers_of(question):
    (answers,) = get_args(question.__orig_bases__[0])
    return get_args(answers) or (answers,)


def test_every_option_answers_some_question():
    offered = {answer for question in QUESTIONS for answer in answers_of(question)}
    assert offered == set(get_args(op.Answer)) == set(op.HeroesOption.kinds.values())


def test_each_question_has_a_topic_of_its_own():
    assert len({question.topic for question in QUESTIONS}) == len(QUESTIONS)


@pytest.mark.parametrize("seed", range(3))
def test_the_rules_offer_only_what_the_question_declares(seed):
    table, bot = open_game("heroes").deal(Setup((Seat(),) * 3), seed), RandomBot(seed)
    while decision := table.decision:
        barred = [each.option for each in decision.barred]
        kinds = {type(each) for each in (*decision.options, *decision.asides, *barred)}
        assert kinds <= set(answers_of(type(decision.question))), decision.question
        table.choose(bot.decide(table, decision.seats[0]))
