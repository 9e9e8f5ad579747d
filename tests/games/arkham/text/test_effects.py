from typing import get_args

import pytest
from pydantic import TypeAdapter

from game.games.arkham.cards.conditions import Holding
from game.games.arkham.cards.effects import Effects
from game.games.arkham.cards.modifiers import Figure
from game.games.arkham.cards.terms import RESOURCES, Region, Status
from game.games.arkham.cards.traits import Moment, TownMoment, TownTraits, Traits
from game.games.arkham.text.effects import Voice
from game.games.arkham.text.names import Names
from game.games.arkham.text.traits import traits
from game.text import language
from game.text.clauses import paragraphs

EFFECTS = TypeAdapter(Effects)


def do(verb, **fields):
    return {"do": verb, **fields}


def each(*effects, who="each", **zone):
    return do("investigators", who=who, then=effects, **zone)


def check(**fields):
    return do("check", skill="will", **fields)


def offer(en, ru, *then, **fields):
    return {"label": {"en": en, "ru": ru}, "then": then, **fields}


CLUE = do("gain", clues=1)
HURT = do("lose", stamina=1)


def printed(scene, code, *effects):
    say = language(code)
    clauses = Voice(Names(say, scene.position)).tell(EFFECTS.validate_python(effects))
    return "\n".join(paragraphs(say, clauses))


@pytest.mark.parametrize(
    ("effect", "english", "russian"),
    [
        (CLUE, "Gain 1 clue.", "Получите 1 улику."),
        (do("gain", clues=2), "Gain 2 clues.", "Получите 2 улики."),
        (do("gain", clues=5), "Gain 5 clues.", "Получите 5 улик."),
        (do("gain", clues=21), "Gain 21 clues.", "Получите 21 улику."),
        (do("lose", sanity=1), "Lose 1 Sanity.", "Потеряйте 1 рассудок."),
        (do("lose", sanity=2), "Lose 2 Sanity.", "Потеряйте 2 рассудка."),
        (do("lose", stamina=5), "Lose 5 Stamina.", "Потеряйте 5 здоровья."),
        (do("draw", deck="spell"), "Draw a spell.", "Возьмите 1 заклинание."),
        (do("draw", deck="spell", keep=2), "Draw 2 spells.", "Возьмите 2 заклинания."),
        (
            do("draw", deck="spell", look=5),
            "Draw 5 spells and keep 1.",
            "Возьмите 5 заклинаний и оставьте себе 1.",
        ),
        (
            do("release", at="woods"),
            "A monster appears in the Woods.",
            "В лесу появляется 1 монстр.",
        ),
        (
            do("release", at="woods", count=2),
            "2 monsters appear in the Woods.",
            "В лесу появляются 2 монстра.",
        ),
        (
            do("release", at="docks", count=5),
            "5 monsters appear at the Docks.",
            "На пристани появляются 5 монстров.",
        ),
        (do("lose", money="half"), "Lose half your money.", "Потеряйте половину денег."),
        (do("doom", amount=-1), "Doom falls by 1.", "Безысходность падает на 1."),
        (
            do("gain", stamina="all", money=2),
            "Recover all Stamina and gain $2.",
            "Восстановите всё здоровье и получите $2.",
        ),
        (
            do("take", card="flivver"),
            "Take the Second-hand Flivver.",
            "Возьмите подержанный «форд».",
        ),
        (
            check(modifier=-2, difficulty=2, success=[CLUE], failure=[HURT]),
            "Make a Will check (−2, 2 successes needed).\nPass: gain 1 clue.\n"
            "Fail: lose 1 Stamina.",
            "Пройдите проверку Воли (−2, нужно 2 успеха).\nУспех: получите 1 улику.\n"
            "Провал: потеряйте 1 здоровье.",
        ),
        (
            do(
                "roll",
                bands=[{"up_to": 1, "then": [HURT]}, {"up_to": 3}, {"up_to": 6, "then": [CLUE]}],
            ),
            "Roll a die.\nOn a 1: lose 1 Stamina.\nOn 4–6: gain 1 clue.",
            "Бросьте кубик.\nЕсли выпало 1, потеряйте 1 здоровье.\n"
            "Если выпало 4–6, получите 1 улику.",
        ),
        (
            each(do("lose", money="half"), do("suffer", fate="delayed"), zone="streets"),
            "Each investigator in the street loses half their money and is delayed.",
            "Каждый сыщик на улице теряет половину денег и задерживается.",
        ),
        (
            each(check(failure=[HURT])),
            "Each investigator makes a Will check. Whoever fails loses 1 Stamina.",
            "Каждый сыщик проходит проверку Воли. Кто не справился, теряет 1 здоровье.",
        ),
        (
            each(check(failure=[HURT]), who="first"),
            "The first player makes a Will check. Fail: that investigator loses 1 Stamina.",
            "Первый игрок проходит проверку Воли. Провал: он теряет 1 здоровье.",
        ),
        (
            each(do("branch", when={"if": "has", "what": "ally"}, then=[CLUE], otherwise=[HURT])),
            "Each investigator who has an ally gains 1 clue. "
            "Each other investigator loses 1 Stamina.",
            "Каждый сыщик, у которого есть союзник, получает 1 улику. "
            "Каждый из остальных сыщиков теряет 1 здоровье.",
        ),
    ],
)
def test_an_effect_reads_as_printed(scene, effect, english, russian):
    assert printed(scene, "en", effect) == english
    assert printed(scene, "ru", effect) == russian


def test_a_check_within_a_check_goes_in_brackets(scene):
    inner = do("check", skill="luck", success=[CLUE], failure=[HURT])
    assert printed(scene, "en", check(success=[inner], failure=[HURT])).splitlines() == [
        "Make a Will check.",
        "Pass: make a Luck check (pass: gain 1 clue; fail: lose 1 Stamina).",
        "Fail: lose 1 Stamina.",
    ]


def test_what_follows_a_check_is_not_taken_for_part_of_its_outcome(scene):
    assert printed(scene, "en", check(success=[CLUE]), HURT).splitlines() == [
        "Make a Will check. Pass: gain 1 clue.",
        "In any case, lose 1 Stamina.",
    ]


def test_each_option_has_a_paragraph_with_its_condition_cost_and_outcomes(scene):
    choice = do(
        "choose",
        options=[
            offer("Pay", "Заплатить", check(success=[CLUE]), cost={"money": 2}),
            offer("Pray", "Молиться", CLUE, when={"if": "status", "status": "cursed"}),
            offer("Leave", "Уйти"),
        ],
    )
    assert printed(scene, "en", choice).splitlines() == [
        "Choose one:",
        "• Pay: spend $2 and make a Will check. Pass: gain 1 clue.",
        "• Pray (if you are cursed): gain 1 clue.",
        "• Leave: nothing happens.",
    ]
    assert printed(scene, "ru", choice).splitlines() == [
        "Выберите одно:",
        "• Заплатить: потратьте $2 и пройдите проверку Воли. Успех: получите 1 улику.",
        "• Молиться (если вы под проклятием): получите 1 улику.",
        "• Уйти: ничего не происходит.",
    ]


def test_your_own_loss_is_not_taken_for_everybodys(scene):
    assert printed(scene, "en", each(CLUE), HURT) == (
        "Each investigator gains 1 clue. Lose 1 Stamina."
    )


def test_banishings_from_two_neighbourhoods_share_a_sentence(scene):
    effects = [do("banish", zone={"district": street}) for street in ("uptown", "rivertown")]
    assert printed(scene, "en", *effects) == (
        "Return all monsters in the Uptown and Rivertown neighbourhoods to the cup."
    )


# What follows is all that a pack may say, though the built-in one does not.

ZONES = [*get_args(Region), {"space": "woods"}, {"district": "uptown"}, {"town": "dunwich"}]
CONDITIONS = [
    *({"if": "at", "zone": zone} for zone in ZONES),
    *({"if": "status", "status": status} for status in get_args(Status)),
    *({"if": "low", "what": what, "at_most": n} for what in RESOURCES for n in (0, 1, 2)),
    *(
        {**condition, "at_least": n}
        for n in (1, 2, 5)
        for condition in (
            *({"if": "has", "what": what} for what in (*RESOURCES, *get_args(Holding))),
            *({"if": "track", "track": track} for track in ("doom", "terror", "gates", "seals")),
            {"if": "monsters", "zone": "town"},
            {"if": "town_track", "town": "innsmouth"},
        )
    ),
    {"if": "martial_law", "town": "innsmouth"},
]
VOCABULARY = [
    *(do("lose", **{what: n}) for what in RESOURCES for n in (1, "die", "half", "all")),
    *(do("change_maximum", vital="sanity", amount=n) for n in (-1, 1)),
    do("gain_moves", amount=2),
    *(do("draw", deck="unique", look=look, tag="tome") for look in (1, 3, "all")),
    do("take", card="stray_dog", otherwise=[CLUE]),
    *(do("shop", deck="common", markup=n, must_buy=must) for n in (-1, 1) for must in (0, 1)),
    *(do("discard", what=what, then=[CLUE], otherwise=[HURT]) for what in get_args(Holding)),
    *(do("become", status=status) for status in get_args(Status)),
    *(do("end_status", status=status) for status in ("blessed", "cursed", "retainer", "member")),
    *(do("suffer", fate=fate) for fate in ("delayed", "arrested", "lost", "devoured")),
    *(do("move", to=to) for to in ("street", "anywhere", "isle")),
    *(do(verb) for verb in ("discard_this", "return_home", "monster", "gate", "terror")),
    do("choose", options=[offer("Cast", "Творить", CLUE, cost={"cast": -1}), offer("Go", "Уйти")]),
    *(do("banish", zone=zone, which="chosen", family="undead", max_toughness=2) for zone in ZONES),
    *(do("close_gate", at=at) for at in ("chosen", "cave")),
    do("release", at="here"),
    *(do("town_track", town="dunwich", amount=n) for n in (-1, 1)),
    *(do("roll", bands=[{"up_to": 2, "then": [HURT]}], swayed=sways) for sways in (False, True)),
    do("branch", when=CONDITIONS[0], otherwise=[HURT]),
    *(do("branch", when=when, then=[CLUE], otherwise=[HURT]) for when in CONDITIONS),
]


@pytest.mark.parametrize("who", [None, "each", "chosen", "first"])
def test_all_that_a_card_can_do_has_words_whoever_it_happens_to(scene, code, proofread, who):
    texts = [
        printed(scene, code, each(effect, who=who, zone="town") if who else effect)
        for effect in VOCABULARY
    ]
    proofread(*(paragraph for text in texts for paragraph in text.splitlines()))


def test_no_two_effects_read_alike(scene, code):
    assert len({printed(scene, code, effect) for effect in VOCABULARY}) == len(VOCABULARY)


@pytest.mark.parametrize("kind", [Traits, TownTraits])
def test_every_modifier_and_moment_has_words_of_its_own(scene, code, proofread, kind):
    modifiers = [
        *(
            {"mod": "adjust", "figure": each, "amount": n}
            for each in get_args(Figure)
            for n in (-1, 2)
        ),
        *({"mod": "never", "fate": each} for each in ("delayed", "arrested", "cursed", "blessed")),
        *({"mod": "forbid", "deed": each} for each in ("sealing", "casting", "trading")),
        *({"mod": "bonus", "to": to, "amount": -1, "against": "alien"} for to in ("will", "evade")),
        *({"mod": "drive", "when": when} for when in CONDITIONS),
    ]
    triggers = [
        {
            "on": moment,
            "when": when,
            "then": [each(CLUE) if moment in get_args(TownMoment) else CLUE],
        }
        for moment in get_args(Moment)
        for when in (None, {"if": "track", "track": "doom", "at_least": 3})
    ]
    cards = [kind(modifiers=[one]) for one in modifiers] + [
        kind(triggers=[one]) for one in triggers
    ]
    texts = [" ".join(traits(Names(language(code), scene.position), card)) for card in cards]
    proofread(*texts)
    assert len(set(texts)) == len(cards)
