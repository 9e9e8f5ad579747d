"""The setup screen, when somebody is picked without the town that he comes with."""

from game.ui.scenes.table import TableScene


def test_it_says_which_option_is_missing_and_offers_to_turn_it_on(window):
    for key in ("arkham", "table pick", ("portrait", "hydra"), "begin"):
        window.click(key)
    message = "“Mother Hydra” is in the game only with the option “Innsmouth”."
    assert message in " ".join(window.texts)
    window.click("confirm")
    window.click("begin")
    assert isinstance(window.scene, TableScene)
    assert "innsmouth" in window.session.setup.options


def test_an_ancient_ones_card_shows_the_battle_that_is_ticked(window):
    def battles_shown():
        window.click("table pick")
        text = " ".join(window.texts)
        window.click("back")
        return {words for words in ("three acts", "harder every round") if words in text}

    for key in ("arkham", "table pick", ("portrait", "yig")):
        window.click(key)
    assert battles_shown() == {"three acts"}
    window.click("epic-battle")
    assert battles_shown() == {"harder every round"}
