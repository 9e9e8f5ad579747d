"""What a card promises is paid, and what is not paid is told beforehand and in the log."""

from collections import Counter

import pytest

from game.engine import Changed, Seat, SeededChance, Setup, Table, fold
from game.games.heroes import events as ev
from game.games.heroes import options as op
from game.games.heroes.bots.appraisal import Appraisal
from game.games.heroes.bots.race import distance_table
from game.games.heroes.bots.sectors import card_worth
from game.games.heroes.cards.catalogue import open_box
from game.games.heroes.position import Position
from game.games.heroes.rules import HeroesRules, campaign
from game.games.heroes.rules.layout import contents
from game.games.heroes.state import HeroesState
from game.games.heroes.text import Narrator
from game.text import language
from tests.games.heroes.plain_cards import do, gain, knack
from tests.games.heroes.staging import LOSE, WIN, Road


def printed(adventure, deck, sets):
    for item in open_box().catalogue.items.values():
        if (item.adventure, item.deck) == (adventure, deck):
            yield item.copies * (1 if item.is_legendary else sets)


def words(road):
    return Narrator(language("en"), road.position)


def log_of(road):
    state = HeroesState()
    narrator, lines = Narrator(language("en"), Position(road.box.catalogue, state)), []
    for record in road.records:
        if isinstance(record, Changed):
            lines.append(narrator.line(record.event))
            fold({"heroes": state}, [record])
    return [line.text for line in lines if line]


def walk_detail(road):
    return words(road).option(op.MoveQuestion(0), op.Walk(0, ("s1", "s2"))).detail


def leave(road, card, copies):
    """Only so many copies stay in its deck."""
    deck = road.box.catalogue.items[card].deck
    while len(road.state.piles[deck]) > copies:
        road.give(card)
        road.emit(ev.ItemDiscarded(0, card, ev.Rule.TRADE))


@pytest.mark.rule("D24")
@pytest.mark.parametrize(
    ("left", "experience", "promise"),
    [
        (2, 2, "2 Loot cards."),
        (1, 3, "2 Loot cards (the deck has only 1: 1 Experience for the rest)."),
        (0, 4, "2 Loot cards (the deck is empty: 2 Experience instead)."),
    ],
)
def test_a_monster_pays_1_experience_for_each_card_that_the_deck_lacks(
    road, left, experience, promise
):
    road.monster(loot=2)
    leave(road, "penny", left)
    assert f"Pays 2 Experience and {promise}" in words(road).face("wolf").rules
    assert (promise in walk_detail(road)) == (left < 2)
    road.go_to("s2", dice=[WIN], draws=["penny"] * left)
    assert (len(road.sheet.inventory), road.sheet.experience) == (left, experience)
    paid = f"The miller gains {2 - left} Experience (the Loot has run out)"
    assert (paid in log_of(road)) == (left < 2)


@pytest.mark.rule("D24")
@pytest.mark.parametrize(("left", "experience"), [(1, 0), (0, 1)])
def test_a_curio_that_cannot_be_drawn_pays_1_experience(road, left, experience):
    road.location(do("draw", deck="curio"))
    leave(road, "pearl", left)
    assert ("1 Experience instead" in walk_detail(road)) == bool(experience)
    road.go_to("s2", draws=["pearl"] * left)
    assert (len(road.sheet.inventory), road.sheet.experience) == (left, experience)


@pytest.mark.rule("D24")
def test_a_plunderers_extra_card_is_foretold_and_paid_too(road):
    road.innate(modifiers=[knack("plunders")])
    road.monster(loot=1)
    leave(road, "penny", 1)
    assert "It owes 2 Loot cards (the deck has only 1" in walk_detail(road)
    road.go_to("s2", dice=[WIN], draws=["penny"])
    assert road.sheet.experience == 3


@pytest.mark.rule("D24")
def test_between_adventures_no_card_speaks_of_an_empty_deck(road):
    road.monster(loot=1)
    road.end_adventure()
    assert not road.state.piles["loot"]
    assert "Pays 2 Experience and 1 Loot card." in words(road).face("wolf").rules


@pytest.mark.rule("D24")
@pytest.mark.parametrize(("seats", "sets"), [(1, 1), (2, 1), (3, 2), (4, 2), (5, 3), (6, 3)])
def test_the_decks_hold_a_set_for_each_two_seats_and_one_of_a_legendary_item(seats, sets):
    road = Road(list(open_box().catalogue.heroes)[:seats], box=open_box(), adventures=["kolobok"])
    kit = seats * road.position.adventure.kit
    assert len(road.state.piles["loot"]) + kit == sum(printed("kolobok", "loot", sets))
    assert len(road.state.piles["curio"]) == sum(printed("kolobok", "curio", sets))
    assert Counter(contents(open_box(), ["koschei"], seats))["sword_kladenets"] == 1


@pytest.mark.rule("D24")
@pytest.mark.parametrize(("cards", "dealt"), [(44, 132), (56, 112), (106, 106)])
def test_a_deck_of_100_cards_grows_no_further(cards, dealt):
    road = Road(seats=6)
    for name in ("groat", "rouble", "altyn", "kopeck")[: 2 if cards < 80 else 4]:
        copies = (cards - 6) // (2 if cards < 80 else 4)
        road.write("items", name, deck="loot", copies=copies)
    assert len(road.state.piles["loot"]) == dealt


@pytest.mark.rule("D24")
def test_a_campaign_that_was_boxed_with_one_set_goes_on_with_it(monkeypatch):
    monkeypatch.setattr(campaign, "contents", lambda box, tales, _: contents(box, tales, 1))
    table = Table(HeroesRules(open_box()), Setup((Seat(),) * 6), SeededChance(1))
    assert len(table.states["heroes"].piles["loot"]) == sum(printed("nightingale", "loot", 1))


@pytest.mark.rule("D24")
def test_a_bot_prices_a_missing_card_as_1_experience(road):
    road.monster("rich", at="s1", loot=6, experience=1)
    road.monster("wise", at="s2", experience=7)
    road.location(do("draw", deck="loot", count=2), card="hoard", at="s3")
    road.location(gain(2), card="school", at="s4")

    def worths():
        me = Appraisal(road.position, distance_table(HeroesRules(road.box), "first"), road.sheet)
        return [card_worth(me, road.sector(at).card, at) for at in ("s1", "s2", "s3", "s4")]

    rich, wise, *_ = worths()
    assert rich != pytest.approx(wise)
    leave(road, "penny", 0)
    rich, wise, hoard, school = worths()
    assert (rich, hoard) == pytest.approx((wise, school))


@pytest.mark.rule("H45")
def test_a_permanent_monster_that_will_not_pay_again_says_so_before_and_after(road):
    road.monster("troll", permanent=True)
    assert "No reward" not in walk_detail(road)
    road.go_to("s2", dice=[WIN])
    assert "The miller defeats the troll" in log_of(road)
    road.emit(ev.SentHome(0, ev.Rule.SETUP))
    title, detail = words(road).option(op.MoveQuestion(0), op.Walk(0, ("s1", "s2")))
    assert title == "troll (no reward)"
    assert "No reward: the miller has had it already." in detail
    road.go_to("s2", dice=[WIN])
    assert road.sheet.experience == 2
    assert "The miller defeats the troll again, and is not paid a second time" in log_of(road)


@pytest.mark.parametrize("is_gone", [False, True])
@pytest.mark.parametrize("gift", [do("take", item="ring"), do("companion", companion="dog")])
def test_a_gift_that_somebody_has_taken_is_said_to_be_gone(pair, gift, is_gone):
    pair.write("items", "ring", copies=1, classes=["cleric"])
    pair.write("companions", "dog")
    pair.location(gift)
    if is_gone:
        pair.give("ring", seat=1)
        pair.companion("dog", seat=1)
    assert ("no longer to be had" in walk_detail(pair)) == is_gone
    pair.go_to("s2")
    assert any("comes too late for" in line for line in log_of(pair)) == is_gone


@pytest.mark.rule("D12")
@pytest.mark.parametrize(
    ("experience", "promise"), [(0, "you would gain none"), (1, "you gain 1 Experience")]
)
def test_a_duel_says_what_it_would_pay_and_when_it_has_paid_nothing(pair, experience, promise):
    pair.place("s2", seat=1)
    pair.have(seat=1, health=1, experience=experience)
    pair.go_to("s2")
    assert promise in words(pair).option(pair.question, op.AttackHero(0, 1)).detail
    pair.choose(op.AttackHero, dice=[WIN])
    unpaid = "The miller wins the duel, but there is no Experience to take"
    assert (pair.sheet.experience, unpaid in log_of(pair)) == (experience, not experience)


@pytest.mark.rule("D12")
def test_a_defender_who_wins_nothing_is_the_one_named(pair):
    pair.place("s2", seat=1)
    pair.have(health=1)
    pair.go_to("s2")
    pair.choose(op.AttackHero, dice=[LOSE])
    assert "The cooper wins the duel, but there is no Experience to take" in log_of(pair)
