"""What is worn and wielded, and when it may be changed."""

import pytest

from game.games.heroes.exchange import MONSTER
from game.games.heroes.options import AttackHero, Equip, Pass, RollDie, Unequip, Use
from tests.games.heroes.plain_cards import do, gain

KINDS = {
    "sword": {"type": "weapon", "bonuses": {"attack": 1}},
    "club": {"type": "weapon", "bonuses": {"attack": 2, "shot": -1}},
    "bow": {"type": "weapon", "bonuses": {"shot": 1}},
    "sling": {"type": "weapon", "bonuses": {"shot": 2}},
    "spear": {"type": "weapon", "bonuses": {"attack": 1, "shot": 1}},
    "mail": {"type": "armour", "bonuses": {"attack": 1}},
    "coat": {"type": "armour"},
    "ring": {},
    "comb": {},
    "mirror": {},
    "crown": {"type": "legendary", "bonuses": {"attack": 1}},
    "orb": {"type": "legendary"},
}
LESSON = do("invoke", then=[gain(1)])


def changing(rule, worn, card, *ways):
    return pytest.param(worn.split(), card, [tuple(way.split()) for way in ways], marks=rule)


@pytest.mark.parametrize(
    ("worn", "card", "ways"),
    [
        changing(pytest.mark.rule("H36"), "sword", "bow", ""),
        changing(pytest.mark.rule("H36"), "sword bow", "club", "sword"),
        changing(pytest.mark.rule("H36"), "sword bow", "sling", "bow"),
        changing(pytest.mark.rule("H36"), "sword bow", "spear", "sword bow"),
        changing(pytest.mark.rule("H36"), "spear", "sword", "spear"),
        changing(pytest.mark.rule("H36"), "spear", "bow", "spear"),
        changing(pytest.mark.rule("H37"), "sword ring crown", "mail", ""),
        changing(pytest.mark.rule("H37"), "mail", "coat", "mail"),
        changing(pytest.mark.rule("H38"), "ring", "ring", ""),
        changing(pytest.mark.rule("H38"), "ring comb", "mirror", "ring", "comb"),
        changing(pytest.mark.rule("H38"), "ring comb", "ring", "comb"),
        changing(pytest.mark.rule("H40"), "sword ring comb", "crown", ""),
        changing(pytest.mark.rule("H40"), "crown", "orb", "crown"),
    ],
)
def test_an_item_takes_its_slot_and_what_was_there_goes_to_the_inventory(road, worn, card, ways):
    for each in worn:
        road.wear(each, **KINDS[each])
    road.give(card, **KINDS[card])
    road.begin()
    assert [change.replaces for change in road.options(Equip)] == ways
    road.choose(Equip, card, ways[-1])
    assert road.sheet.inventory == ways[-1]
    assert sorted(road.sheet.equipped + ways[-1]) == sorted([*worn, card])


@pytest.mark.rule("H32")
def test_the_inventory_has_no_limit_during_an_adventure(road):
    road.give(*["ring"] * 12, copies=12)
    road.meet(do("draw", deck="loot", count=6))
    assert (len(road.sheet.inventory), road.decision) == (18, None)


@pytest.mark.rule("H34")
@pytest.mark.rule("D8")
def test_an_item_that_names_classes_is_for_them_alone(road):
    road.give("staff", classes=["mage", "cleric"])
    road.give("shield", classes=["mage", "warrior"])
    road.give("ring")
    road.begin()
    assert (road.values(Equip), road.why_not(Equip, "staff")) == (["shield", "ring"], "class")


@pytest.mark.rule("H35")
def test_a_one_off_effect_paid_by_discarding_ignores_the_class(road):
    road.give("scroll", classes=["mage"], power={"feat": LESSON, "discard": True})
    road.give("wand", classes=["mage"], power={"feat": LESSON})
    road.begin()
    assert road.values(Use) == ["scroll"]
    road.use(0, source="scroll")
    assert (road.sheet.inventory, road.sheet.experience) == (("wand",), 1)


@pytest.mark.rule("H34")
def test_any_other_power_of_an_item_works_while_it_is_equipped_and_once_for_each_copy(road):
    road.give("wand", "wand", power={"feat": LESSON, "mana": 1})
    road.begin()
    assert road.options(Use) == []
    for _ in range(2):
        road.choose(Equip)
        road.use(0, source="wand")
        assert road.why_not(Use, "wand") == "uses"
    assert (road.sheet.experience, road.mana()) == (2, 1)


@pytest.mark.rule("H35")
def test_discarding_a_worn_item_for_its_power_never_fells_him(road):
    road.wear("amulet", bonuses={"health": 2, "mana": 2}, power={"feat": LESSON, "discard": True})
    road.give("penny")
    road.have(health=1, mana=1)
    road.begin()
    road.use(0, source="amulet")
    assert (road.sheet.equipped, road.health(), road.mana()) == ((), 1, 0)


@pytest.mark.rule("H35")
def test_of_two_copies_the_one_that_is_not_worn_is_discarded(road):
    road.wear("amulet", power={"feat": LESSON, "discard": True})
    road.give("amulet")
    road.begin()
    road.use(0, source="amulet")
    assert (road.sheet.equipped, road.sheet.inventory) == (("amulet",), ())


@pytest.mark.rule("H40")
@pytest.mark.parametrize(
    ("item", "replaces"),
    [
        ({"type": "weapon", "bonuses": {"attack": 2}, "legendary": True}, ("crown", "club")),
        ({"type": "weapon", "bonuses": {"attack": 2}}, ("club",)),
        ({"type": "armour", "legendary": True}, ("crown",)),
        ({"type": "legendary", "bonuses": {"attack": 2}}, ("crown",)),
    ],
)
def test_a_legendary_item_takes_the_legendary_slot_and_that_of_its_type(road, item, replaces):
    road.wear("crown")
    road.wear("club", type="weapon", bonuses={"attack": 1})
    road.give("find", **item)
    road.begin()
    assert road.options(Equip) == [Equip(0, "find", replaces)]


@pytest.mark.rule("H40")
@pytest.mark.parametrize(
    ("legendary", "ways"), [(True, [("ring",)]), (False, [("ring",), ("bead",)])]
)
def test_a_legendary_artifact_is_one_of_his_two_artifacts(road, legendary, ways):
    road.wear("ring", legendary=True)
    road.wear("bead")
    road.give("find", legendary=legendary)
    road.begin()
    assert [way.replaces for way in road.options(Equip)] == ways


@pytest.mark.rule("H39")
def test_potions_work_from_the_inventory_once_each_and_on_anyones_turn(pair):
    for _ in range(2):
        pair.potion(do("strike", amount=1), seat=1)
    pair.monster(health=3)
    pair.go_to("s2")
    pair.use(MONSTER, by=1, source="draught")
    pair.use(MONSTER, by=1, source="draught")
    assert (pair.sheets[1].inventory, pair.sector().wounds, pair.topic) == ((), 2, "fight")


@pytest.mark.rule("H39")
def test_a_potion_is_not_equipped_nor_offered_where_it_would_do_nothing(road):
    road.potion(do("heal", amount=2))
    road.begin()
    assert (road.why_not(Equip, "draught"), road.options(Use)) == ("not_equipment", [])


@pytest.mark.rule("H2")
def test_an_onlooker_changes_his_equipment_while_the_active_hero_decides(pair):
    pair.give("ring", seat=1)
    pair.give("penny")
    pair.monster()
    pair.begin()
    assert (pair.decision.seats, pair.decision.asides) == ((0,), (Equip(1, "ring"),))
    pair.choose(Equip(1, "ring"))
    assert (pair.topic, pair.sheets[1].equipped) == ("start", ("ring",))
    pair.choose(RollDie, dice=[2])
    pair.walk("s2")
    pair.choose(Unequip(1, "ring"))
    assert (pair.topic, pair.sheets[1].equipped) == ("fight", ())


@pytest.mark.rule("H2")
def test_a_hero_who_has_been_attacked_changes_nothing_until_the_fight_is_over(trio):
    for seat in range(3):
        trio.give("ring", seat=seat)
    trio.place("s2", seat=1)
    trio.go_to("s2")
    assert (trio.decision.asides, trio.options(Pass)) == (
        (Equip(1, "ring"), Equip(2, "ring")),
        [Pass(0)],
    )
    trio.choose(AttackHero)
    assert (trio.decision.asides, trio.options(Equip)) == ((Equip(2, "ring"),), [])
