"""Encounters tell how they turned out, and some come back."""

import pytest
from pydantic import ValidationError

from game.engine import Changed, SeededChance, Table
from game.games.arkham import events as ev
from game.games.arkham.bots.values.effects import EncounterValues
from game.games.arkham.options import Accept, HaveEncounter
from game.games.arkham.text import Narrator
from game.text import Language
from tests.games.arkham.plain_cards import do, write
from tests.games.arkham.staging import HIT, MISS

CHECK = do("check", skill="luck", modifier=-2, success=[do("gain", money=1)])
ROLL = do("roll", bands=[{"up_to": 2}, {"up_to": 4}])
CHOICE = do("choose", options=[{"id": "go", "label": "Go"}, {"id": "stay", "label": "Stay"}])


def meet(town, effects, *outcomes, dice=()):
    lines = {name: f"Told of {name}." for name in outcomes}
    town.write("encounters", "tale", location="library", effects=effects, outcomes=lines)
    town.begin("encounters", dice=dice, draws=["tale"])


def reached(town):
    return [event.outcome for event in town.events(ev.OutcomeReached)]


@pytest.mark.parametrize(
    ("effects", "dice", "outcomes"),
    [
        ([do("gain", money=1)], [], ["always"]),
        ([CHECK], [HIT], ["pass"]),
        ([CHECK], [MISS], ["fail"]),
        ([CHECK, CHECK], [MISS, HIT], ["fail", "pass2"]),
        ([ROLL], [3], ["up_to_4"]),
        ([ROLL], [5], ["up_to_6"]),
        ([do("branch", when={"if": "has", "what": "money"})], [], ["otherwise"]),
        ([do("discard", what="item", otherwise=[CHECK])], [HIT], ["otherwise", "otherwise-pass"]),
    ],
)
def test_each_branch_that_is_taken_is_told(town, effects, dice, outcomes):
    meet(town, effects, *outcomes, dice=dice)
    assert reached(town) == outcomes


def test_a_branch_without_a_line_is_not_told(town):
    meet(town, [CHECK], "pass", dice=[MISS])
    assert reached(town) == []


def test_an_offers_line_is_in_the_log(town):
    meet(town, [CHOICE], "go", "stay")
    town.choose(Accept, "stay")
    [event] = town.events(ev.OutcomeReached)
    assert Narrator(Language("en"), town.position).line(event).text == "Told of stay."


def test_a_line_comes_before_the_blow_that_fells_him(town):
    meet(town, [{**CHECK, "failure": [do("lose", stamina="all")]}], "fail", dice=[MISS])
    assert reached(town) == ["fail"]
    assert town.sheet.space == "hospital"


def test_a_line_for_no_outcome_is_refused_with_the_right_names():
    with pytest.raises(ValidationError, match="no outcome 'won', only pass, fail"):
        write("encounters", "tale", location="library", effects=[CHECK], outcomes={"won": "Yes."})


def test_a_step_that_was_saved_before_its_card_had_lines_replays_as_it_was(town):
    effects = [CHECK, CHOICE]
    town.write("encounters", "tale", location="library", effects=effects)
    old = town.table("encounters", dice=[HIT], draws=["tale"])
    town.write("encounters", "tale", location="library", effects=effects, outcomes={"pass": "Yes."})
    new = town.table("encounters", dice=[HIT], draws=["tale"])
    assert Changed("arkham", ev.OutcomeReached(0, "tale", "pass")) in new.records
    assert not old.decision.allows(HaveEncounter(0))
    for records in (old.records, new.records):
        assert Table(new.rules, new.setup, SeededChance(0), records).records == records


def set_going(town, *effects, rounds=1, **fields):
    town.write("follow_ups", "debt", omen="It is coming.", effects=effects, **fields)
    town.encounter(do("later", card="debt", rounds=rounds))


def end_round(town, round):
    town.emit(ev.RoundBegan(round, 0))
    town.mythos()


def test_a_follow_up_comes_to_the_same_investigator_when_it_is_due_and_only_once(pair):
    set_going(pair, do("gain", money=3), rounds=2, outcomes={"always": "Paid."})
    pair.place("woods")
    purses = []
    for round in (1, 2, 3, 4):
        end_round(pair, round)
        purses.append([sheet.money for sheet in pair.sheets])
        assert reached(pair) == (["always"] if round == 3 else [])
    assert purses == [[0, 0], [0, 0], [3, 0], [3, 0]]


def test_a_follow_up_waits_while_he_is_away(town):
    set_going(town, do("gain", money=3))
    town.place(town.position.first_area("leng"))
    end_round(town, 2)
    assert town.sheet.money == 0
    town.place("woods")
    end_round(town, 3)
    assert town.sheet.money == 3


def test_a_follow_up_is_dropped_if_he_is_devoured_but_the_towns_is_not(pair):
    set_going(pair, do("gain", money=3))
    pair.write("follow_ups", "panic", omen="Soon.", effects=[do("terror")], town=True)
    pair.encounter(do("later", card="panic", rounds=1))
    pair.take_away("devoured")
    end_round(pair, 2)
    assert (pair.state.follow_ups, pair.state.terror, pair.sheet.money) == ((), 1, 0)


def test_a_follow_up_that_is_on_its_way_is_not_doubled(town):
    set_going(town, do("gain", money=3))
    town.encounter(do("later", card="debt", rounds=3))
    assert [(each.card, each.due) for each in town.state.follow_ups] == [("debt", 2)]


def test_its_card_shows_the_omen_and_the_rules_while_it_is_on_its_way(town):
    set_going(town, do("gain", money=3), rounds=2)
    face = Narrator(Language("en"), town.position).face("debt")
    assert (face.story, face.rules) == ("It is coming.", ("Gain $3.",))
    assert face.kind.endswith("in 2 rounds")


def test_the_towns_follow_up_cannot_happen_to_an_investigator():
    with pytest.raises(ValidationError, match="needs somebody to happen to"):
        write("follow_ups", "debt", omen="Soon.", effects=[do("gain", money=1)], town=True)


def test_bots_count_a_follow_up_at_a_little_under_its_worth(town):
    town.write("follow_ups", "debt", omen="Soon.", effects=[do("lose", clues=2)])
    card = write("encounters", "it", location="woods", effects=[do("later", card="debt", rounds=2)])
    assert -2 < EncounterValues(town.box.catalogue).worth(card.effects) < -1.5
