"""Levels of difficulty: what each deals, and how Patrons and Harbingers play."""

import pytest
from pydantic import ValidationError

from game.ai import play_out
from game.engine import Seat, Setup, SetupError
from game.games import open_game
from game.games.arkham import events as ev
from game.games.arkham.cards.catalogue import open_box
from game.games.arkham.ladder import draws_at
from game.games.arkham.options import Pass, Use
from game.games.arkham.text import Narrator
from game.text import language
from tests.games.arkham.plain_cards import do, with_entries, write
from tests.games.arkham.staging import HIT, MISS, Town

pytestmark = pytest.mark.rule("A4")
WORDS = {"epithet": "Of the Test", "emblem": "raven"}
ONCE_A_TURN = {"exhaust": True}
TIP = {"use": "action", "phase": "either", "cost": ONCE_A_TURN, "then": [do("gain", clues=1)]}
DOOM = [do("doom", amount=1)]


def table_at(level, seats=4, seed=0, game="arkham", **picks):
    setup = Setup((Seat(bot="random"),) * seats, picks={"difficulty": str(level), **picks})
    return open_game(game).deal(setup, seed)


def dealt(*arguments, **picks):
    return table_at(*arguments, **picks).states["arkham"]


def patron(town, favours=2, power=TIP):
    town.deal_level(town.write("patrons", "friend", favours=favours, power=power, **WORDS))


def harbinger(town, **traits):
    town.deal_level(town.write("harbingers", "crow", level=4, **traits, **WORDS), level=4)


def told(town, kind):
    words = Narrator(language("en"), town.position)
    return [words.line(event).text for event in town.events(kind)]


@pytest.mark.parametrize(
    ("level", "patrons", "steps"),
    [(1, 3, []), (2, 1, []), (4, 0, [4]), (5, 0, [4, 5]), (6, 0, [4, 5, 6]), (7, 0, [4, 5, 6, 7])],
)
def test_a_level_deals_its_patrons_or_a_harbinger_of_each_step(level, patrons, steps):
    state, catalogue = dealt(level), open_box().catalogue
    assert (state.level, len(set(state.patrons))) == (level, patrons)
    assert [catalogue.harbingers[name].level for name in state.harbingers] == steps
    assert len(state.favours) == sum(catalogue.patrons[name].favours for name in state.patrons)


def test_level_3_is_the_game_that_picks_no_level():
    plain = open_game("arkham").deal(Setup((Seat(bot="random"),) * 4), 0)
    assert table_at(3).records == plain.records
    assert not any(isinstance(getattr(it, "event", None), ev.LevelDealt) for it in plain.records)


def test_every_card_is_dealt_sooner_or_later():
    states = [dealt(level, 1, seed) for level in (1, 7) for seed in range(12)]
    catalogue = open_box().catalogue
    seen = {name for state in states for name in state.patrons + state.harbingers}
    assert seen == {*catalogue.patrons, *catalogue.harbingers}


@pytest.mark.parametrize(("seats", "seals"), [(1, 3), (2, 3), (3, 0)])
def test_patrons_keep_their_places_sealed_only_for_a_small_team(seats, seals):
    assert len(dealt(1, seats).seals) == seals


def test_a_lone_investigator_has_a_second_patron_at_level_2():
    assert [len(dealt(2, seats).patrons) for seats in (1, 2)] == [2, 1]


def test_a_card_that_is_picked_is_dealt():
    assert dealt(2, patron="old_tobit").patrons == ("old_tobit",)
    assert all("drover" in dealt(6, 4, seed, harbinger="drover").harbingers for seed in range(4))


def test_a_card_that_needs_an_option_stays_in_the_box_without_it():
    card = write("patrons", "friend", favours=1, power=TIP, needs="dunwich", **WORDS)
    box = with_entries(open_box(), patrons={"friend": card})
    assert "friend" not in draws_at(box, 2, ())[0].cards
    assert "friend" in draws_at(box, 2, ("dunwich",))[0].cards


@pytest.mark.parametrize("game", ["arkham", "saga"])
@pytest.mark.parametrize(
    ("level", "picks", "message"),
    [
        (9, {}, r"no difficulty '9'; choose a number from 1 \(the easiest\) to 7"),
        ("hard", {}, "no difficulty 'hard'"),
        (0, {}, "no difficulty '0'"),
        (3, {"patron": "old_tobit"}, "difficulty 3 has no Patron 'old_tobit'; it has none"),
        (4, {"harbinger": "drover"}, "choose from second_footstep, toll_keeper"),
    ],
)
def test_a_bad_pick_is_refused_at_once(game, level, picks, message):
    with pytest.raises(SetupError, match=message):
        table_at(level, game=game, **picks)


def test_every_night_of_a_saga_has_the_level():
    table = table_at(5, 1, game="saga", adventures="kolobok,firebird,koschei")
    play_out(table, open_game("saga").seat_bots(table.setup, 0))
    events = [getattr(record, "event", None) for record in table.records]
    assert [each.level for each in events if isinstance(each, ev.LevelDealt)] == [5, 5]


def test_the_team_shares_a_patrons_favours_and_each_may_ask_once_a_turn():
    town = Town(seats=3)
    patron(town, favours=2)
    for seat in (0, 1):
        town.begin("movement", seat)
        town.choose(Use, "friend")
        assert not town.options(Use)
        town.choose(Pass)
    town.begin("movement", 2)
    assert not town.options(Use)
    assert [sheet.clues for sheet in town.sheets] == [1, 1, 0]


def test_the_log_says_whose_favour_is_spent_and_how_many_are_left(town):
    patron(town, favours=3)
    town.begin("movement")
    town.choose(Use, "friend")
    [line] = told(town, ev.PowerUsed)
    assert "calls in a favour" in line
    assert "2 favours left" in line


def test_a_favour_may_save_a_check(town):
    patron(town, power={"use": "aid", "dice": 1, "cost": ONCE_A_TURN})
    town.encounter(do("check", skill="luck", modifier=-2, success=DOOM), dice=[MISS])
    town.choose(Use, "friend", dice=[HIT])
    assert (town.state.doom, town.state.favours) == (1, ("friend",))


def test_a_favour_may_ward_off_harm(town):
    patron(town, power={"use": "ward", "vital": "sanity", "amount": "all", "cost": ONCE_A_TURN})
    town.encounter(do("lose", sanity=2))
    town.choose(Use, "friend")
    assert (town.sheet.sanity, town.state.favours) == (5, ("friend",))


def test_a_harbinger_acts_when_a_seal_stops_a_gate_and_the_log_says_so(town):
    harbinger(town, triggers=[{"on": "seal_held", "then": DOOM}])
    town.seal("woods")
    town.mythos(gate="woods")
    assert (town.state.doom, town.state.gates) == (1, {})
    [line] = told(town, ev.HarbingerActed)
    assert "Harbinger is at work" in line


@pytest.mark.parametrize(("friends_place", "lost"), [("woods", 0), ("library", 1)])
def test_a_harbinger_is_not_announced_when_it_does_nothing(friends_place, lost):
    town = Town(seats=2)
    lonely = do("branch", when={"if": "alone"}, then=[do("lose", sanity=1)])
    harbinger(town, triggers=[{"on": "move_ended", "then": [lonely]}])
    town.place("woods")
    town.place(friends_place, seat=1)
    town.begin("movement")
    town.choose(Pass)
    assert (town.sheet.sanity, len(town.events(ev.HarbingerActed))) == (5 - lost, lost)


def test_harbingers_leave_when_the_ancient_one_wakes_and_patrons_stay(town):
    town.write("patrons", "friend", favours=1, power=TIP, **WORDS)
    town.write("harbingers", "crow", level=4, triggers=[{"on": "upkeep", "then": DOOM}], **WORDS)
    town.deal_level("friend", "crow")
    assert {"friend", "crow"} <= set(town.position.town_cards())
    town.wake()
    assert {"friend", "crow"} & set(town.position.town_cards()) == {"friend"}


@pytest.mark.parametrize(
    ("section", "fields", "message"),
    [
        ("patrons", {"favours": 2, "power": TIP | {"cost": {"discard": True}}}, "must exhaust"),
        ("patrons", {"favours": 2, "power": {"use": "seal"}}, "'action', 'aid', 'ward'"),
        ("harbingers", {"level": 4}, "needs modifiers or triggers"),
        ("harbingers", {"level": 3, "triggers": [{"on": "surge", "then": DOOM}]}, "equal to 4"),
    ],
)
def test_a_card_that_could_not_work_is_refused(section, fields, message):
    with pytest.raises(ValidationError, match=message):
        write(section, "card", **fields, **WORDS)
