"""What the track, the seats, the sheet and the status strip tell of a campaign."""

from collections import Counter
from statistics import mean

import pytest

from game.engine import Seat, Setup
from game.games import open_game
from game.games.heroes import events as ev
from game.games.heroes.behind import mix_behind
from game.games.heroes.cards.backs import Back
from game.games.heroes.options import Use, Walk
from game.games.heroes.ui.card_art import back_picture, icon
from game.games.heroes.ui.track_cards import tidings_banner
from game.ui.drawing import theme
from game.ui.drawing.pictures import Disc
from game.ui.table.choice_button import percent
from game.ui.table.marks import Wording
from tests.ui.late_positions import sit_down, sit_down_late
from tests.ui.legibility import faults_in
from tests.ui.playing import about, sit_down_at

PEOPLE = (Seat(),) * 4


def rest_on(window, key):
    window.point_at(key)
    window.wait(1)


def face_down(state):
    return [space for space, sector in state.sectors.items() if sector.face_down]


def texts_within(window, key):
    box = window.find(key).box
    return [it.text for it in window.app.canvas.writings if box.collidepoint(it.box.center)]


def test_each_face_down_sector_shows_its_own_back(window, monkeypatch):
    sit_down_late(window, "heroes", 4, (), 2)
    state, drawn = window.scene.view.state, {}
    monkeypatch.setattr(
        "game.games.heroes.ui.track.draw_resized",
        lambda canvas, picture, *_: drawn.setdefault(canvas.hotspots[-1].key, picture),
    )
    window.app.draw()
    backs = {space: state.sectors[space].back for space in face_down(state)}
    assert len(set(backs.values())) > 2
    assert {it: drawn["back", it] for it in backs} == {it: back_picture(backs[it]) for it in backs}


@pytest.mark.parametrize(("language", "text_size"), [("en", 100), ("ru", 100), ("ru", 200)])
def test_resting_on_a_back_gives_the_mix_behind_it(open_window, language, text_size):
    window = open_window(language=language, text_size=text_size)
    table = sit_down_late(window, "heroes", 4, (), 1)
    position = window.scene.view.position
    sheet, cards = position.state.sheets[table.decision.seats[0]], position.catalogue.milestones
    in_sight = [space for space in face_down(position.state) if window.find(("back", space))]
    assert in_sight
    for space in in_sight:
        mix, note = mix_behind(position, sheet, space), window.find(("back", space)).tip()
        assert mix.kinds == Counter(cards[name].kind for name in position.cards_behind(space))
        assert all(f"{count} " in note.body for count in mix.kinds.values())
        odds = [mean(mix.wins), min(mix.wins)] if mix.wins else []
        assert set(map(percent, odds)) <= {figure for _, figure in note.rows}
        rest_on(window, ("back", space))
        assert list(faults_in(window.app.canvas)) == []


def test_tidings_are_taller_than_other_cards_and_tell_their_glory_and_rounds(window):
    sit_down_at(window, "heroes", Setup(PEOPLE), lambda table: about("move")(table.decision))
    position = window.scene.view.position
    tidings = list(filter(position.state.is_tidings, position.state.sectors))
    assert tidings
    for space in tidings:
        spot = window.find(("card", space))
        assert spot.box.height > 1.5 * spot.box.width
        told = f"{position.glory_of_tidings(space)} Glory to whoever plays it out. 4 rounds"
        assert told in spot.tip().note.body


@pytest.mark.parametrize("rounds", [1, 2, 3, 4])
def test_the_banner_of_tidings_has_one_number_and_a_lit_pip_for_each_round(rounds):
    parts = [picture for picture, _ in tidings_banner(2, rounds).parts]
    assert [each.text for each in parts if isinstance(each, Wording)] == ["2"]
    assert sum(isinstance(each, Disc) and each.colour != theme.NIGHT for each in parts) == rounds


def test_a_cards_corner_shows_the_back_that_it_had_on_the_track():
    back = Back("smoke", 3)
    assert [picture for picture, _ in icon(back.id).parts] == [back_picture(back)]


def test_a_sectors_button_names_the_runaway_however_much_else_is_there(window):
    def crowded_walks(table):
        state = table.states["heroes"]
        walks = (each for each in table.decision.options if isinstance(each, Walk))
        return [it for it in walks if it.space == state.quarry and state.is_tidings(it.space)]

    sit_down_at(window, "heroes", Setup(PEOPLE, picks={"adventures": "kolobok"}), crowded_walks)
    walk = crowded_walks(window.session.table)[0]
    choices = window.scene.view.prompt(window.scene.moment()).choices
    assert "Kolobok" in next(each.detail for each in choices if each.key == walk)


def test_the_bar_offers_no_two_like_backs_while_it_folds_away_another(window):
    def has_many_backs(table):
        walks = [each for each in table.decision.options if isinstance(each, Walk)]
        backs = [table.states["heroes"].sectors[each.space].back for each in walks]
        return len(walks) > 5 and all(backs[-3:]) and backs[-1] == backs[-3]

    decision = sit_down_at(window, "heroes", Setup(PEOPLE), has_many_backs)
    shown = [each for each in decision.options if isinstance(each, Walk) and window.find(each)]
    backs = [back for each in shown if (back := window.scene.view.state.sectors[each.space].back)]
    assert len(shown) > 1
    assert len(backs) == len(set(backs))


def test_a_monster_within_reach_is_struck_by_a_click_on_it(window):
    def strikes(decision):
        return [each for each in decision.options if isinstance(each, Use) and each.space]

    def has_one_strike(table):
        return table.decision.question.topic == "start" and len(strikes(table.decision)) == 1

    [strike] = strikes(sit_down_at(window, "heroes", Setup(PEOPLE), has_one_strike))
    records = window.session.table.records
    length = len(records)
    window.click(("foe", strike.space))
    assert records[length].option == strike


@pytest.mark.parametrize("seats", [2, 4, 6])
def test_every_seat_shows_its_glory_and_each_of_its_tricks(open_window, seats):
    window = open_window(language="ru")

    def has_tricks_and_glory(table):
        sheets = table.states["heroes"].sheets
        has_both = any(len(it.tricks) > 1 for it in sheets) and any(it.glory for it in sheets)
        return has_both and about("move")(table.decision)

    sit_down_at(window, "heroes", Setup((Seat(),) * seats), has_tricks_and_glory)
    view = window.scene.view
    for sheet in view.state.sheets:
        assert texts_within(window, ("glory", sheet.seat)) == [str(sheet.glory)]
        for card in sheet.tricks:
            spot = window.find(("trick", card))
            assert window.find(("seat", sheet.seat)).box.contains(spot.box)
            assert spot.tip() == view.card_art.card(card)
    assert list(faults_in(window.app.canvas)) == []


def test_a_later_adventure_marks_its_champion_and_weakest_and_shows_talents_and_boons(window):
    def is_well_on(table):
        state = table.states["heroes"]
        has_both = any(it.talents and it.boons for it in state.sheets)
        return state.results and has_both and table.decision.question.topic == "start"

    sit_down_at(window, "heroes", Setup(PEOPLE), is_well_on)
    position = window.scene.view.position
    state = position.state
    titles = {"champion": state.results[-1].winner, "weakest": position.weakest_first()[0].seat}
    for title, seat in titles.items():
        assert window.find(("seat", seat)).box.contains(window.find(title).box)
    sheet = next(each for each in state.sheets if each.talents and each.boons)
    window.click(("seat", sheet.seat))
    assert all(window.find(("perk", it)) for it in sheet.tricks + sheet.talents + sheet.boons)


@pytest.mark.parametrize("language", ["en", "ru"])
def test_every_twist_is_named_and_its_goal_has_the_stage_in_hand_in_sight(open_window, language):
    window, game = open_window(language=language, speed="instant"), open_game("heroes")
    for name, twist in game.rules.box.catalogue.twists.items():
        if twist.adventure in game.rules.box.catalogue.adventures:
            setup = Setup(PEOPLE, picks={"adventures": twist.adventure, "twists": name})
            sit_down(window, game, game.deal(setup, 0))
            assert twist.name(language) in window.texts
            assert len(texts_within(window, "goal")) >= 2
            assert len(window.find("goal").tip().rows) == len(PEOPLE)
            assert list(faults_in(window.app.canvas)) == []


@pytest.mark.parametrize("language", ["en", "ru"])
@pytest.mark.parametrize(
    "event",
    [
        ev.FeeNamed(1, None, "plea", 2, None),
        ev.FeeNamed(1, 0, "offer", 1, None, is_a_counter=True),
        ev.FeeAnswered(1, None, 2, None, False, "plea"),
        ev.SwapAnswered(1, 0, "", "", True),
    ],
    ids=lambda event: event.wire,
)
def test_a_bargain_is_spoken_beside_the_seat_and_fades(open_window, language, event):
    window = open_window(language=language)
    sit_down_at(window, "heroes", Setup(PEOPLE), lambda table: about("start")(table.decision))
    window.app.change_settings(speed="normal")
    view, before = window.scene.view, set(window.texts)
    view._board_view.follow(event, view.state)
    window.wait(0)
    [said] = [each for each in window.app.canvas.writings if each.text not in before]
    assert said.box.centery == pytest.approx(window.find(("seat", 1)).box.centery, abs=2)
    assert list(faults_in(window.app.canvas)) == []
    window.wait(5, frames=50)
    assert said.text not in window.texts


@pytest.mark.parametrize("game", ["heroes", "saga"])
def test_each_adventure_has_its_own_twist_or_none_and_setup_remembers_them(open_window, game):
    window, twists = open_window(), open_game("heroes").rules.box.catalogue.twists
    named = next(name for name, twist in twists.items() if twist.adventure == "kolobok")
    window.click(game)
    for adventure, pick in (("nightingale", "nightingale"), ("kolobok", named)):
        window.click(("twists", adventure))
        window.click(("portrait", pick))
    window.click("begin")
    setup = window.session.setup
    assert setup.picks["twists"] == f"nightingale,{named}"
    assert window.session.table.states["heroes"].twist == ""
    window = open_window()
    window.click(game)
    window.click("begin")
    assert window.session.setup == setup


def test_the_twist_of_an_adventure_that_is_left_out_is_not_picked(window):
    twists = open_game("heroes").rules.box.catalogue.twists
    named = next(name for name, twist in twists.items() if twist.adventure == "kolobok")
    for key in ("heroes", ("twists", "kolobok"), ("portrait", named), ("adventures", "kolobok")):
        window.click(key)
    window.click("begin")
    assert "twists" not in window.session.setup.picks
    assert window.session.table.states["heroes"].twist
