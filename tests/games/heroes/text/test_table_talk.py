"""Bargains and swaps, as they are asked and as the log tells them."""

import pytest

from game.games.heroes import events as ev
from game.games.heroes import options as op
from game.games.heroes.events import Rule
from game.games.heroes.exchange import MONSTER, Side


@pytest.mark.parametrize(
    ("event", "english", "russian"),
    [
        (
            ev.FeeNamed(0, 1, "threat", 2, None, "nomad", 2),
            "The Baptized Nomad to the Warrior Maiden: "
            "“Hand over 2 Experience, or you will be sorry” (Lasso)",
            "Крещёный кочевник — Поленице: «Гони 2 Опыта, а не то пожалеешь» (Аркан)",
        ),
        (
            ev.FeeNamed(1, 0, "offer", 0, "cart_shaft", "nomad", 1, is_a_counter=True),
            "The Warrior Maiden to the Baptized Nomad: "
            "“Make it the Cart Shaft, and we have a deal”",
            "Поленица — Крещёному кочевнику: «Давай за оглоблю, и по рукам»",
        ),
        (
            ev.FeeNamed(1, None, "plea", 1, None),
            "The Warrior Maiden cries: “Help! I will give 1 Experience!”",
            "Поленица кричит: «Выручайте, дам 1 Опыт!»",
        ),
        (
            ev.FeeAnswered(0, 1, 2, None, True, "threat"),
            "The Baptized Nomad pays the Warrior Maiden 2 Experience to be left alone",
            "Крещёный кочевник откупается: отдаёт Поленице 2 Опыта",
        ),
        (
            ev.FeeAnswered(1, 0, 2, None, False),
            "The Warrior Maiden keeps 2 Experience: no deal",
            "Поленица оставляет 2 Опыта при себе: не сторговались",
        ),
    ],
)
def test_a_bargain_is_told_as_talk(scene, event, english, russian):
    assert scene.both(lambda narrator: narrator.line(event).text) == (english, russian)


def test_a_swap_is_one_line_and_no_theft(scene):
    line = scene.narrator("en").line
    assert line(ev.SwapAnswered(1, 0, "cart_shaft", "boathook", True)).text == (
        "The Warrior Maiden gives the Baptized Nomad the Boathook in exchange for the Cart Shaft"
    )
    assert line(ev.ItemPassed(0, 1, "cart_shaft", Rule.SWAP)) is None


@pytest.mark.parametrize(("is_a_threat", "answer"), [(False, op.Agree(0)), (True, op.Pass(0))])
def test_the_answer_that_brings_the_power_on_says_what_it_does(scene, is_a_threat, answer):
    scene.fight()
    scene.begin("clash", "leshy", Side(0, die=4, blow=1), Side(MONSTER, die=3, blow=1))
    deal = op.Haggle(1, "nomad", 2, 0, 0, is_a_threat)
    question, words = op.PayFeeQuestion(0, None, (), deal, op.AskFee(1, 2)), scene.narrator("en")
    assert words.option(question, answer).detail == "Result: the Baptized Nomad takes 1 damage."
    assert words.question(question).startswith("Unless paid" if is_a_threat else "For a fee")


def test_a_trade_in_a_save_of_format_1_still_tells_who_passed(scene):
    assert scene.narrator("en").line(ev.TradeWentOn(1, passes=1)).text.endswith("makes no deal")
    assert scene.narrator("en").line(ev.TradeWentOn(1)) is None


def test_a_trick_that_is_named_in_speech_takes_the_inner_quotes(scene):
    plea = ev.FeeNamed(1, None, "plea", 0, "knotted_laces")
    assert scene.both(lambda narrator: narrator.line(plea).text) == (
        "The Warrior Maiden cries: “Help! I will give the Trick ‘Knotted Laces’!”",
        "Поленица кричит: «Выручайте, дам Каверзу „Связанные лапти“!»",
    )


@pytest.mark.parametrize("deal", [op.Plead(0), op.Haggle(2, "sorcerer", 1, MONSTER, 0)])
def test_a_bargain_that_can_have_only_one_price_names_it_beforehand(scene, deal):
    scene.fight()
    scene.begin("clash", "leshy", Side(0, die=1), Side(MONSTER, die=5))

    def detail():
        return scene.narrator("en").option(op.ReactQuestion(0), deal).detail

    scene.nomad.experience = 1
    assert detail().endswith("Price: 1 Experience.")
    scene.nomad.experience = 2
    assert "Price" not in detail()
