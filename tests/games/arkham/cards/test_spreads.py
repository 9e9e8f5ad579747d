"""The counts and spreads that keep the built-in decks, investigators and monsters in balance."""

from collections import Counter
from statistics import median

import pytest

from game.games.arkham.cards.catalogue import open_box
from game.games.arkham.cards.effects import Cost
from game.games.arkham.cards.terms import SKILLS


@pytest.fixture(scope="module")
def catalogue():
    return open_box().catalogue


@pytest.fixture(scope="module")
def cup(catalogue):
    return [
        monster for monster in catalogue.monsters.values() if not (monster.mask or monster.needs)
    ]


def deck(catalogue, name):
    """Without the cards that a town brings."""
    return [card for card in catalogue.cards.values() if card.deck == name and not card.needs]


def copies(entries):
    return sum(entry.copies for entry in entries)


def spread(entries, figure):
    return Counter(figure(entry) for entry in entries for _ in range(entry.copies))


def modifiers(entry, kind):
    return [modifier for modifier in entry.modifiers if modifier.mod == kind]


def actions(card):
    return getattr(card.power, "then", ())


def shape(value):
    """The rules with every number blanked out."""
    if isinstance(value, dict):
        return tuple((key, shape(each)) for key, each in value.items())
    if isinstance(value, tuple):
        return tuple(map(shape, value))
    return None if isinstance(value, int) else value


@pytest.mark.parametrize(
    ("name", "kinds", "cards"),
    [
        ("common", 22, 44),
        ("unique", 24, 39),
        ("spell", 11, 40),
        ("skill", 10, 20),
        ("ally", 11, 11),
    ],
)
def test_each_deck_has_its_size(catalogue, name, kinds, cards):
    assert len(deck(catalogue, name)) == kinds
    assert copies(deck(catalogue, name)) == cards


@pytest.mark.parametrize("name", ["common", "skill"])
def test_common_items_and_skills_come_in_pairs(catalogue, name):
    assert {card.copies for card in deck(catalogue, name)} == {2}


@pytest.mark.parametrize(("name", "least", "most"), [("common", 1, 7), ("unique", 2, 8)])
def test_prices_span_their_range(catalogue, name, least, most):
    prices = [card.price for card in deck(catalogue, name)]
    assert (min(prices), max(prices)) == (least, most)


def test_twelve_kinds_of_common_item_are_weapons(catalogue):
    assert sum(card.has_tag("weapon") for card in deck(catalogue, "common")) == 12


def test_twelve_unique_items_are_weapons_and_all_are_magical(catalogue):
    weapons = [card for card in deck(catalogue, "unique") if card.weapon]
    assert spread(weapons, lambda card: card.weapon.damage) == {"magical": 12}


@pytest.mark.parametrize(
    ("name", "one_handed", "markup"), [("common", (1, 2, 3, 4), 1), ("unique", (3, 4), 2)]
)
def test_a_held_weapon_is_priced_by_its_bonus(catalogue, name, one_handed, markup):
    held = [card for card in deck(catalogue, name) if card.weapon and not card.weapon.cost]
    grips = {(card.weapon.hands, card.weapon.bonus) for card in held}
    assert grips == {(1, bonus) for bonus in one_handed} | {(2, 5), (2, 6)}
    assert {card.price - card.weapon.bonus for card in held} == {markup}


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("common", {(8, 4, Cost(discard=True))}),
        ("unique", {(6, 4, Cost(discard=True)), (9, 6, Cost(discard=True, sanity=1))}),
    ],
)
def test_one_shot_weapons_hit_hard_for_their_price(catalogue, name, expected):
    shots = [card for card in deck(catalogue, name) if card.weapon and card.weapon.cost]
    assert {(card.weapon.bonus, card.price, card.weapon.cost) for card in shots} == expected


def test_small_consumables_cost_a_dollar(catalogue):
    gear = [card for card in deck(catalogue, "common") if not card.weapon]
    assert {card.price for card in gear if card.power and card.power.cost.discard} == {1}


def test_an_extra_die_on_a_check_costs_two_or_three_dollars(catalogue):
    common = deck(catalogue, "common")
    bought = {(bonus.amount, card.price) for card in common for bonus in modifiers(card, "bonus")}
    assert bought == {(1, 2), (1, 3)}


def test_a_lasting_movement_point_costs_two_dollars(catalogue):
    bought = set()
    for card in deck(catalogue, "common"):
        gains = [each for each in modifiers(card, "adjust") if each.figure == "moves"]
        if card.power and not card.power.cost.discard:
            gains += [each for each in actions(card) if each.do == "gain_moves"]
        bought |= {(gain.amount, card.price) for gain in gains}
    assert bought == {(1, 2), (2, 4)}


def test_there_are_four_elder_signs_and_innsmouths_two_stones_at_five_dollars(catalogue):
    signs = {
        name: (card.deck, card.copies, card.price)
        for name, card in catalogue.cards.items()
        if card.power and card.power.use == "seal"
    }
    assert signs == {"elder_sign": ("unique", 4, 5), "island_stone": ("unique", 2, 5)}


def test_ten_tomes_each_take_movement_and_a_lore_check(catalogue):
    tomes = [card for card in deck(catalogue, "unique") if card.tome]
    assert copies(tomes) == 10
    assert {tome.power.cost.moves for tome in tomes} == {1, 2}
    assert {(step.do, step.skill) for tome in tomes for step in actions(tome)} == {
        ("check", "lore")
    }


def test_a_stronger_attack_spell_is_harder_dearer_and_rarer(catalogue):
    attacks = [(card.weapon, card.copies) for card in deck(catalogue, "spell") if card.weapon]
    assert sorted(
        (weapon.bonus, weapon.cost.cast, weapon.cost.sanity, weapon.hands, count)
        for weapon, count in attacks
    ) == [(3, 0, 0, 1, 6), (6, -1, 1, 1, 5), (9, -2, 2, 2, 4)]


def test_most_other_spells_are_cast_at_minus_one_for_one_sanity(catalogue):
    charms = [card for card in deck(catalogue, "spell") if not card.weapon]
    costs = spread(charms, lambda card: (card.power.cost.cast, card.power.cost.sanity))
    assert costs[-1, 1] > copies(charms) / 2


def test_four_spells_lead_home_from_an_other_world(catalogue):
    spells = deck(catalogue, "spell")
    assert copies(card for card in spells if "return_home" in [e.do for e in actions(card)]) == 4


def test_six_skills_add_a_die_and_another_for_each_clue(catalogue):
    trained = [
        [(bonus.to, bonus.amount) for bonus in modifiers(card, "bonus")]
        + [die.to for die in modifiers(card, "clue_die")]
        for card in deck(catalogue, "skill")
        if not card.power
    ]
    assert sorted(trained) == [[(skill, 1), skill] for skill in sorted(SKILLS)]


def test_four_skills_give_a_reroll_each_turn(catalogue):
    powers = [card.power for card in deck(catalogue, "skill") if card.power]
    assert [(power.dice, power.cost) for power in powers] == [("reroll", Cost(exhaust=True))] * 4


def test_an_ally_brings_two_dice_or_a_higher_maximum_and_one_perk(catalogue):
    for ally in deck(catalogue, "ally"):
        dice = [bonus.amount for bonus in modifiers(ally, "bonus") if bonus.to in SKILLS]
        maxima = [maximum.amount for maximum in modifiers(ally, "maximum")]
        assert (dice, maxima) in [([2], []), ([1, 1], []), ([], [1])], ally.name.en
        traits = len(ally.modifiers) + len(ally.triggers) + bool(ally.power)
        assert traits - len(dice) - len(maxima) == 1, ally.name.en


def test_the_investigators_are_built_to_one_budget(catalogue):
    assert len(catalogue.investigators) == 24
    for name, each in catalogue.investigators.items():
        assert each.sanity + each.stamina == 10, name
        assert 3 <= each.sanity <= 7, name
        assert max(each.skills.values()) <= 3, name
        assert sum(each.skills.values()) in (6, 7), name
        assert each.clues <= 4, name
        assert 4 <= len(each.fixed) + sum(each.random.values()) <= 6, name


def test_focus_is_mostly_two(catalogue):
    focus = Counter(each.focus for each in catalogue.investigators.values())
    assert set(focus) == {1, 2, 3}
    assert focus[2] > focus[1] + focus[3]


def test_purses_run_from_nothing_to_ten_dollars_around_seven(catalogue):
    purses = [each.money for each in catalogue.investigators.values()]
    assert (min(purses), median(purses), max(purses)) == (0, 7, 10)


def test_each_investigator_has_one_ability(catalogue):
    for name, each in catalogue.investigators.items():
        assert sum(map(bool, (each.modifiers, each.triggers, each.power))) == 1, name


def test_any_team_can_be_dealt_its_fixed_possessions(catalogue):
    wanted = Counter(card for each in catalogue.investigators.values() for card in each.fixed)
    assert [card for card, count in wanted.items() if count > catalogue.cards[card].copies] == []


def test_the_doom_tracks_run_from_ten_to_fourteen(catalogue):
    tracks = sorted(each.doom for each in catalogue.ancient_ones.values())
    assert tracks == [10, 11, 11, 11, 11, 11, 12, 12, 12, 13, 13, 14]


def test_only_the_slowest_ancient_one_wins_by_waking(catalogue):
    assert [each.doom for each in catalogue.ancient_ones.values() if not each.attack] == [14]


def test_ancient_ones_are_rated_minus_three_to_minus_six_but_for_one_that_varies(catalogue):
    fighters = [each for each in catalogue.ancient_ones.values() if each.attack]
    assert sum(each.rating_per is not None for each in fighters) == 1
    assert {each.rating for each in fighters if not each.rating_per} == {-3, -4, -5, -6}
    assert {each.attack.modifier for each in fighters} == {1}


def test_each_ancient_one_has_worshippers_in_the_cup_and_a_standing_power(catalogue, cup):
    for name, each in catalogue.ancient_ones.items():
        boosts = modifiers(each, "monsters") + modifiers(each, "grant")
        assert {boost.family for boost in boosts} & {monster.family for monster in cup}, name
        assert each.triggers or len(each.modifiers) > len(boosts), name


def takes_for_good(effects):
    """Whichever way it goes, it takes something that no Upkeep can heal."""
    return any(
        (effect.do == "change_maximum" and effect.amount < 0)
        or (effect.do == "suffer" and effect.fate == "devoured")
        or (effect.do == "discard" and takes_for_good(effect.otherwise))
        or (effect.do == "branch" and all(map(takes_for_good, effect.branches())))
        for effect in effects
    )


def test_no_healing_can_outlast_an_ancient_ones_attack(catalogue):
    attacks = {name: each.attack for name, each in catalogue.ancient_ones.items() if each.attack}
    assert [name for name, attack in attacks.items() if not takes_for_good(attack.failure)] == []


def test_the_cup_holds_fifty_five_monsters_of_twenty_four_kinds(cup):
    assert (copies(cup), len(cup)) == (55, 24)


def test_five_endless_masks_serve_one_ancient_one(catalogue):
    masks = [monster for monster in catalogue.monsters.values() if monster.mask]
    assert spread(masks, lambda mask: "endless" in mask.abilities) == {True: 5}
    assert {mask.toughness for mask in masks} == {1, 2, 3, 4}
    assert sum(each.masks for each in catalogue.ancient_ones.values()) == 1


CUP_SPREADS = {
    "toughness": (lambda m: m.toughness, {1: 30, 2: 12, 3: 13}),
    "awareness": (lambda m: m.awareness, {1: 5, 0: 5, -1: 12, -2: 18, -3: 15}),
    "horror rating": (
        lambda m: m.horror and m.horror.rating,
        {None: 13, 1: 1, 0: 7, -1: 20, -2: 10, -3: 4},
    ),
    "horror damage": (lambda m: m.horror and m.horror.damage, {None: 13, 1: 16, 2: 17, 3: 5, 4: 4}),
    "combat rating": (lambda m: m.combat.rating, {1: 9, 0: 8, -1: 13, -2: 11, -3: 14}),
    "combat damage": (
        lambda m: "special" if m.on_hit else m.combat.damage,
        {1: 19, 2: 16, 3: 13, 4: 3, "special": 4},
    ),
    "movement": (
        lambda m: "unique" if m.movement in ("stalking", "lurking") else m.movement,
        {"normal": 28, "flying": 11, "stationary": 8, "fast": 4, "unique": 4},
    ),
    "symbol": (
        lambda m: m.symbol,
        {"crescent": 16, "circle": 11, "hexagon": 9, "diamond": 4, "slash": 4}
        | {"square": 4, "plus": 3, "star": 2, "triangle": 2},
    ),
}


@pytest.mark.parametrize("stat", CUP_SPREADS)
def test_the_cup_has_its_spread_of(cup, stat):
    figure, expected = CUP_SPREADS[stat]
    assert spread(cup, figure) == expected


def test_the_cup_has_its_spread_of_abilities(cup):
    assert Counter(ability for m in cup for ability in m.abilities * m.copies) == {
        "physical_immunity": 9,
        "physical_resistance": 8,
        "magical_immunity": 3,
        "magical_resistance": 3,
        "ambush": 5,
    }
    assert copies(m for m in cup if m.nightmarish) == 7
    assert copies(m for m in cup if m.overwhelming) == 4


def test_no_two_cards_or_abilities_differ_only_in_their_numbers(catalogue):
    holders = {**catalogue.cards, **catalogue.investigators}
    seen = {}
    for name, each in holders.items():
        fields = {"modifiers", "triggers", "power", "weapon", "safe"}
        rules = shape(each.model_dump(include=fields, exclude_defaults=True))
        assert seen.setdefault(rules, name) == name


def test_an_emblem_is_used_once_in_a_deck(catalogue):
    uses = Counter((card.deck, card.emblem) for card in catalogue.cards.values())
    monsters = [monster for monster in catalogue.monsters.values() if not monster.guises]
    uses.update(("cup", monster.emblem) for monster in monsters)
    assert [use for use, count in uses.items() if count > 1] == []


@pytest.mark.parametrize("language", ["en", "ru"])
@pytest.mark.parametrize(
    ("section", "room"),
    [("cards", 110), ("monsters", 110), ("investigators", 260), ("ancient_ones", 260)],
)
def test_names_and_stories_fit_their_cards(catalogue, section, room, language):
    for name, entry in getattr(catalogue, section).items():
        assert len(entry.name(language)) <= 22, name
        assert len(entry.story(language)) <= room, name
