"""The forecast of the next Mythos card, against every draw played out on a real table."""

from collections import defaultdict

import pytest

from game.ai import RandomBot
from game.engine import Changed, Checkpoint, Seat, SeededChance, Setup, Table
from game.games.arkham import events as ev
from game.games.arkham import questions as qs
from game.games.arkham.cards.catalogue import open_box
from game.games.arkham.game import arkham
from game.games.arkham.mythos_forecast import MythosForecast, forecast_mythos, next_cards
from game.games.arkham.position import Position
from game.games.arkham.rules.table import STATE
from tests.games.arkham.scripted import OneStep
from tests.games.arkham.staging import Town, arkhams_own

NEGLIGIBLE = 1e-5
"""A reshuffle may follow a reshuffle for ever, so draws less likely than this are not followed."""
AT_THE_GATE = {
    ev.GateOpened: "opens",
    ev.MonstersSurged: "surges",
    ev.SealHeld: "holds",
    ev.SealBurst: "bursts",
}


class Undecided(Exception):
    pass


class Draws(SeededChance):
    """The Mythos cards come up as listed, by their places among the candidates."""

    def __init__(self, places):
        super().__init__(0)
        self.places = list(places)

    def pick(self, stream, number, outcomes):
        if stream != "mythos":
            return super().pick(stream, number, outcomes)
        if not self.places:
            raise Undecided(len(outcomes))
        return outcomes[self.places.pop(0)]


def every_phase(box, setup, records, places=(), chance=1.0):
    """Yield each draw's chance, and its events for each way of picking a monster's prey."""
    try:
        yield chance, list(every_prey(box, setup, records, places))
    except Undecided as undecided:
        (count,) = undecided.args
        for place in range(count if chance > NEGLIGIBLE else 0):
            yield from every_phase(box, setup, records, (*places, place), chance / count)


def every_prey(box, setup, records, places, picks=()):
    table, left = Table(OneStep(box), setup, Draws(places), records), list(picks)
    while decision := table.decision:
        if not isinstance(decision.question, qs.Prey):
            table.choose(decision.options[0])
        elif left:
            table.choose(decision.options[left.pop(0)])
        else:
            for pick in range(len(decision.options)):
                yield from every_prey(box, setup, records, places, (*picks, pick))
            return
    yield [each.event for each in table.records[len(records) :] if isinstance(each, Changed)]


def counted_out(box, setup, records, state):
    omens, steps = defaultdict(float), defaultdict(float)
    records = [*records, Changed(STATE, ev.TurnBegan("mythos", state.first)), Checkpoint()]
    for chance, runs in every_phase(box, setup, records):
        card = [each.card for each in runs[0] if isinstance(each, ev.MythosDrawn)][-1]
        if gate := box.catalogue.mythos[card].gate:
            omens[gate, outcome_of(runs[0])] += chance
        for step in {step for events in runs for step in last_steps(events, state).items()}:
            steps[step] += chance
    return omens, steps


def outcome_of(events):
    """A gate that wakes the Ancient One lets no monster out."""
    kinds = [type(each) for each in events]
    first = next((AT_THE_GATE[kind] for kind in kinds if kind in AT_THE_GATE), None)
    if first in ("surges", "holds") or ev.MonsterAppeared in kinds:
        return first
    assert ev.AncientOneWoke in kinds
    return "wakes"


def last_steps(events, state):
    moves = (each for each in events if isinstance(each, ev.MonsterMoved))
    return {each.monster: each.space for each in moves if each.monster in state.monsters}


def assert_the_forecast_is_right(box, setup, records, state):
    before = state.copy()
    forecast = forecast_mythos(Position(box.catalogue, state))
    omens, steps = counted_out(box, setup, records, state)
    assert {(it.space, it.outcome): it.chance for it in forecast.omens} == pytest.approx(
        omens, abs=1e-4
    )
    assert {(it.monster, it.space): it.chance for it in forecast.steps} == pytest.approx(
        steps, abs=1e-4
    )
    assert state == before
    return forecast


def checked(town):
    return assert_the_forecast_is_right(town.box, town.setup, town.records, town.state)


@pytest.fixture
def real():
    box = open_box()
    return Town(seats=arkhams_own(box)[:2], options=("bursts",), box=box)


def mover(town, movement):
    monsters = town.box.catalogue.monsters
    return next(kind for kind in town.state.piles["cup"] if monsters[kind].movement == movement)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("seats", "options", "seed"),
    [(4, (), 1), (2, ("bursts",), 2), (3, ("dunwich", "innsmouth", "bursts"), 3), (6, (), 4)],
)
def test_in_the_middle_of_a_game_it_equals_every_draw_played_out(seats, options, seed):
    table, bot = arkham().deal(Setup((Seat(),) * seats, options), seed), RandomBot(seed)
    while (table.states[STATE].round, table.states[STATE].phase) != (4, "movement"):
        table.choose(bot.decide(table, table.decision.seats[0]))
    end = max(n for n, each in enumerate(table.records) if isinstance(each, Checkpoint))
    table.go_back(end + 1)
    records, state = table.records[: end + 1], table.bookmark().snapshot.states[STATE]
    assert assert_the_forecast_is_right(open_box(), table.setup, records, state).steps


def test_a_seal_holds_or_bursts_and_an_open_gate_surges(real):
    burst = next(
        it.gate
        for it in map(real.box.catalogue.mythos.get, real.state.piles["mythos"])
        if it.bursts
    )
    real.seal(burst)
    real.open_gates(other := "woods" if burst != "woods" else "graveyard")
    omens = checked(real).omens
    assert {it.outcome for it in omens if it.space == burst} == {"holds", "bursts"}
    assert {it.outcome for it in omens if it.space == other} == {"surges"}


def test_a_gate_that_would_fill_the_doom_track_is_said_to_wake_the_ancient_one(real):
    real.doom(real.state.doom_track - 1)
    assert {it.outcome for it in checked(real).omens} == {"wakes"}


def test_a_flier_may_swoop_on_either_of_two_who_sneak_alike(real):
    real.place("uptown", 0)
    real.place("downtown", 1)
    gap = real.position.skill(real.sheets[1], "sneak") - real.position.skill(real.sheet, "sneak")
    if gap:
        real.give("boots", modifiers=[{"mod": "bonus", "to": "sneak", "amount": gap}])
    real.monster(mover(real, "flying"), "sky")
    assert {it.space for it in checked(real).steps} == {"uptown", "downtown"}


def test_a_monster_beside_an_investigator_moves_only_if_a_gate_takes_him(real):
    kind = mover(real, "normal")
    cards = map(real.box.catalogue.mythos.get, real.state.piles["mythos"])
    space = next(
        it.gate
        for it in cards
        if it.gate and it.arrow_for(real.box.catalogue.monsters[kind].symbol)
    )
    real.place(space)
    real.monster(kind, space)
    forecast = checked(real)
    (step,), (omen,) = forecast.steps, (it for it in forecast.omens if it.space == space)
    assert 0 < step.chance <= omen.chance


@pytest.mark.parametrize("left", [0, 1, 3])
def test_near_the_end_of_the_deck_it_allows_for_the_reshuffle(real, left):
    cards, bag = real.box.catalogue.mythos, real.state.piles["mythos"].bag
    for card in sorted(bag, key=lambda it: cards[it].kind != "reshuffle")[left:]:
        real.emit(ev.MythosDrawn(card))
    real.monster(mover(real, "fast"), "uptown")
    assert checked(real).steps
    assert sum(next_cards(real.position).values()) == pytest.approx(1)


def test_once_the_ancient_one_is_awake_there_is_nothing_to_forecast(real):
    real.wake()
    assert forecast_mythos(real.position) == MythosForecast()
