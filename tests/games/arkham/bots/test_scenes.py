"""Bots of every level can play every built-in encounter and follow-up."""

import pytest

from game.ai.bots import RandomBot
from game.engine import Changed
from game.games.arkham import events as ev
from game.games.arkham.bots import EasyBot, HardBot, NormalBot
from game.games.arkham.bots.values.effects import EncounterValues
from game.games.arkham.cards.catalogue import open_box
from game.games.arkham.options import HaveEncounter
from tests.games.arkham.staging import Town

BOX = open_box()
CATALOGUE = BOX.catalogue
SCENES = CATALOGUE.encounters | CATALOGUE.world_encounters | CATALOGUE.follow_ups


def staged(name, seed=0):
    """Return a table at which the Nurse is about to meet this card."""
    town = Town(seats=("nurse", "boxer"), options=("dunwich", "innsmouth"), box=BOX)
    town.have(money=6, clues=2)
    if card := CATALOGUE.follow_ups.get(name):
        town.emit(ev.FollowUpSet(None if card.town else 0, name, due=1))
        return town.table("mythos", seed=seed)
    if card := CATALOGUE.encounters.get(name):
        town.place(card.location)
        town.make(*(["member"] if card.members else []))
        return town.table("encounters", draws=[name], seed=seed)
    world = next(it for it, met in CATALOGUE.encounters_in.items() if name in met)
    town.open_gate(world, at="woods")
    town.place(town.position.first_area(world))
    return town.table("other_worlds", draws=[name], seed=seed)


def outcomes_reached(table, name):
    events = (record.event for record in table.records if type(record) is Changed)
    return [it.outcome for it in events if isinstance(it, ev.OutcomeReached) and it.card == name]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("seed", "level"), list(enumerate([RandomBot, EasyBot, NormalBot, HardBot]))
)
def test_a_bot_plays_every_scene_through_to_one_of_its_lines(seed, level):
    bot, untold = level(seed), []
    for name in SCENES:
        table = staged(name, seed)
        if HaveEncounter(0) in table.decision.options and not outcomes_reached(table, name):
            table.choose(HaveEncounter(0))
        while table.decision and table.decision.question.topic != "upkeep":
            if table.states["arkham"].round > 1:
                break
            table.choose(bot.decide(table, table.decision.seats[0]))
        if not outcomes_reached(table, name):
            untold.append(name)
    assert untold == []


def test_a_bot_does_not_count_on_being_where_a_follow_up_would_spare_him():
    [fork] = CATALOGUE.follow_ups["witch_house_grudge"].effects
    values = EncounterValues(CATALOGUE)
    spared, caught = values.worth(fork.then), values.worth(fork.otherwise)
    assert caught < values.worth((fork,)) < caught + (spared - caught) / 4
