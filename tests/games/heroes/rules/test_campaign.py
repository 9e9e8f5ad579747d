"""Setting out, the end of an adventure, and the end of the campaign."""

import pytest

from game.engine import Outcome, Seat, SeededChance, Setup, SetupError, Table
from game.games.heroes.cards.catalogue import open_box
from game.games.heroes.events import Dawdled, MilestoneRevealed, RoundBegan
from game.games.heroes.routes import distances
from game.games.heroes.rules import HeroesRules
from game.games.heroes.rules.milestones import WELL_AHEAD
from tests.games.heroes.plain_cards import TALES, do, gain
from tests.games.heroes.staging import WIN, Road

GLADE = {"kind": "location", "on_arrival": [gain(1)]}


def dealt(seats=2, options=(), **picks):
    seats = (Seat(),) * seats if isinstance(seats, int) else seats
    table = Table(HeroesRules(open_box()), Setup(seats, options, picks), SeededChance(1))
    return table.states["heroes"]


def on_to_the_next(road, winner=0):
    road.end_adventure(winner)
    while road.state.phase != "turn":
        road.go_on()
        road.let_it_be()


@pytest.mark.rule("D1")
@pytest.mark.parametrize(
    ("picked", "campaign"),
    [
        ("", "nightingale kolobok water_king"),
        ("firebird", "firebird"),
        ("koschei,kolobok,koschei", "kolobok koschei"),
    ],
)
def test_a_campaign_is_the_adventures_picked_in_their_order_or_else_three(picked, campaign):
    assert dealt(adventures=picked).campaign == tuple(campaign.split())


@pytest.mark.rule("D1")
@pytest.mark.parametrize(
    ("setup", "message"),
    [
        ({"seats": 0}, "1 to 6 seats, not 0"),
        ({"seats": 7}, "1 to 6 seats, not 7"),
        ({"adventures": "atlantis"}, "no adventure 'atlantis'"),
        ({"options": ("lurker",)}, "no option 'lurker'"),
        ({"ancient_one": "yig"}, "no pick 'ancient_one'"),
        ({"seats": (Seat(picks={"hero": "nurse"}),)}, "no hero 'nurse'"),
        ({"seats": (Seat(picks={"hero": "fool"}),) * 2}, "two seats have picked the hero 'fool'"),
    ],
)
def test_a_campaign_that_cannot_be_played_is_refused_with_the_cause(setup, message):
    with pytest.raises(SetupError, match=message):
        dealt(**setup)


def test_chance_never_deals_a_hero_who_is_dealt_or_picked_already():
    setup = Setup((Seat(), Seat(), Seat(picks={"hero": "fool"})))

    class First:
        def pick(self, stream, number, outcomes):
            return outcomes[0]

    sheets = Table(HeroesRules(open_box()), setup, First()).states["heroes"].sheets
    assert [sheet.who for sheet in sheets] == ["highwayman", "huntsman", "fool"]


@pytest.mark.rule("D1")
def test_each_adventure_has_decks_of_its_own(road):
    road.deck("glade", 3, adventure="second", **GLADE)
    road.write("items", "rouble", adventure="second", deck="loot", copies=2)
    piles = ("milestones", "loot", "curio")
    assert [set(road.state.piles[pile]) for pile in piles] == [set(), {"penny"}, {"pearl"}]
    on_to_the_next(road)
    assert [set(road.state.piles[pile]) for pile in piles] == [{"glade"}, {"rouble"}, set()]


@pytest.mark.rule("D2")
def test_heroes_begin_on_start_and_every_other_sector_has_a_card(pair):
    pair.deck("glade", 12, **GLADE)
    pair.monster("troll", at="s3")
    assert [(each.space, each.level, each.experience) for each in pair.sheets] == [
        ("start", 1, 0)
    ] * 2
    assert (pair.health(), pair.mana()) == (5, 3)
    face_up = {space: each.card for space, each in pair.state.sectors.items() if not each.face_down}
    assert face_up == {"start": None, "s3": "troll", "lair": "dragon"}
    assert pair.position.deck_size == 3


def with_a_shuffled_goal(road, copies=12, **reveals):
    road.deck("glade", copies, **GLADE)
    road.write("milestones", "robber", kind="monster", neutral=True)
    road.write("adventures", "first", shuffled={"card": "robber", **reveals})
    road.location(do("scout", count=6), card="hill", at="s1")


def reveal_of_the_robber(road):
    return [event.card for event in road.events(MilestoneRevealed)].index("robber") + 1


@pytest.mark.rule("D2")
@pytest.mark.parametrize(("draws", "reveal"), [([0], 2), ([2, 0], 3), ([2, 1], 4)])
def test_a_shuffled_goal_turns_up_within_its_range_of_reveals(road, draws, reveal):
    with_a_shuffled_goal(road, earliest=2, latest=4)
    road.go_to("s1", draws=draws)
    assert reveal_of_the_robber(road) == reveal


@pytest.mark.rule("D2")
def test_a_shuffled_goal_comes_later_with_more_seats(pair):
    with_a_shuffled_goal(pair, earliest=1, latest=1, later_per_seat=2)
    pair.go_to("s1")
    assert reveal_of_the_robber(pair) == 5


@pytest.mark.rule("D7")
def test_a_shuffled_goal_comes_early_rather_than_never_when_the_deck_runs_out(road):
    with_a_shuffled_goal(road, copies=2, earliest=10, latest=20)
    road.go_to("s1")
    assert reveal_of_the_robber(road) == 3


@pytest.mark.rule("D2")
@pytest.mark.rule("D16")
def test_the_shuffled_card_hides_under_no_back_and_is_laid_face_up_well_ahead(road):
    with_a_shuffled_goal(road, earliest=2, latest=2)
    road.go_to("s2")
    assert [event.card for event in road.events(MilestoneRevealed)] == ["glade", "robber"]
    lair = road.events(MilestoneRevealed)[-1].space
    assert distances(road.state.spaces, "s2")[lair] >= WELL_AHEAD


@pytest.mark.rule("D2")
@pytest.mark.rule("D7")
@pytest.mark.parametrize("tidings", [0, 6])
def test_the_last_face_down_sector_goes_to_the_shuffled_card_lest_there_be_no_other(road, tidings):
    with_a_shuffled_goal(road, earliest=30, latest=30)
    road.deck("glade", 12, **GLADE, permanent=not tidings)
    road.location(do("scout", count=9), card="hill", at="s1")
    road.tidings(tidings)
    road.go_to("s1")
    assert "robber" in [sector.card for sector in road.state.sectors.values()]


@pytest.mark.rule("D16")
def test_a_sector_that_was_kept_for_the_shuffled_card_gets_a_back_once_that_lies_elsewhere(road):
    with_a_shuffled_goal(road, copies=4, earliest=2, latest=2)
    face_down = [space for space, sector in road.state.sectors.items() if sector.face_down]
    (kept,) = [space for space in face_down if not road.sector(space).back]
    road.place("s4")
    road.go_to("s5")
    assert "robber" in [event.card for event in road.events(MilestoneRevealed)]
    assert road.sector(kept).back


def test_the_seats_take_turns_and_then_a_round_begins(trio):
    turns = []
    for space in ("s1", "s2", "s3"):
        trio.go_on(dice=[6])
        trio.walk(space)
        turns.append((trio.state.round, trio.state.acting))
    assert turns == [(1, 1), (1, 2), (2, 0)]


@pytest.mark.rule("D7")
@pytest.mark.parametrize(
    ("standings", "winner"), [(((1, 9), (2, 0)), 1), (((2, 1), (2, 3)), 1), (((2, 3), (2, 3)), 0)]
)
def test_after_forty_rounds_the_highest_level_wins_and_then_experience(pair, standings, winner):
    for seat, (level, experience) in enumerate(standings):
        pair.have(seat, level=level, experience=experience)
    pair.emit(RoundBegan(39))
    pair.go_to("s1", seat=1)
    pair.go_to("s2")
    assert (pair.state.round, pair.won) == (40, None)
    pair.go_to("s3", seat=1)
    assert pair.won == (winner, "round_limit")


@pytest.mark.rule("H7")
def test_the_winner_of_the_last_adventure_is_the_hero_of_heroes(pair):
    for winner in (0, 0):
        on_to_the_next(pair, winner)
        assert pair.outcome is None
    pair.have(1, level=2)
    pair.emit(RoundBegan(40))
    pair.go_to("s1", seat=pair.state.order[-1])
    assert pair.outcome == Outcome("round_limit", (1,))


@pytest.mark.rule("H7")
def test_a_campaign_of_one_adventure_ends_with_it_and_has_no_trade():
    road = Road(adventures=["first"])
    road.monster("dragon")
    road.go_to("s2", dice=[WIN])
    assert (road.outcome, road.table().decision) == (Outcome("slay", (0,)), None)


@pytest.mark.rule("H8")
@pytest.mark.rule("H9")
@pytest.mark.parametrize(("options", "stock"), [((), ["amber", "axe"]), (["lean-dealer"], [])])
def test_the_junk_dealer_gets_what_is_unused_and_has_a_price_unless_he_is_lean(options, stock):
    road = Road(options=options)
    road.write("items", "axe", deck="loot", price=2, copies=3)
    road.write("items", "amber", deck="curio", price=5, copies=1)
    road.give("axe")
    road.litter("axe", at="s1")
    road.end_adventure()
    assert (list(road.state.piles["dealer"]), road.state.phase) == (stock, "trade")


@pytest.mark.rule("H8")
def test_the_board_is_cleared_and_the_heroes_rest_keeping_what_they_have_earned(road):
    road.deck("glade", 4, **GLADE)
    road.monster("wolf", at="s6")
    road.trophy("fox", at="s7")
    road.wear("ring")
    road.companion(wounds=2)
    road.place("s3")
    road.have(level=2, experience=4, health=1, mana=0)
    road.emit(Dawdled(0, True, "glade"))
    on_to_the_next(road)
    sheet = road.sheet
    assert (road.state.adventure, road.state.round, sheet.space) == ("second", 1, "start")
    assert [(road.sector(at).card, road.sector(at).face_down) for at in ("s1", "s6")] == [
        (None, False)
    ] * 2
    assert (road.health(), road.mana(), sheet.companion_wounds, sheet.dawdling) == (6, 4, 0, False)
    assert (sheet.experience, sheet.equipped, sheet.companion) == (4, ("ring",), "dog")
    assert (sheet.trophies, sheet.trail) == ((), ())


@pytest.mark.rule("D6")
def test_the_winner_of_an_earlier_adventure_takes_its_prize(pair):
    pair.end_adventure(winner=1)
    assert [sheet.inventory for sheet in pair.sheets] == [(), ("crown",)]


def test_the_weakest_hero_opens_a_later_adventure(trio):
    trio.have(0, level=2)
    trio.have(2, experience=1)
    on_to_the_next(trio)
    assert (trio.state.order, trio.state.acting) == ((1, 2, 0), 1)


@pytest.mark.rule("D1")
@pytest.mark.parametrize(
    ("adventures", "level", "coins"), [(["first", "third"], 3, 2), (TALES, 2, 0)]
)
def test_heroes_are_raised_to_an_adventures_level_or_to_one_less_if_they_played_the_one_before(
    adventures, level, coins
):
    road = Road(seats=2, adventures=adventures)
    road.write("adventures", "third", number=3, level=3, kit=2)
    road.write("items", "rouble", adventure="third", deck="loot")
    road.have(1, level=4)
    while road.state.adventure != "third":
        on_to_the_next(road, winner=1)
    assert (road.sheet.level, road.sheet.inventory) == (level, ("rouble",) * coins)
    assert road.sheets[1].level == 4


def test_an_item_that_was_handed_out_earlier_is_not_dealt_into_its_deck(road):
    road.give("rouble", adventure="second", deck="loot", copies=2)
    on_to_the_next(road)
    assert list(road.state.piles["loot"]) == ["rouble"]
