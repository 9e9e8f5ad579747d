"""The Saga: its chapters, and what each hands on to the next."""

from dataclasses import replace

import pytest

from game.ai import play_out
from game.boards import Space
from game.engine import Changed, Outcome, Seat, Setup, SetupError
from game.games import open_game
from game.games.arkham import events as town_events
from game.games.arkham.cards.catalogue import open_box
from game.games.heroes import events as road_events
from game.games.heroes.position import Position
from game.games.heroes.routes import distances, walks
from game.games.saga.events import ChapterBegan
from game.games.saga.legacy import heralds_post
from game.session import Session
from tests.bulk import cases
from tests.games.heroes.plain_cards import do, gain, hurt, track_of, with_entries, write
from tests.games.saga.staging import Saga, road_box

STAGED = town_events.Rule.SETUP


def pinned(saga):
    return {space: each.card for space, each in saga.road.sectors.items() if space != "lair"}


@pytest.mark.rule("S8")
@pytest.mark.parametrize(("adventures", "length"), [("first,second", 3), ("first,second,third", 5)])
def test_odd_chapters_are_adventures_and_even_ones_nights_with_the_kingdom(adventures, length):
    saga = Saga(adventures=adventures)
    for ancient_one in ("yig", "cthulhu")[: length // 2]:
        assert not saga.road.visiting
        saga.win_the_adventure(ancient_one=ancient_one)
        assert (saga.town.ancient_one, saga.town.options) == (ancient_one, ("kingdom",))
        assert (saga.road.visiting, saga.town.ending) == (True, None)
        saga.end_the_night()
        saga.leave_the_stall()
    begun = [each.event for each in saga.records if type(each) is Changed]
    subjects = [each.subject for each in begun if type(each) is ChapterBegan]
    assert subjects == ["first", "yig", "second", "cthulhu", "third"][:length]
    assert saga.saga.length == length


@pytest.mark.rule("A5", "A6")
def test_a_survivor_keeps_his_marks_and_does_not_live_an_ended_story_again():
    team = ("professor", "detective", "boxer")
    saga = Saga(3, "first,second,third", ("stories", "scars"), town=open_box())
    saga.win_the_adventure()
    assert tuple(sheet.who for sheet in saga.town.sheets) == team
    saga.emit(town_events.StoryEnded(0, "story_retraction", True, "gift_grammar"))
    saga.emit(*(town_events.ScarTaken(seat, "scar_arm") for seat in range(3)))
    saga.emit(town_events.TakenAway(2, "devoured", "", 0, STAGED))
    saga.end_the_night()
    saga.leave_the_stall()
    saga.win_the_adventure(ancient_one="cthulhu")
    finished, unfinished, newcomer = saga.town.sheets
    assert (finished.marks, finished.quest) == (("gift_grammar", "scar_arm"), None)
    assert (unfinished.marks, unfinished.quest.card) == (("scar_arm",), "story_open_file")
    assert newcomer.marks == ()


@pytest.mark.rule("S8")
def test_each_seat_keeps_its_hero_and_its_investigator_unless_he_is_devoured():
    saga = Saga(adventures="first,second,third")
    saga.win_the_adventure()
    first, second = (sheet.who for sheet in saga.town.sheets)
    assert (first, second) == tuple(seat.picks["investigator"] for seat in saga.setup.seats)
    saga.emit(town_events.TakenAway(1, "devoured", "", 0, STAGED))
    saga.end_the_night()
    saga.leave_the_stall()
    saga.win_the_adventure(ancient_one="cthulhu")
    assert saga.town.sheets[0].who == first
    assert saga.town.sheets[1].who not in (first, second)
    assert [hero.who for hero in saga.road.sheets] == ["miller", "cooper"]


@pytest.mark.rule("S8")
@pytest.mark.parametrize(
    ("setup", "cause"),
    [
        (Setup((Seat(),) * 7), "1 to 6 seats, not 7"),
        (Setup((Seat(),), (), {"adventures": "kolobok"}), "2 adventures or 3, not 1"),
        (Setup((Seat(),), (), {"adventures": "kingdom,kolobok"}), "no adventure 'kingdom'"),
        (Setup((Seat(),), ("picnic",)), "no option 'picnic'"),
        (Setup((Seat(picks={"investigator": "nobody"}),)), "no investigator 'nobody'"),
    ],
)
def test_a_wrong_setup_is_refused_by_name(setup, cause):
    with pytest.raises(SetupError, match=cause):
        open_game("saga").deal(setup, 1)


@pytest.mark.rule("S8")
def test_each_games_options_reach_its_own_chapters():
    saga = Saga(options=("lean-dealer", "printed-rules"))
    saga.win_the_adventure()
    assert saga.road.options == ("lean-dealer",)
    assert saga.town.options == ("kingdom", "printed-rules")


@pytest.mark.rule("S2")
@pytest.mark.rule("S6")
def test_a_seat_walks_the_kingdom_as_its_own_hero_who_keeps_what_he_finds_and_no_experience():
    chest = {"kind": "location", "on_arrival": [gain(7), do("draw", deck="loot"), hurt(1)]}
    saga = Saga(road=road_box(chest=chest))
    saga.emit(road_events.LevelGained(0, 2, 0), road_events.ExperienceChanged(0, 4, STAGED))
    saga.win_the_adventure(1)
    saga.step_through()
    assert (saga.hero.who, saga.hero.level, saga.hero.experience) == ("miller", 2, 0)
    saga.walk_to("k4", meets="chest")
    saga.walk_to("k8")
    clues = saga.sheet.clues
    saga.begin("movement")
    hero = saga.hero
    assert (saga.sheet.clues - clues, hero.level, hero.experience) == (2, 2, 4)
    assert (hero.inventory, hero.wounds) == (("flashlight",), 0)


@pytest.mark.rule("S9")
def test_heroes_keep_levels_and_items_and_trade_after_the_night():
    saga = Saga()
    saga.emit(road_events.LevelGained(1, 3, 0), road_events.ItemGained(1, "penny", "loot", STAGED))
    saga.win_the_adventure()
    assert not any(
        type(getattr(each, "event", 0)) is road_events.TradeBegan for each in saga.records
    )
    saga.end_the_night()
    assert (saga.road.phase, saga.road.order, saga.saga.chapter) == ("trade", (0, 1), 3)
    saga.leave_the_stall()
    winner, other = saga.road.sheets
    assert (winner.inventory, other.level, other.inventory) == (("crown",), 3, ("penny",))
    assert saga.road.adventure == "second"


@pytest.mark.rule("S10")
def test_the_winner_leads_the_night_blessed_and_levels_bring_clues():
    saga = Saga(3)
    saga.emit(road_events.LevelGained(0, 3, 0), road_events.LevelGained(2, 2, 0))
    saga.win_the_adventure(1)
    town = saga.town
    assert (town.first, town.acting) == (1, 1)
    assert [sheet.statuses for sheet in town.sheets] == [(), ("blessed",), ()]
    assert [sheet.clues for sheet in town.sheets] == [2, 0, 1]


@pytest.mark.rule("S11")
@pytest.mark.parametrize("ending", ["sealed", "world_ended"])
def test_each_gate_trophy_gives_the_seats_hero_2_experience(ending):
    saga = Saga()
    saga.win_the_adventure()
    for space in ("woods", "isle"):
        saga.open_a_gate(space)
        saga.emit(town_events.GateClosed(space, "kingdom", 1, STAGED))
    saga.end_the_night(ending)
    assert [hero.experience for hero in saga.road.sheets] == [0, 4]


@pytest.mark.rule("S12")
@pytest.mark.parametrize(
    ("ancient_one", "ending", "heralds"),
    [
        ("yig", "devoured", ["yigs_herald"]),
        ("cthulhu", "world_ended", ["any_herald"]),
        ("yig", "banished", []),
    ],
)
def test_after_a_lost_night_the_saga_goes_on_with_the_herald_on_the_track(
    ancient_one, ending, heralds
):
    saga = Saga()
    saga.win_the_adventure(ancient_one=ancient_one)
    saga.end_the_night(ending)
    assert saga.rules.outcome(saga.states) is None
    saga.leave_the_stall()
    assert [card for card in pinned(saga).values() if card] == heralds


@pytest.mark.rule("S12")
@pytest.mark.parametrize(("adventure", "herald"), [("second", "own"), ("third", "any_herald")])
def test_an_adventures_own_herald_comes_only_to_a_saga_that_has_it(adventure, herald):
    own = {"kind": "monster", "copies": 0, "permanent": True, "blocks": True}
    saga = Saga(road=road_box(own={**own, "herald_of": "cthulhu", "adventure": adventure}))
    saga.win_the_adventure(ancient_one="cthulhu")
    saga.end_the_night("world_ended")
    saga.leave_the_stall()
    assert [card for card in pinned(saga).values() if card] == [herald]


@pytest.mark.rule("S12")
@pytest.mark.rule("D23")
def test_the_herald_stands_where_no_twist_pins_a_card():
    box = road_box()
    usual = heralds_post(box, "second")
    flood = write("twists", "flood", adventure="second", pins={usual: "lull"})
    saga = Saga(road=with_entries(box, twists={"flood": flood}))
    saga.win_the_adventure()
    saga.end_the_night("devoured")
    saga.leave_the_stall()
    assert pinned(saga)[usual] == "lull"
    assert "yigs_herald" in pinned(saga).values()


@pytest.mark.rule("S12")
@pytest.mark.rule("D7")
@pytest.mark.parametrize(("shuffled", "post"), [(None, "b"), ({"earliest": 1, "latest": 1}, None)])
def test_the_herald_leaves_the_last_free_sector_to_a_shuffled_card(shuffled, post):
    shuffled = shuffled and {"card": "dragon", **shuffled}
    box = with_entries(
        road_box(), adventures={"second": write("adventures", "second", shuffled=shuffled)}
    )
    track = track_of({"start": ["a"], "a": ["b"], "b": ["start"]}, a="lull")
    assert heralds_post(replace(box, tracks={"second": track}), "second") == post


@pytest.mark.rule("S9")
@pytest.mark.rule("D19")
@pytest.mark.rule("D20")
@pytest.mark.rule("D21")
def test_a_hero_takes_his_tricks_talents_and_glory_through_the_kingdom_but_not_his_boons():
    cards = {kind: {kind: write(kind, kind)} for kind in ("talents", "boons")}
    trick = write("tricks", "tickle", feat=do("pilfer"))
    saga = Saga(road=with_entries(road_box(), tricks={"tickle": trick}, **cards))
    saga.emit(
        road_events.TalentTaken(0, "talents"),
        road_events.BoonGained(0, "boons", STAGED),
        road_events.GloryChanged(0, 3, STAGED),
    )
    saga.win_the_adventure(1)
    saga.step_through()
    saga.walk_to("k4")
    saga.walk_to("k8")
    saga.begin("movement")
    hero = saga.hero
    assert hero.away
    assert (hero.tricks, hero.talents, hero.glory, hero.boons) == (("tickle",), ("talents",), 3, ())


@pytest.mark.rule("S12")
def test_the_herald_stops_whoever_would_pass_until_he_has_beaten_it():
    saga = Saga()
    saga.win_the_adventure()
    saga.end_the_night("devoured")
    saga.leave_the_stall()
    (post,) = (space for space, card in pinned(saga).items() if card)
    saga.emit(road_events.MonsterSlain(0, post, "yigs_herald", "stays"))
    position = Position(saga.rules.road.box.catalogue, saga.road)
    victor, other = (list(walks(position, hero, 9)) for hero in saga.road.sheets)
    assert (other[-1], "s9" in victor, pinned(saga)[post]) == (post, True, "yigs_herald")


@pytest.mark.rule("S12")
def test_every_ancient_one_has_a_herald_whom_no_built_in_track_lets_anyone_go_round():
    rules = open_game("saga").rules
    road = rules.road.box
    masters = {each.herald_of for each in road.catalogue.monsters.values()}
    assert masters == {None, "anyone", *rules.town.box.catalogue.ancient_ones}
    for name in road.catalogue.adventures:
        spaces, post = road.tracks[name].spaces, heralds_post(road, name)
        start = next(each.id for each in spaces.values() if each.kind == "start")
        cut = spaces | {post: Space(post, "sector", name)}
        assert start not in distances(cut, start)


@pytest.mark.rule("S13")
def test_the_last_adventures_winner_is_the_hero_of_heroes():
    saga = Saga()
    saga.win_the_adventure(0)
    saga.end_the_night()
    saga.leave_the_stall()
    assert saga.rules.outcome(saga.states) is None
    saga.win_the_adventure(1)
    assert saga.rules.outcome(saga.states) == Outcome("slay", (1,))


@pytest.mark.parametrize("seed", cases(3, 300))
def test_a_saga_saved_and_loaded_at_every_chapters_edge_is_the_saga_played_straight(
    seed, tmp_path, monkeypatch
):
    monkeypatch.setenv("GATES_AND_HEROES_HOME", str(tmp_path))
    game = open_game("saga")
    picks = {"adventures": "nightingale,water_king,koschei"} if seed % 3 == 2 else {}
    setup = Setup((Seat(bot="random"),) * (seed % 6 + 1), (), picks)
    straight, bots = game.deal(setup, seed), game.seat_bots(setup, seed)
    play_out(straight, bots)
    session, edges = Session.start("saga", setup, seed), []
    while session.table.decision:
        if (chapter := session.table.states["saga"].chapter) not in edges:
            edges.append(chapter)
            session.close()
            session = Session.open(session.path)
            assert session.take_notices() == []
        session.play_bot()
    session.close()
    session.path.unlink()
    assert edges == list(range(1, (5 if picks else 3) + 1))
    assert session.table.records == straight.records
