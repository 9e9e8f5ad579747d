"""Packs that are sound entry by entry, and could not be played."""

from copy import deepcopy
from dataclasses import replace

import pytest
from msgspec import structs

from game.games.arkham.cards.catalogue import open_box
from game.games.arkham.cards.cross_check import cross_check
from game.games.arkham.cards.sections import Cards


@pytest.fixture
def sections():
    return deepcopy(open_box().pack.sections)


def problems(sections, spaces=None):
    box = open_box()
    pack = replace(box.pack, sections=sections)
    found = cross_check(pack, Cards.model_validate(sections), spaces or box.spaces)
    return [f"{each.field}: {each.message}" for each in found]


def keep(sections, section, fits):
    sections[section] = {name: each for name, each in sections[section].items() if fits(each)}


@pytest.mark.parametrize(
    "fits",
    [
        lambda card: card["kind"] == "environment",
        lambda card: card["kind"] != "headline",
        lambda card: card["kind"] != "headline" or "needs" in card,
    ],
    ids=["only Environments", "no Headline", "Headlines only with an option"],
)
def test_a_mythos_deck_that_can_run_dry_is_refused(sections, fits):
    keep(sections, "mythos", fits)
    assert problems(sections) == [
        "mythos: the deck can run dry: it needs a Headline, which never stays in play"
    ]


def test_so_is_a_pack_with_no_strange_gate(sections):
    keep(sections, "gates", lambda marker: marker.get("needs") != "lurker")
    assert problems(sections) == [
        'gates: no marker needs "lurker", so that option would leave none'
    ]


@pytest.mark.parametrize("needs", [None, "bursts", "innsmouth"])
def test_a_card_may_not_name_a_board_that_it_does_not_need(sections, needs):
    sections["mythos"]["omen_bell"] |= {"needs": needs, "gate": "hopyard"}
    assert problems(sections) == [
        "mythos.omen_bell: names 'hopyard', which is in play only with \"dunwich\""
    ]


def test_a_boss_needs_its_guises(sections):
    sections["towns"]["dunwich"]["boss"]["monster"] = "ghoul"
    assert {each.split(":")[0] for each in problems(sections)} == {
        "monsters.ghoul",
        "monsters.dunwich_horror",
    }


def test_a_town_needs_a_depot(sections):
    spaces = [
        structs.replace(each, flags=()) if each.id == "bus_stop" else each
        for each in open_box().spaces
    ]
    assert problems(sections, spaces) == [
        "towns.innsmouth: its map has no depot, so nobody could get there"
    ]


def follow_up(sections, name, leads_to=None, **fields):
    later = {"do": "later", "card": leads_to, "rounds": 1}
    effects = [later if leads_to else {"do": "terror"}]
    words = dict.fromkeys(("name", "story", "omen"), name)
    sections.setdefault("follow_ups", {})[name] = {**words, "effects": effects, **fields}
    return {**later, "card": name}


def test_a_follow_up_that_nothing_leads_to_is_refused(sections):
    later = follow_up(sections, "debt")
    [problem] = problems(sections)
    assert problem.startswith("follow_ups.debt: nothing leads to it")
    sections["encounters"]["bank_error"] |= {"effects": [later], "outcomes": {}}
    assert problems(sections) == []


def test_a_follow_up_that_names_a_town_can_be_set_going_only_from_there(sections):
    later = follow_up(sections, "debt")
    rumble = {"do": "town_track", "town": "dunwich", "amount": 1}
    sections["follow_ups"]["debt"] |= {"needs": "dunwich", "effects": [rumble]}
    sections["encounters"]["hopyard_poles"] |= {"effects": [later], "outcomes": {}}
    assert problems(sections) == []
    sections["encounters"]["bank_error"] |= {"effects": [later], "outcomes": {}}
    assert problems(sections) == [
        "encounters.bank_error: names 'debt', which is in play only with \"dunwich\""
    ]


def test_a_ring_of_follow_ups_is_refused(sections):
    follow_up(sections, "debt", leads_to="interest")
    follow_up(sections, "interest", leads_to="debt")
    [problem] = problems(sections)
    assert "could loop for ever" in problem


def test_the_towns_follow_up_cannot_lead_to_an_investigators(sections):
    follow_up(sections, "debt")
    later = follow_up(sections, "panic", leads_to="debt", town=True)
    sections["encounters"]["bank_error"] |= {"effects": [later], "outcomes": {}}
    [problem] = problems(sections)
    assert "debt needs town = true" in problem


def test_only_an_encounter_sets_a_follow_up_going(sections):
    later = follow_up(sections, "debt")
    sections["encounters"]["bank_error"] |= {"effects": [later], "outcomes": {}}
    sections["places"]["bank"]["services"][0]["then"] = [later]
    assert problems(sections) == ["places.bank: only an encounter can set a follow-up going"]
