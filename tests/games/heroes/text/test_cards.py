from typing import get_args

import pytest
from pydantic import TypeAdapter

from game.games.heroes.cards import terms
from game.games.heroes.cards.catalogue import open_box
from game.games.heroes.cards.conditions import HasAtLeast, IsSo
from game.games.heroes.cards.effects import Effects
from game.games.heroes.cards.moves import MoveName
from game.games.heroes.cards.powers import Power, Sleight
from game.games.heroes.cards.traits import Knack, Moment, Traits
from game.games.heroes.events import Rule
from game.games.heroes.exchange import Stage
from game.games.heroes.position import Position
from game.games.heroes.rules.campaign import OPTIONS
from game.games.heroes.state import HeroesState
from game.games.heroes.text import Narrator
from game.games.heroes.text.effects import EffectWriter
from game.games.heroes.text.names import Names
from game.games.heroes.text.powers import power_text
from game.games.heroes.text.term_texts import TERMS
from game.games.heroes.text.traits import traits
from game.text import language
from game.text.clauses import paragraphs

EFFECTS = TypeAdapter(Effects)


def blank():
    return Position(open_box().catalogue, HeroesState())


def names(code):
    return Names(language(code), blank())


def do(verb, **fields):
    return {"do": verb, **fields}


def printed(code, *effects):
    return paragraphs(
        language(code), EffectWriter(names(code)).tell(EFFECTS.validate_python(effects))
    )


def choices(model, field):
    flat = (get_args(each) or (each,) for each in get_args(model.model_fields[field].annotation))
    return [word for words in flat for word in words]


HURT = do("lose_health", amount=2)
WISER = do("experience", amount=1)
SLOW = do("dawdle")


@pytest.mark.parametrize(
    ("effects", "english", "russian"),
    [
        (
            [HURT, do("mana", amount=-1)],
            ["Lose 2 Health and 1 Mana."],
            ["Потеряйте 2 Здоровья и 1 Ману."],
        ),
        (
            [do("draw", deck="loot", count=5), do("draw", deck="curio"), WISER],
            ["Draw 5 Loot cards and 1 Curio, then gain 1 Experience."],
            ["Возьмите 5 карт Добычи и 1 Диковину, затем получите 1 Опыт."],
        ),
        (
            [do("glory", amount=2), do("trick", amount=1), do("trick", amount=-2)],
            ["Gain 2 Glory, draw 1 Trick and lose 2 random Tricks."],
            ["Получите 2 Славы, возьмите 1 Каверзу и потеряйте 2 случайные Каверзы."],
        ),
        (
            [do("scout", count=1), do("move", steps=-2)],
            ["Turn up the next face-down Milestone and go back 2 sectors."],
            ["Откройте ближайшую закрытую Веху впереди и вернитесь на 2 сектора назад."],
        ),
        (
            [
                do(
                    "trial",
                    stat="speed",
                    difficulty=5,
                    success=[do("move", steps=3)],
                    failure=[HURT],
                )
            ],
            [
                "Face a Speed trial (difficulty 5).",
                "Pass: go forward up to 3 sectors.",
                "Fail: lose 2 Health.",
            ],
            [
                "Пройдите проверку Скорости (сложность 5).",
                "Успех: пройдите вперёд до 3 секторов.",
                "Провал: потеряйте 2 Здоровья.",
            ],
        ),
        (
            [do("roll", bands=[{"up_to": 5}, {"up_to": 6, "then": [do("go_home")]}])],
            ["Roll a die. On a 6: go straight to Start."],
            ["Бросьте кубик. Если выпало 6, сразу вернитесь на Старт."],
        ),
        (
            [do("discard", item="potion", otherwise=[HURT])],
            ["Discard one potion (if you have none, lose 2 Health)."],
            ["Сбросьте одно зелье (если сбросить нечего, потеряйте 2 Здоровья)."],
        ),
        (
            [do("rivals", who="each", then=[HURT, WISER])],
            ["Each rival loses 2 Health and gains 1 Experience."],
            ["Каждый соперник теряет 2 Здоровья и получает 1 Опыт."],
        ),
        (
            [do("branch", when={"if": "leading"}, then=[HURT, WISER], otherwise=[WISER])],
            ["If you are the strongest hero, lose 2 Health.", "In any case, gain 1 Experience."],
            [
                "Если вы сильнейший из героев, потеряйте 2 Здоровья.",
                "В любом случае получите 1 Опыт.",
            ],
        ),
    ],
)
def test_effects_read_as_a_printed_card(effects, english, russian):
    assert (printed("en", *effects), printed("ru", *effects)) == (english, russian)


@pytest.mark.parametrize(
    ("power", "english", "russian"),
    [
        (
            {"feat": do("strike", amount=1), "mana": 1, "uses": 2},
            "1 Mana, twice a turn: deal 1 damage in any fight, or at a distance.",
            "За 1 Ману, дважды за ход: нанесите 1 урон в любом бою или издали.",
        ),
        (
            {"feat": do("hex", amount=-2), "discard": True, "health": 1, "selfish": True},
            "Spend 1 Health and discard this card: your foe has −2 Attack until the fight ends.",
            "Потратьте 1 Здоровье и сбросьте эту карту: "
            "ваш противник получает −2 к Атаке до конца боя.",
        ),
        (
            {"feat": do("invoke", then=[WISER]), "uses": 3, "selfish": True},
            "3 times a turn: gain 1 Experience.",
            "3 раза за ход: получите 1 Опыт.",
        ),
        (
            {"feat": do("invoke", then=[SLOW]), "then": [WISER]},
            "Once a turn: a rival of your choice moves only 1 sector next turn. "
            "Then gain 1 Experience.",
            "Раз за ход: выбранный вами соперник в следующий ход идёт только на 1 сектор. "
            "Затем получите 1 Опыт.",
        ),
        (
            {"feat": do("invoke", then=[do("rivals", who="each", then=[WISER])])},
            "Once a turn: choose a hero; every other hero gains 1 Experience.",
            "Раз за ход: выберите героя; каждый из остальных получает 1 Опыт.",
        ),
        (
            {"feat": do("force", stance="guard"), "fee": True},
            "Once a turn: after a roll in a fight, change any hero's stance to Guard.",
            "Раз за ход: после броска в бою смените стойку любого героя на Защиту.",
        ),
        (
            {"feat": do("reroll"), "mana": 2, "fee": True},
            "2 Mana, once a turn: reroll any hero's or monster's die. No Mana if a rival pays.",
            "За 2 Маны, раз за ход: перебросьте кубик любого героя или монстра. "
            "Если платит соперник — без Маны.",
        ),
    ],
)
def test_a_power_gives_its_cost_its_uses_and_its_effect(power, english, russian):
    power = Power.model_validate(power)
    assert (power_text(names("en"), power), power_text(names("ru"), power)) == (english, russian)


def test_every_feat_reads_differently_when_it_is_selfish(code, proofread):
    feats = [do(verb, amount=2) for verb in ("strike", "boost", "shield", "heal")]
    feats += [do(verb, amount=n) for verb in ("nudge", "hex", "mana") for n in (2, -2)]
    feats += [do("force", stance=stance) for stance in terms.STANCES]
    feats += [do("invoke", then=then) for then in ([WISER], [SLOW], [WISER, SLOW])]
    feats += [do(verb) for verb in choices(Sleight, "do")]
    texts = [
        power_text(names(code), Power.model_validate({"feat": feat, "selfish": selfish}))
        for feat in feats
        for selfish in (False, True)
    ]
    proofread(*texts)
    assert len(set(texts)) == len(texts)


def test_every_condition_has_its_own_words_for_you_and_for_a_rival(code, proofread):
    conditions = [{"if": test} for test in choices(IsSo, "test")]
    conditions += [{"if": "class", "of": ["mage", "cleric"]}, {"if": "has", "what": "companion"}]
    conditions += [
        {"if": "has", "what": what, "at_least": n}
        for what in set(choices(HasAtLeast, "what")) - {"companion"}
        for n in (1, 2)
    ]
    branches = [do("branch", when=when, then=[SLOW]) for when in conditions]
    branches += [do("rivals", who="chosen", then=[each]) for each in branches]
    texts = [text for each in branches for text in printed(code, each)]
    proofread(*texts)
    assert len(set(texts)) == len(branches)


def test_every_trait_has_its_own_words(code, proofread):
    modifiers = [{"mod": "knack", "knack": knack} for knack in get_args(Knack)]
    modifiers += [{"mod": "at_home", "terrain": each} for each in get_args(terms.Terrain)]
    modifiers += [
        {"mod": "bonus", "to": "damage", "amount": -1, "against": foe, "when": {"if": "wounded"}}
        for foe in (*get_args(terms.Creature), "hero")
    ]
    modifiers += [
        {"mod": "bonus", "to": "attack", "amount": 1, "stance": each} for each in terms.STANCES
    ]
    triggers = [{"on": moment, "then": [WISER]} for moment in get_args(Moment)]
    texts = traits(
        names(code), Traits.model_validate({"modifiers": modifiers, "triggers": triggers})
    )
    proofread(*texts)
    assert len(set(texts)) == len(modifiers) + len(triggers)


def test_every_entry_has_a_face_before_any_game_is_dealt(code, proofread):
    narrator = Narrator(language(code), blank())
    for id in open_box().catalogue.entries:
        face = narrator.face(id)
        assert face.rules or face.figures, id
        proofread(face.title, face.kind, *face.rules)


def test_a_heros_face_numbers_his_four_abilities(scene):
    face = scene.narrator("en").face("nomad")
    assert (face.title, face.kind) == ("Baptized Nomad", "Warrior")
    abilities = zip(face.headings[-4:], face.rules[-4:], strict=True)
    for number, (heading, text) in enumerate(abilities, start=1):
        assert heading.text == f"{scene.narrator('en').power('nomad', number).title}."
        assert heading.level.value == str(number)
        assert text.startswith(heading.text)
    assert [cost.text for cost in face.headings[-1].costs] == ["Mana 2"]
    assert "Mana" not in face.rules[-1]


def test_a_heros_figures_are_those_of_his_level(scene):
    sheet = scene.state.sheets[0]
    innate = scene.position.catalogue.heroes[sheet.who].bonuses["health"]
    sheet.level = 3
    level, health, *_ = scene.narrator("en").face(sheet.who).figures
    assert (level.text, health.text) == ("Level 3", f"Health {innate + 3}")


def test_the_cards_that_a_goal_names_say_so(scene):
    face = scene.narrator("en").face
    assert "Beat it to win the adventure." in face("nightingale_robber").rules
    assert face("firebird_cage").rules[0] == "Reach or pass Start with this to win the adventure."
    assert face("egg").rules[-1] == (
        "Open it to win the adventure. "
        "First these must be open: the Iron Chest, the Hare and the Duck."
    )


def test_the_quarrys_face_shows_the_difficulty_as_it_now_stands(scene_of):
    scene = scene_of("kolobok")
    scene.state.misses = 3
    now = scene.position.goal.difficulty - 3
    assert f"(difficulty {now})" in scene.narrator("en").quarry_face().rules[0]


def test_every_word_of_the_rules_has_a_name_and_an_explanation(code, proofread):
    kinds = terms.Stat, terms.HeroClass, terms.ItemType, terms.ItemDeck, terms.Creature
    words = {
        word
        for kind in (*kinds, terms.Terrain, terms.Omen, terms.Stance, MoveName, Stage)
        for word in get_args(kind)
    }
    assert words | set(OPTIONS) <= set(TERMS)
    narrator = Narrator(language(code), blank())
    proofread(*map(narrator.term, TERMS), *map(narrator.explain, TERMS))
    proofread(*(narrator.name(id) for name, id in vars(Rule).items() if name.isupper()))


def test_an_unknown_id_is_named_in_the_error(scene):
    for ask in (scene.narrator("en").name, scene.narrator("en").face):
        with pytest.raises(KeyError, match="balalaika"):
            ask("balalaika")


def test_a_trophy_is_not_called_by_the_russian_word_for_loot(scene):
    rules = scene.narrator("ru").face("kikimora").rules
    assert any(rule.startswith("Трофей: победитель забирает эту карту себе") for rule in rules)
