import pygame
import pytest

from game.engine import Changed
from game.games.arkham import events as ev
from game.games.arkham.odds import chance_to_pass, check_ahead
from game.games.arkham.options import Attack, SetSliders, Walk
from game.ui.table.choice_button import percent
from tests.ui.legibility import faults_in
from tests.ui.playing import about, awaits_a_person, begin, go_on_to_a_decision, play, take


@pytest.fixture
def moving(window):
    begin(window, seed=11)
    play(window, until=about("move"))
    return window


def longest_walk(window):
    walks = [each for each in window.session.table.decision.options if isinstance(each, Walk)]
    state = window.scene.view.state
    clear = [each for each in walks if not any(map(state.monsters_at, each.path))]
    return max(clear, key=lambda each: len(each.path))


def test_only_the_spaces_on_offer_answer_a_click(moving):
    decision = moving.session.table.decision
    here = moving.scene.view.state.sheets[0].space
    offered = {each.space for each in decision.options if isinstance(each, Walk)} | {here}
    spots = [spot for spot in moving.app.canvas.hotspots if str(spot.key).startswith("('space'")]
    assert {spot.key[1] for spot in spots if spot.click} == offered
    moving.click(("space", "sky"))
    assert moving.session.table.decision is decision


def test_the_board_shows_each_step_of_a_walk_and_not_the_state_after_it(moving):
    moving.app.change_settings(speed="normal")
    walk = longest_walk(moving)
    assert len(walk.path) > 1
    take(moving, walk)
    shown = []
    while isinstance(moving.scene.playback.event, ev.Walked):
        shown.append(moving.scene.view.state.sheets[0].space)
        assert not moving.find(walk)
        moving.wait(0.1)
    assert tuple(dict.fromkeys(shown)) == walk.path
    assert len(shown) > 2 * len(walk.path)


def test_every_event_is_drawn_in_the_order_of_the_log_and_legibly(open_window):
    window = open_window(language="ru")
    begin(window, seed=4, speed="normal")
    playback, played, faults = window.scene.playback, [], set()

    def look():
        if playback.event:
            played.append(playback.played)
            assert window.session.table.records[playback.played - 1] == Changed(
                "arkham", playback.event
            )
            faults.update(faults_in(window.app.canvas))
            playback.finish_beat()
            window.app.draw()
            faults.update(faults_in(window.app.canvas))

    play(window, look=look)
    assert played == sorted(played)
    assert len(played) > 200
    assert faults == set()


def test_a_mythos_card_holds_up_play_for_one_who_has_asked_it_to(open_window):
    window = open_window(pause_at_cards=True)
    begin(window, seed=11, speed="normal")
    take(window, go_on_to_a_decision(window).options[0])
    window.wait(60, frames=20)
    event = window.scene.playback.event
    assert isinstance(event, ev.MythosDrawn)
    assert window.session.game.rules.box.catalogue.mythos[event.card].story.en in window.texts
    assert not window.scene.view.state.gates
    window.press(pygame.KSCAN_SPACE)
    assert window.scene.playback.event is not event


def test_an_attack_shows_its_odds_before_the_roll(window):
    begin(window, seed=11, people=2)
    decision = play(window, until=about("combat"))
    attack = next(each for each in decision.options if isinstance(each, Attack))
    check = check_ahead(window.scene.view.position, decision.question, attack)
    assert f"Chance: {percent(chance_to_pass(check))}" in window.texts
    assert percent(chance_to_pass(check)) in window.texts


@pytest.mark.parametrize(
    ("chance", "shown"), [(0, "0%"), (0.001, "<1%"), (0.704, "70%"), (0.999, ">99%"), (1, "100%")]
)
def test_odds_never_round_a_doubt_to_a_certainty(chance, shown):
    assert percent(chance) == shown


def test_undo_takes_back_the_sliders_and_what_the_log_said_of_them(open_window):
    window = open_window(ask_routine=True)
    begin(window, seed=11, seats=1)
    decision = play(window, until=about("upkeep"))
    before = (window.scene.view.state.copy(), [line.text for line in window.scene.playback.log])
    take(window, [each for each in decision.options if isinstance(each, SetSliders)][-1])
    assert window.scene.view.state != before[0]
    window.click("undo")
    assert awaits_a_person(window)
    assert window.session.table.decision == decision
    assert (window.scene.view.state, [line.text for line in window.scene.playback.log]) == before


def test_the_wheel_zooms_about_the_pointer_and_a_drag_pans_without_walking(moving):
    decision, key = moving.session.table.decision, ("space", "university")
    far, pixel = moving.find(key).box, moving.pixel_of(key)
    moving.wheel(key, 3)
    assert moving.find(key).box.width == pytest.approx(far.width * 1.2**3)
    assert moving.pixel_of(key) == pytest.approx(pixel, abs=1)
    moving.drag(pixel, (pixel[0] + 40, pixel[1] + 30))
    assert moving.pixel_of(key) == pytest.approx((pixel[0] + 40, pixel[1] + 30), abs=1)
    assert moving.session.table.decision is decision


def test_resting_on_a_monster_enlarges_it(moving):
    number, monster = next(iter(moving.scene.view.state.monsters.items()))
    story = moving.session.game.rules.box.catalogue.monsters[monster.kind].story.en
    moving.point_at(("monster", number))
    assert story not in moving.texts
    moving.wait(1)
    assert story in moving.texts


def test_the_language_switches_in_play_and_the_log_with_it(moving):
    decision = moving.session.table.decision
    moving.click("put away")
    moving.press(pygame.KSCAN_ESCAPE)
    moving.click("settings")
    moving.click(("language", "ru"))
    moving.click("back")
    moving.click("resume")
    assert "Раунд 1" in [line.text for line in moving.scene.playback.log]
    assert not list(faults_in(moving.app.canvas))
    assert moving.session.table.decision is decision


@pytest.mark.parametrize("size", [(1920, 1080), (1280, 1024), (3440, 1440), (3840, 2160)])
def test_after_a_resize_a_click_still_lands_on_what_is_drawn(moving, size):
    moving.resize(size)
    assert moving.app.canvas.surface.size == size
    assert not list(faults_in(moving.app.canvas))
    take(moving, longest_walk(moving))


def test_two_clicks_in_one_frame_never_answer_the_same_decision_twice(moving):
    moving.app.change_settings(speed="normal")
    walk = longest_walk(moving)
    moving.take_a_breath()
    for _ in range(2):
        for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            moving.post(kind, pos=moving.pixel_of(("space", walk.space)), button=1)
    moving.wait(0)
    assert moving.scene.view.state.sheets[0].space == walk.path[1]
