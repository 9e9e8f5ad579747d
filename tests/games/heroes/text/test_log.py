import pytest
from msgspec.structs import fields

from game.games.heroes import events as ev
from game.games.heroes.events import HeroesEvent, Rule
from game.games.heroes.exchange import MONSTER, Side
from game.games.heroes.text import Line
from game.games.heroes.text.log import BOOKKEEPING

TOLD_ONLY_WITH = {
    ev.Hexed: {"cause": Rule.HOWL},
    ev.MonsterRallied: {"amount": 2},
    ev.StanceTaken: {"is_fought_out": True},
    ev.TradeWentOn: {"lap": 1},
}


def told(scene, event):
    return scene.both(lambda narrator: narrator.line(event).text)


@pytest.mark.parametrize("kind", HeroesEvent.kinds.values(), ids=HeroesEvent.kinds)
def test_every_kind_of_event_has_a_line_unless_it_is_bookkeeping(scene_of, code, proofread, kind):
    scene = scene_of("koschei" if kind is ev.LockOpened else "kolobok")
    scene.fight()
    scene.nomad.wounds = 1
    clash = scene.begin("clash", "leshy", Side(0, die=2, blow=1), Side(MONSTER, die=5, blow=1))
    if kind is ev.FightEnded:  # only a duel that pays nothing has a line for its end
        scene.apply(ev.FightBegan(0, 1, scene.space, ""))
    cards = {
        ev.CompanionHealthChanged: "old_raven",
        ev.BoonGained: "following_wind",
        ev.LockOpened: "duck",
        ev.TalentTaken: min(scene.position.catalogue.talents),
        ev.TidingsCame: "leshy",
        ev.TrickGained: min(scene.position.catalogue.tricks),
        ev.TrickLost: min(scene.position.catalogue.tricks),
        ev.MonsterSlain: "leshy",
        ev.TrophyEscaped: "lean_wolf",
        ev.TrophySpent: "lean_wolf",
    }
    values = {
        "seat": 0,
        "card": cards.get(kind, "cart_shaft"),
        "cause": "bog",
        "source": "nomad",
        "adventure": "kolobok",
        "exchange": clash.with_dice((6, 5)),
        "amount": -1,
        "item": None,
        "replaced": (),
        "offered": "cart_shaft",
        "wanted": "boathook",
        "mark": "grab",
        "number": 1,
        **TOLD_ONLY_WITH.get(kind, {}),
    }
    needed = [each.name for each in fields(kind) if each.required or each.name in values]
    line = scene.narrator(code).line(kind(**{name: values.get(name, 1) for name in needed}))
    if kind in BOOKKEEPING:
        assert line is None
    else:
        proofread(line.text)


@pytest.mark.parametrize(
    ("event", "english", "russian", "tone"),
    [
        (ev.TurnBegan(1), "The Warrior Maiden's turn", "Ходит Поленица", "heading"),
        (
            ev.HealthChanged(0, -2, "bog"),
            "The Baptized Nomad loses 2 Health (Bog)",
            "Крещёный кочевник теряет 2 Здоровья (Топь)",
            "bad",
        ),
        (
            ev.ExperienceChanged(1, 2, Rule.DUEL),
            "The Warrior Maiden gains 2 Experience (the duel)",
            "Поленица получает 2 Опыта (поединок)",
            "good",
        ),
        (
            ev.ItemGained(1, "cart_shaft", "loot", "leshy"),
            "The Warrior Maiden gains the Cart Shaft (Leshy)",
            "Поленица получает оглоблю (Леший)",
            "good",
        ),
        (
            ev.FightBegan(0, 1, "", ""),
            "The Baptized Nomad attacks the Warrior Maiden",
            "Крещёный кочевник нападает на Поленицу",
            "plain",
        ),
        (
            ev.MonsterSlain(1, "", "kikimora", "taken"),
            "The Warrior Maiden defeats the Kikimora and takes a Trophy",
            "Поленица побеждает кикимору и забирает трофей",
            "good",
        ),
        (
            ev.LevelGained(0, 2, 10),
            "The Baptized Nomad reaches level 2 and learns “Lasso”",
            "Крещёный кочевник выходит на 2-й уровень: теперь есть «Аркан»",
            "good",
        ),
    ],
)
def test_a_line_says_what_happened_and_why(scene, event, english, russian, tone):
    assert scene.both(lambda narrator: narrator.line(event)) == (
        Line(english, tone, event.seat),
        Line(russian, tone, event.seat),
    )


def test_a_round_of_a_fight_is_one_line_with_both_dice(scene):
    scene.fight()
    nomad = Side(0, (("nomad", 1),), die=2, blow=1)
    scene.begin("clash", "leshy", nomad, Side(MONSTER, (("leshy", -1),), die=6, blow=2))
    assert told(scene, ev.ExchangeEnded()) == (
        "Baptized Nomad 2+1, Leshy 6−1: the Baptized Nomad takes 2 damage",
        "Крещёный кочевник 2+1, Леший 6−1: Крещёный кочевник получает 2 урона",
    )
    scene.apply(ev.ExchangeEnded())
    assert scene.narrator("en").line(ev.HealthChanged(0, -2, "leshy")) is None


def test_a_round_that_a_leap_undoes_has_no_line(scene):
    scene.fight()
    scene.begin("clash", "leshy", Side(0, die=1), Side(MONSTER, die=6, blow=1))
    assert scene.narrator("en").line(ev.ExchangeEnded(stands=False)) is None


def test_a_lock_is_told_as_a_lock_and_not_as_any_trial(scene):
    difficulty = scene.position.catalogue.milestones["locked_house"].difficulty
    scene.begin("trial", "locked_house", Side(1, (("", 3),), die=6), difficulty=difficulty)
    assert told(scene, ev.ExchangeEnded()) == (
        f"The Warrior Maiden opens the lock (6+3 against {difficulty}; Locked House)",
        f"Поленица открывает замок (6+3 против {difficulty}; Запертый дом)",
    )


def test_what_a_hero_causes_goes_by_the_ability_or_the_trait_that_did_it(scene):
    line = scene.narrator("en").line
    scene.apply(ev.PowerUsed(2, "sorcerer", 3, 0))
    cost = scene.position.catalogue.heroes["sorcerer"].abilities[2].mana
    assert line(ev.ManaChanged(2, -cost, "sorcerer")) is None
    assert line(ev.ManaChanged(0, -cost, "sorcerer")).text.endswith(" (Learned Dispute)")
    assert line(ev.ManaChanged(2, 1, "sorcerer")).text.endswith(" (A Useful Specimen)")


def test_a_theft_is_told_of_the_thief(scene):
    assert scene.narrator("ru").line(ev.ItemPassed(1, 0, "cart_shaft", "boathook")) == Line(
        "Крещёный кочевник крадёт у Поленицы оглоблю", "plain", 0
    )


@pytest.mark.parametrize(
    ("event", "english", "russian"),
    [
        (
            ev.PowerUsed(0, "priest", 1, 1),
            "The Baptized Nomad heals the Warrior Maiden (Heal)",
            "Крещёный кочевник лечит Поленицу (Исцеление)",
        ),
        (
            ev.ItemPassed(0, 1, "drowning_mans_straw", ev.Rule.TRADE),
            "The Baptized Nomad gives a Straw to the Warrior Maiden",
            "Крещёный кочевник дарит Поленице соломинку",
        ),
        (
            ev.FightBegan(0, MONSTER, "", "nightingale_robber"),
            "The Baptized Nomad takes on Nightingale the Robber",
            "Крещёный кочевник вызывает на бой Соловья-разбойника",
        ),
        (
            ev.ItemUnequipped(0, "sleeping_draught"),
            "The Baptized Nomad puts away the Sleeping Draught",
            "Крещёный кочевник убирает сонное зелье в инвентарь",
        ),
        (
            ev.CompanionHealthChanged(0, "old_raven", -2),
            "The Old Raven steps in and takes 2 damage",
            "Старый ворон принимает на себя 2 урона",
        ),
    ],
)
def test_a_name_has_the_article_or_the_case_that_it_needs(scene, event, english, russian):
    assert told(scene, event) == (english, russian)


def test_a_change_of_equipment_does_not_read_as_a_swap_with_a_rival(scene):
    assert told(scene, ev.ItemEquipped(1, "cart_shaft", ("boathook",))) == (
        "The Warrior Maiden takes up the Cart Shaft and puts away the Boathook",
        "Поленица берёт в руки оглоблю, а багор убирает",
    )
