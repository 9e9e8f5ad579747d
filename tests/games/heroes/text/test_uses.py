from types import SimpleNamespace

import pytest

from game.games.heroes import events as ev
from game.games.heroes.exchange import MONSTER
from game.games.heroes.text.names import Names
from game.games.heroes.text.uses import use
from game.pack_format.model import CaseForm
from game.text import language

NOMAD, MAIDEN = 0, 1


@pytest.mark.parametrize(
    ("source", "number", "target", "english", "russian"),
    [
        (
            "highwayman",
            1,
            MAIDEN,
            "rerolls the Warrior Maiden's die",
            "перебрасывает кубик Поленицы",
        ),
        ("highwayman", 1, MONSTER, "rerolls the monster's die", "перебрасывает кубик монстра"),
        ("highwayman", 1, NOMAD, "rerolls the die", "перебрасывает свой кубик"),
        (
            "nomad",
            2,
            MAIDEN,
            "takes 2 off the Warrior Maiden's roll",
            "отнимает 2 от броска Поленицы",
        ),
        ("sorcerer", 1, MONSTER, "strikes the Leshy for 1 damage", "бьёт лешего: 1 урон"),
        ("sorcerer", 3, MAIDEN, "drains the Warrior Maiden's Mana", "отнимает Ману у Поленицы"),
        ("huntsman", 1, NOMAD, "leaps out of the fight", "выскакивает из боя"),
    ],
)
def test_a_power_is_told_by_what_it_does(scene, source, number, target, english, russian):
    scene.fight()
    event = ev.PowerUsed(NOMAD, source, number, target)
    told = scene.both(lambda narrator: narrator.line(event).text)
    titles = scene.both(lambda narrator: narrator.power(source, number).title)
    assert told == (
        f"The Baptized Nomad {english} ({titles[0]})",
        f"Крещёный кочевник {russian} ({titles[1]})",
    )


def test_every_ability_is_fit_to_print_on_any_target(scene, code, proofread):
    scene.fight()
    names = Names(language(code), scene.position)
    for hero in scene.position.catalogue.heroes:
        for number in range(1, 5):
            for target in (NOMAD, MAIDEN, MONSTER):
                proofread(use(names, NOMAD, hero, number, target).capitalize())


def test_every_trick_is_fit_to_print_on_any_target(scene, code, proofread):
    scene.fight()
    names = Names(language(code), scene.position)
    for trick in scene.position.catalogue.tricks:
        proofread(*(use(names, NOMAD, trick, 1, who).capitalize() for who in (NOMAD, MAIDEN)))


def test_a_forced_stance_is_named(scene):
    scene.fight()
    told = [
        use(Names(language(code), scene.position), MAIDEN, "oat_kissel", 1, NOMAD)
        for code in ("en", "ru")
    ]
    assert told[0].startswith("changes the Baptized Nomad's stance to Guard")
    assert told[1].startswith("меняет стойку Крещёного кочевника на Защиту")


def test_russian_stays_grammatical_for_cards_that_give_no_cases(scene):
    names, catalogue = Names(language("ru"), scene.position), scene.position.catalogue
    blank = dict.fromkeys(("genitive", "dative"), CaseForm())
    names.catalogue = SimpleNamespace(
        entries=catalogue.entries,
        tricks=catalogue.tricks,
        heroes={"polenitsa": catalogue.heroes["polenitsa"].model_copy(update=blank)},
        items={
            "cart_shaft": catalogue.items["cart_shaft"].model_copy(
                update={"accusative": CaseForm()}
            )
        },
    )
    assert (names.owner(MAIDEN), names.taker(MAIDEN), names.item("cart_shaft")) == (
        "героя «Поленица»",
        "герою «Поленица»",
        "оружие «Оглобля»",
    )


@pytest.mark.parametrize(
    ("card", "russian"),
    [
        ("cart_shaft", "берёт в руки оглоблю"),
        ("grandfathers_mail", "надевает дедову кольчугу"),
        ("painted_spoon", "надевает артефакт «Расписная ложка»"),
    ],
)
def test_a_weapon_is_taken_up_and_armour_is_put_on(scene, card, russian):
    line = scene.narrator("ru").line(ev.ItemEquipped(MAIDEN, card, ()))
    assert line.text == f"Поленица {russian}"
