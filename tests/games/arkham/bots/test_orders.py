"""Bots under orders, around claims, and what they say of their plans, odds and needs."""

from dataclasses import replace

import pytest

from game.engine import Changed, Seat, Setup
from game.games import open_game
from game.games.arkham import events as ev
from game.games.arkham import questions as qs
from game.games.arkham.aims import Aim
from game.games.arkham.bots import EasyBot, HardBot, NormalBot
from game.games.arkham.bots.intentions import appraise, intend
from game.games.arkham.bots.needs import Need, needs_of
from game.games.arkham.bots.opinions import Opinions
from game.games.arkham.cards.catalogue import open_box
from game.games.arkham.options import Close, Fight, Pass, SpendClue, Walk
from game.games.arkham.position import Position
from tests.games.arkham.lives import at, with_a_story
from tests.games.arkham.staging import MISS, Town
from tools import measure_orders

LEVELS = pytest.mark.parametrize("level", [EasyBot, NormalBot, HardBot])


@pytest.fixture
def team():
    """The Boxer, a bot, is in the Library. The Nurse, a person, is at the Train Station."""
    return Town(seats=("boxer", "nurse"), box=open_box())


def obey(town, aim, level, phase="upkeep"):
    """Play until the first seat's order ends. The person stands still. Returns the last event."""
    town.emit(ev.OrderGiven(0, 1, aim, 1))
    table, bot = town.table(phase, seed=3), level(0)
    table.setup = replace(table.setup, seats=(Seat(bot="normal"), Seat()))
    state = table.states["arkham"]
    while state.orders:
        seat = table.decision.seats[0]
        is_idle = seat == 1 and Pass(1) in table.decision.options
        table.choose(Pass(1) if is_idle else bot.decide(table, seat))
    events = (each.event for each in table.records if isinstance(each, Changed))
    return state, next(each.why for each in events if isinstance(each, ev.OrderEnded))


def plan_of(position, seat, people=(), level="normal"):
    work = intend(appraise(position, people, level, seat), shifts_sliders=level != "easy")
    while True:
        try:
            next(work)
        except StopIteration as done:
            return done.value


@pytest.mark.rule("A2")
@LEVELS
def test_he_brings_the_elder_sign_although_he_could_use_it(team, level):
    team.give("elder_sign", "elder_sign")
    team.open_gate("yuggoth", at="science_building")
    state, why = obey(team, Aim("bring", name="elder_sign"), level)
    assert (why, state.sheets[1].cards.count("elder_sign")) == ("done", 1)


@pytest.mark.rule("A2")
@LEVELS
def test_he_buys_and_heals_where_he_is_sent(team, level):
    team.have(money=9)
    assert obey(team, Aim("buy", "magic_shop"), level)[1] == "done"
    hurt = Town(seats=("boxer", "nurse"), box=open_box())
    hurt.have(money=2, stamina=3)
    state, why = obey(hurt, Aim("heal", "hospital", name="stamina"), level)
    assert (why, state.sheets[0].money) == ("done", 0)


@pytest.mark.rule("A2")
@LEVELS
def test_he_shifts_his_sliders_to_get_there(team, level):
    state, why = obey(team, Aim("go", "curio_shop"), level)
    assert why == "done"
    assert state.sheets[0].sliders[0] > 0


@pytest.mark.rule("A2")
@LEVELS
@pytest.mark.parametrize("is_ordered", [True, False])
def test_he_fights_a_hopeless_fight_only_when_told_to(pair, advise, level, is_ordered):
    dhole = pair.monster("dhole", at="library", toughness=3, combat={"rating": -3, "damage": 4})
    if is_ordered:
        pair.emit(ev.OrderGiven(0, 1, Aim("hunt", monster=dhole, name="dhole"), 1))
    pair.begin("movement")
    pair.choose(Pass)
    assert (advise(pair, [1], level(0)).option == Fight(0, dhole)) == is_ordered


@pytest.mark.rule("A2")
@LEVELS
@pytest.mark.parametrize(("kind", "spends"), [("close", True), ("seal", False)])
def test_his_last_five_clues_serve_the_order(pair, advise, level, kind, spends):
    pair.explore("yuggoth", at="woods")
    pair.have(clues=5 if kind == "seal" else 2)
    pair.emit(ev.OrderGiven(0, 1, Aim(kind, "woods"), 1))
    pair.begin("encounters")
    pair.choose(Close, "lore", dice=[MISS])
    assert (advise(pair, [1], level(0)).option == SpendClue(0)) == spends


@pytest.mark.rule("A2")
@LEVELS
def test_told_to_seal_without_the_clues_he_gathers_them_first(pair, advise, level):
    pair.open_gate("yuggoth", at="science_building")
    pair.have(clues=3)
    pair.drop_clues(2, at="administration")
    pair.emit(ev.OrderGiven(0, 1, Aim("seal", "science_building"), 1))
    assert advise(pair, [1], level(0)).option.space == "administration"


@LEVELS
@pytest.mark.parametrize(
    ("said", "closes"),
    [
        (ev.RoundBegan(1, 0), True),
        pytest.param(ev.OrderGiven(0, 1, Aim("hold"), 1), False, marks=pytest.mark.rule("A2")),
        pytest.param(ev.ClaimMade(1, Aim("close", "woods")), False, marks=pytest.mark.rule("A3")),
    ],
)
def test_he_leaves_an_explored_gate_open_when_asked(pair, advise, level, said, closes):
    pair.explore("yuggoth", at="woods")
    pair.emit(said)
    pair.begin("encounters")
    assert isinstance(advise(pair, [1], level(0)).option, Close) == closes


@pytest.mark.rule("A3")
@LEVELS
@pytest.mark.parametrize("kind", ["close", "gather", "hunt", "clear"])
def test_he_leaves_what_is_claimed_and_would_have_taken_it(pair, advise, level, kind):
    space, aim = "science_building", Aim(kind, "science_building")
    if kind == "close":
        pair.open_gate("yuggoth", at=space)
        pair.have(clues=5)
    elif kind == "gather":
        pair.drop_clues(3, at=space)
    else:
        space = "university"
        number = pair.monster("zoog", at=space, combat={"rating": 3, "damage": 1})
        aim = Aim("clear", space) if kind == "clear" else Aim("hunt", monster=number, name="zoog")

    def goes_there():
        return getattr(advise(pair, [1], level(0)).option, "space", None) == space

    assert goes_there()
    pair.emit(ev.ClaimMade(1, aim))
    assert not goes_there()


@pytest.mark.rule("A1")
def test_the_plan_in_sight_is_the_move_that_he_then_makes():
    game = open_game("arkham")
    table, bot = game.deal(Setup((Seat(bot="normal"),) * 3), 7), game.bots["normal"](7)
    state, kept = table.states["arkham"], []
    while state.round < 7 and not state.waking:
        seat, question = table.decision.seats[0], table.decision.question
        option = bot.decide(table, seat)
        is_fresh = isinstance(getattr(table.records[-1], "event", None), ev.MovesChanged)
        if isinstance(question, qs.Move) and is_fresh and isinstance(option, Walk):
            plan = plan_of(Position(game.rules.box.catalogue, state), seat)
            kept.append(plan.stop == option.space)
        table.choose(option)
    assert len(kept) >= 8
    assert sum(kept) >= 0.9 * len(kept)


@pytest.mark.rule("A1")
def test_a_plan_names_its_goal_beyond_the_first_stop(pair):
    pair.place("hospital")
    pair.drop_clues(4, at="roadhouse")
    plan = plan_of(pair.position, 0, people=(1,))
    assert (plan.motive, plan.way[0], plan.way[-1]) == ("clues", "hospital", "roadhouse")
    assert plan.stop in plan.way[1:-1]


@pytest.mark.rule("A2")
def test_his_opinion_follows_the_odds_and_names_what_worries_him(pair):
    weak = pair.monster("zoog", at="university", combat={"rating": 3, "damage": 1})
    dire = pair.monster("dhole", at="cave", toughness=3, combat={"rating": -3, "damage": 4})
    pair.explore("yuggoth", at="science_building")
    pair.place("yuggoth_1", seat=1)
    opinions = Opinions(appraise(pair.position, (1,), "normal", 0), pair.sheets[1])
    easy = opinions.of(Aim("hunt", monster=weak, name="zoog"))
    assert (easy.chance > 0.9, easy.rounds, easy.worries) == (True, 1, ("leaves_gate",))
    assert opinions.of(Aim("hunt", monster=dire, name="dhole")).chance < 0.05
    assert opinions.of(Aim("close", "science_building")).worries == ("strands",)


def opinion_of(town, aim):
    return Opinions(appraise(town.position, (1,), "normal", 0), town.sheets[1]).of(aim)


@pytest.mark.rule("A2")
@pytest.mark.parametrize(
    ("due", "goal", "warns"), [(2, "woods", True), (9, "woods", False), (2, "diner", False)]
)
def test_he_warns_of_an_order_that_will_cost_him_his_story(due, goal, warns):
    town = with_a_story(at("diner"), at("diner"), seats=2, due=due)
    town.begin("movement")
    assert ("story" in opinion_of(town, Aim("go", goal)).worries) == warns


@pytest.mark.rule("A2")
@LEVELS
@pytest.mark.parametrize(("stamina", "end"), [(7, "done"), (6, "no_money")])
def test_he_works_against_a_rumor_for_as_long_as_he_can_stand_it(level, stamina, end):
    town = Town(seats=2)
    town.rumor(rounds=5, task={"at": "university", "cost": {"stamina": 3}, "needed": 2})
    town.emit(ev.MaximumChanged(0, "stamina", 3, "whisper"))
    town.have(stamina=stamina)
    state, why = obey(town, Aim("quell", "university", name="whisper"), level)
    assert (why, state.rumor and state.rumor.progress) == (end, None if end == "done" else 1)


@pytest.mark.parametrize(
    ("rounds", "money", "chance"), [(2, 4, 1), (1, 4, 0), (2, 3, 0)], ids=["can", "late", "poor"]
)
def test_he_says_whether_he_can_stop_a_rumor_alone(pair, rounds, money, chance):
    pair.rumor(rounds=rounds, task={"at": "university", "cost": {"money": 2}, "needed": 2})
    pair.have(money=money)
    pair.begin("movement")
    thought = opinion_of(pair, Aim("quell", "university", name="whisper"))
    assert (thought.chance, thought.worries) == (chance, () if chance else ("needs_help",))


@pytest.mark.rule("A1")
def test_his_plan_is_the_gate_that_he_is_about_to_close(pair):
    pair.explore("yuggoth", at="woods")
    pair.drop_clues(4, at="hospital")
    pair.have(clues=0)
    pair.begin("movement", seat=1)
    plan = plan_of(pair.position, 0, people=(1,))
    assert (plan.motive, plan.way) == ("gate", ("woods",))


@LEVELS
@pytest.mark.parametrize(("aim", "rides"), [(Aim("go", "diner"), True), (Aim("wait"), False)])
def test_a_patrons_ride_serves_his_order(team, level, aim, rides):
    team.deal_level("motorman_dunphy")
    team.place("woods")
    team.drop_clues(5, at="roadhouse")
    state, why = obey(team, aim, level)
    assert (why, state.sheets[0].space) == ("done", "diner" if rides else "woods")


@pytest.mark.rule("A3")
@pytest.mark.parametrize(
    "said", [ev.ClaimMade(1, Aim("close", "woods")), ev.OrderGiven(0, 1, Aim("seal", "woods"), 1)]
)
def test_no_patron_is_asked_to_close_a_gate_that_is_spoken_for(team, said):
    def worth():
        return appraise(team.position, (1,), "normal", 0).board.closing_by_card("woods")

    team.open_gates("woods", "isle")
    assert worth() > 0
    team.emit(said)
    assert worth() < 0


def needs(town):
    return list(needs_of(appraise(town.position, (1,), "normal", 0), town.sheets[1]))


def test_he_asks_for_his_only_way_home_to_be_left_open(pair):
    pair.place("yuggoth_1")
    pair.explore("yuggoth", at="woods", seat=1)
    assert needs(pair) == [Need("way_home", 0, "woods")]
    pair.open_gate("yuggoth", at="cave")
    assert needs(pair) == []


def test_he_asks_for_the_doctors_fee_only_of_one_who_is_there_and_can_spare_it(pair):
    pair.have(stamina=1)
    pair.have(seat=1, money=6)
    assert needs(pair) == []
    pair.place("library", seat=1)
    assert needs(pair) == [Need("doctor", 0)]
    pair.have(seat=1, money=2)
    assert needs(pair) == []


@pytest.mark.rule("A2")
@pytest.mark.parametrize(("seed", "dealt"), list(enumerate(measure_orders.TABLES)))
def test_every_order_given_at_random_is_done_or_ended_with_a_reason(seed, dealt):
    table = measure_orders.play(seed, *dealt)
    fates = list(measure_orders.fates(table))
    assert table.outcome
    assert sum(each.why == "done" for each in fates) >= 3
    assert [each for each in fates if each.why == "open" or each.rounds > 10] == []
