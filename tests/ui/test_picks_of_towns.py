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
