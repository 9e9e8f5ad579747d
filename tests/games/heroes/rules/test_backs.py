"""What a face-down card tells of itself, and the common cards that an adventure is dealt."""

from collections import Counter

import pytest

from game.games.heroes.cards.backs import Back, back_of
from game.games.heroes.events import BacksDealt, MilestoneRevealed
from tests.games.heroes.plain_cards import gain, hurt, on, write

pytestmark = pytest.mark.rule("D16")

GLADE = {"kind": "location", "on_arrival": [gain(1)]}


def backs(road):
    return {space: sector.back for space, sector in road.state.sectors.items() if sector.face_down}


def with_back(road, omen, danger):
    return next(space for space, back in backs(road).items() if back == Back(omen, danger))


@pytest.mark.rule("D2")
def test_every_face_down_sector_has_a_back_that_some_card_of_the_deck_has_to_spare(road):
    road.deck("glade", 7, **GLADE)
    road.deck("wolf", 3, kind="monster", danger=3)
    assert Counter(backs(road).values()) == {Back("smoke", 1): 7, Back("tracks", 3): 3}


def test_the_card_is_drawn_when_it_is_turned_from_those_with_that_back(road):
    for card, danger in (("glade", 1), ("grove", 2), ("spring", 2)):
        road.deck(card, 6, **GLADE, danger=danger)
    space = with_back(road, "smoke", 2)
    assert Counter(road.position.cards_behind(space)) == {"grove": 6, "spring": 6}
    road.go_to(space, draws=["spring"])
    assert road.events(MilestoneRevealed) == [MilestoneRevealed(0, space, "spring", "milestones")]


def test_neighbours_have_different_backs_while_the_deck_allows_it(road):
    for omen in ("tracks", "smoke", "glint"):
        road.deck(omen, 12, **GLADE, omen=omen)
    laid = backs(road)
    pairs = [(here, ahead) for here in laid for ahead in road.state.spaces[here].links]
    assert [pair for pair in pairs if laid[pair[0]] == laid.get(pair[1])] == []


def test_a_sectors_own_danger_is_served_first_and_else_as_nearly_as_the_deck_allows(road):
    road.deck("glade", 12, **GLADE, danger=1)
    road.deck("grove", 1, **GLADE, danger=2)
    road.deck("gorge", 1, **GLADE, danger=3)
    road.danger(s2=1, s7=3, s8=3)
    assert [backs(road)[space].danger for space in ("s2", "s7", "s8")] == [1, 3, 2]


@pytest.mark.rule("H4")
def test_a_card_that_is_laid_in_place_of_a_played_one_has_its_back_by_the_next_turn(pair):
    pair.deck("glade", 12, **GLADE)
    pair.go_to("s2")
    pair.begin(seat=1, dice=[2])
    assert backs(pair)["s2"] == Back("smoke", 1)


def test_a_back_whose_cards_have_been_rewritten_since_the_save_is_dealt_again(road):
    road.deck("glade", 12, **GLADE)
    road.emit(BacksDealt((("s2", Back("glint", 3)),)))
    road.begin(dice=[2])
    assert backs(road)["s2"] == Back("smoke", 1)


@pytest.mark.parametrize(
    ("card", "level", "back"),
    [
        ({"kind": "monster"}, 1, Back("tracks", 1)),
        ({"kind": "monster", "attack": 3, "health": 4}, 1, Back("tracks", 3)),
        ({"kind": "monster", "attack": 3, "health": 4}, 4, Back("tracks", 1)),
        ({"kind": "lock", "difficulty": 5}, 1, Back("glint", 2)),
        ({"kind": "trap", "difficulty": 7}, 1, Back("glint", 3)),
        (GLADE, 1, Back("smoke", 1)),
        ({"kind": "location", "on_arrival": [hurt(9)]}, 1, Back("smoke", 3)),
        ({"kind": "monster", "omen": "glint"}, 1, Back("glint", 1)),
        ({"kind": "monster", "danger": 2}, 1, Back("tracks", 2)),
    ],
)
def test_a_card_that_names_no_back_has_one_from_its_kind_and_its_figures(card, level, back):
    assert back_of(write("milestones", "card", **card), level) == back


@pytest.mark.parametrize(("danger", "face_down", "glory"), [(3, 1, 1), (2, 1, 0), (3, 0, 0)])
def test_he_braves_danger_only_by_landing_on_a_back_of_the_highest(road, danger, face_down, glory):
    road.innate(triggers=[on("danger_braved", {"do": "glory", "amount": 1})])
    road.deck("glade", 12, **GLADE, danger=danger)
    if not face_down:
        road.pin("glade", "s2")
    road.go_to("s2")
    assert road.sheet.glory == glory


@pytest.fixture
def common(road):
    for card in ("fair", "ferry", "well"):
        road.deck(card, 1, **GLADE, adventure=None)
    return road


@pytest.mark.parametrize(("asked", "dealt"), [(0, 0), (2, 2), (5, 3)])
def test_an_adventure_is_dealt_as_many_common_cards_as_it_asks_for(common, asked, dealt):
    common.write("adventures", "first", common_cards=asked)
    assert len(common.state.piles["milestones"]) == dealt


def test_a_common_card_that_has_been_turned_is_not_dealt_again_in_that_campaign(common):
    common.write("adventures", "first", common_cards=3)
    common.write("adventures", "second", number=2, common_cards=3)
    common.go_to("s1", draws=["ferry"])
    common.open_the_next()
    assert sorted(common.state.piles["milestones"]) == ["fair", "well"]
