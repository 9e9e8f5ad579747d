from tests.conformance.third_game import third_game_installed
from tests.ui.playing import go_on_to_a_decision


def test_a_game_in_a_new_folder_is_set_up_played_and_continued_from_the_title(open_window):
    with third_game_installed():
        window = open_window(speed="instant")
        window.click("pig")
        assert "Know when to stop." in window.texts
        window.click("begin")
        window.click(go_on_to_a_decision(window).options[0])
        go_on_to_a_decision(window)
        records = list(window.session.table.records)
        assert any(text.endswith("in the pot") for text in window.texts)

        window = open_window(speed="instant")
        assert window.texts[1:3] == ["Continue", "Pig"]
        window.click("continue")
        assert window.session.table.records == records
