"""The ending tells what each investigator really did."""

import re

import pytest

from game.engine import Changed, Seat, Setup
from game.games import open_game
from game.games.arkham import events as ev
from game.games.arkham.careers import Careers
from game.games.arkham.events import Rule
from game.games.arkham.position import Position
from game.games.arkham.state import LOST, NOWHERE, ArkhamState
from game.games.arkham.text import Narrator
from game.text import BUILT_IN_LANGUAGES, language

NURSE, BOXER = 0, 1


@pytest.fixture
def tell(scene):
    """Return each investigator's account of these events, by his id."""

    def tell(*events, code="en"):
        careers = Careers(scene.state)
        for sheet in scene.state.sheets:
            careers.note(ev.InvestigatorArrived(sheet.seat, sheet.who, sheet.space, 1, 1))
        for event in events:
            careers.note(event)
            event.apply(scene.state)
        return {it.career.who: it.text for it in scene.narrator(code).accounts(careers.all)}

    return tell


def sealing(seat):
    return ev.GateClosed("woods", "yuggoth", seat, Rule.CLOSING), ev.GateSealed("woods", seat)


def test_a_seal_is_credited_to_its_maker_and_not_also_told_as_a_closing(tell):
    told = tell(*sealing(NURSE))
    assert told["nurse"] == "The seal in the Woods is hers: it shut the way to Yuggoth."
    assert told["boxer"] == "The night asked little of him, but he did not go home."


@pytest.mark.parametrize(
    ("seat", "who", "whose"), [(NURSE, "nurse", "её"), (BOXER, "boxer", "его")]
)
def test_the_russian_agrees_with_the_investigator(tell, seat, who, whose):
    assert f"Печать в лесу — {whose} работа" in tell(*sealing(seat), code="ru")[who]


def test_the_one_who_won_the_game_comes_first(tell):
    told = tell(*sealing(BOXER), ev.GameEnded("sealed"))
    assert list(told) == ["boxer", "nurse"]
    assert told["boxer"].endswith("The last sign of all was his.")


def test_nobody_is_said_to_have_shut_a_last_gate_that_a_card_shut(tell, scene):
    scene.apply(ev.GateOpened("cave", "leng", Rule.GATE))
    by_a_card = ev.GateClosed("cave", "leng", None, "elder_sign")
    assert "last" not in tell(*sealing(NURSE), by_a_card, ev.GameEnded("closed"))["nurse"]


def test_a_kill_is_told_with_its_place(tell):
    told = tell(ev.Carried(BOXER, "woods", Rule.GATE), ev.MonsterDefeated(BOXER, 0, "ghoul", True))
    assert told["boxer"] == "In the Woods he met the Ghoul, and only he walked away."


def test_the_last_blow_and_the_heaviest_may_be_different_peoples(tell):
    blows = ev.AncientOneHit(BOXER, 5, 0, 0), ev.AncientOneHit(NURSE, 1, 0, 0)
    told = tell(ev.AncientOneWoke("doom", -3), *blows, ev.GameEnded("banished"))
    assert "The last blow was hers, and Yig" in told["nurse"]
    assert "nobody hurt it more than he did" in told["boxer"]
    assert "last blow" not in told["boxer"]


def test_a_dismissal_that_ends_the_battle_is_its_last_blow(tell):
    deeds = ev.AncientOneHit(BOXER, 5, 0, 0), ev.RiteWorked(NURSE, "dismissal")
    began = ev.AncientOneWoke("doom", -3), ev.ShowdownBegan(1, 0, 6)
    told = tell(*began, *deeds, ev.GameEnded("banished"))
    assert "The last blow was hers" in told["nurse"]
    assert "last blow" not in told["boxer"]


def test_of_two_who_hit_as_hard_only_one_is_praised_for_it(tell):
    told = tell(ev.AncientOneHit(BOXER, 2, 0, 0), ev.AncientOneHit(NURSE, 2, 0, 0))
    assert sum("nobody hurt it more" in text for text in told.values()) == 1


def test_he_is_lost_where_he_was_and_not_where_he_went(tell, scene):
    abroad = ev.EnteredWorld(NURSE, scene.position.first_area("yuggoth"))
    fall = ev.Collapsed(NURSE, "sanity"), ev.TakenAway(NURSE, "lost", LOST, 3, Rule.COLLAPSE)
    told = tell(abroad, *fall)["nurse"]
    assert "She was lost on Yuggoth" in told
    assert "mind" not in told


def test_the_devoured_and_their_successors_each_have_an_account(tell):
    told = tell(
        ev.Carried(NURSE, "cave", Rule.GATE),
        ev.TakenAway(NURSE, "devoured", NOWHERE, 2, Rule.COLLAPSE),
        ev.InvestigatorArrived(NURSE, "sailor", "docks", 5, 5),
        *sealing(NURSE),
    )
    assert told["nurse"].endswith("She was last seen in Smugglers' Cave.")
    assert told["sailor"].startswith("He took up the case from another's hands. The seal")


LOST_NURSE = ev.TakenAway(NURSE, "lost", LOST, 3, Rule.COLLAPSE)
WAKING = ev.AncientOneWoke("doom", -3)


def test_only_one_who_was_there_is_said_to_have_faced_the_ancient_one(tell):
    ends = [ev.TakenAway(seat, "devoured", NOWHERE, 4, Rule.WAKING) for seat in (NURSE, BOXER)]
    told = tell(ev.Carried(NURSE, "woods", Rule.GATE), LOST_NURSE, WAKING, *ends)
    assert told["nurse"].endswith("time and space in the Woods, and never found the way back.")
    assert "Yig" not in told["nurse"]
    assert "for a while" not in told["nurse"]
    assert told["boxer"].endswith("He was still facing Yig when it took him.")


def test_an_earlier_loss_is_told_beside_the_one_that_was_the_end(tell):
    told = tell(
        ev.Carried(NURSE, "woods", Rule.GATE),
        LOST_NURSE,
        ev.CameBack(NURSE, "cave"),
        LOST_NURSE,
        WAKING,
        ev.TakenAway(NURSE, "devoured", NOWHERE, 4, Rule.WAKING),
    )["nurse"]
    assert "She was lost in the Woods, and for a while" in told
    assert told.endswith("in Smugglers' Cave, and never found the way back.")


@pytest.mark.parametrize(
    ("spaces", "where"),
    [
        (["woods"] * 2, "in the Woods (twice)"),
        (["woods"] * 3, "in the Woods (3 times)"),
        (["woods", "cave", "woods"], "in the Woods (twice) and in Smugglers' Cave"),
    ],
)
def test_gates_closed_in_one_place_are_each_counted(tell, scene, spaces, where):
    events = [ev.GateClosed("woods", "yuggoth", None, "elder_sign")]
    for space, marker in zip(spaces, scene.state.piles["gates"], strict=False):
        events += (
            ev.GateOpened(space, marker, Rule.GATE),
            ev.GateClosed(space, marker, NURSE, Rule.CLOSING),
        )
    assert tell(*events)["nurse"] == f"There were gates {where}, and she shut them."


def chain(seat, encounter, follow_up, to):
    return ev.EncounterDrawn(seat, "encounters", encounter), ev.FollowUpSet(to, follow_up, 3)


def test_a_chain_is_told_as_seen_through_only_if_it_came_back(tell):
    watch = chain(NURSE, "curio_shop_watch", "curio_shop_hour", to=NURSE)
    book = chain(BOXER, "library_overnight", "library_overdue", to=BOXER)
    told = tell(*watch, *book, ev.FollowUpCame(NURSE, "curio_shop_hour"))
    assert told["nurse"] == "She saw the affair of the drowned man's watch through to its end."
    assert told["boxer"] == "He never learned how the affair of the borrowed book came out."


def test_a_chain_that_comes_back_to_the_town_is_credited_to_the_one_who_began_it(tell):
    eggs = chain(BOXER, "cave_eggs", "cave_hatching", to=None)
    told = tell(*eggs, ev.FollowUpCame(None, "cave_hatching"))
    assert "the eggs in the cave" in told["boxer"]
    assert "eggs" not in told["nurse"]


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(4))
def test_the_accounts_of_a_whole_game_leave_out_nobody_and_no_seal(seed):
    game = open_game("arkham")
    table = game.deal(Setup((Seat(bot="normal"),) * 3, ("dunwich", "innsmouth")), seed)
    bot = game.bots["normal"](seed)
    while table.decision:
        table.choose(bot.decide(table, table.decision.seats[0]))
    events = [record.event for record in table.records if type(record) is Changed]
    state = ArkhamState()
    careers, position = Careers(state), Position(game.rules.box.catalogue, state)
    for event in events:
        careers.note(event)
        event.apply(state)
    arrivals = [event.who for event in events if isinstance(event, ev.InvestigatorArrived)]
    assert [career.who for career in careers.all] == arrivals
    seals = sorted((it.seat, it.space) for it in events if isinstance(it, ev.GateSealed))
    assert sorted((it.seat, gate.space) for it in careers.all for gate in it.sealed) == seals
    for code in BUILT_IN_LANGUAGES:
        for told in Narrator(language(code), position).accounts(careers.all):
            assert not re.search("[{}]|[A-Za-z]" if code == "ru" else "[{}А-я]", told.text)
