import re
from typing import get_args

import pytest

from game.games.arkham.cards import terms
from game.games.arkham.events import (
    AncientOneWoke,
    EnvironmentBegan,
    Rule,
    RumorBegan,
    RumorPursued,
)
from game.games.arkham.position import Position
from game.games.arkham.rules.setup import OPTIONS
from game.games.arkham.score import ScoreLine
from game.games.arkham.state import Absence, ArkhamState, Ending, Phase, Waking
from game.games.arkham.text import Narrator
from game.text import language

KINDS = (terms.CheckKind, terms.Resource, terms.Status, terms.Deck, terms.Symbol, terms.Family)
KINDS += (terms.Ability, terms.MonsterStat, Phase, Absence, ScoreLine)
WORDS = [word for kind in KINDS for word in get_args(kind)]
WORDS += [*OPTIONS, "doom", "terror", "gates", "seals", "monsters", "outskirts", "focus", "moves"]
WORDS += [f"{trait}_gate" for trait in ("split", *get_args(terms.GateTrait))]
WORDS += ["burst", "town_track", "raid", "martial_law", "vortex", "depot"]
WORDS += ["delayed", "explored", "exhausted", "monster_trophy", "gate_trophy"]


@pytest.mark.parametrize("is_dealt", [True, False], ids=["in a game", "before the deal"])
def test_every_entry_and_gate_has_a_face(scene, code, proofread, is_dealt):
    catalogue = scene.position.catalogue
    position = scene.position if is_dealt else Position(catalogue, ArkhamState())
    narrator = Narrator(language(code), position)
    faces = [*map(narrator.face, catalogue.entries), *map(narrator.gate_face, catalogue.gates)]
    for face in faces:
        assert face.rules or face.figures, face.title
        assert face.story, face.title
        proofread(face.title, face.kind, *face.rules)
        proofread(*(text for figure in face.figures for text in figure.label))


def test_every_space_and_rule_has_a_name(scene, code, proofread):
    causes = [value for name, value in vars(Rule).items() if name.isupper()]
    proofread(*map(scene.narrator(code).name, [*scene.state.spaces, *causes]))


def test_every_word_of_the_rules_is_named_and_explained(scene, code, proofread):
    narrator = scene.narrator(code)
    proofread(*map(narrator.term, WORDS), *map(narrator.explain, WORDS))


def test_every_ending_and_waking_has_words_of_its_own(scene, code, proofread):
    narrator = scene.narrator(code)
    texts = [narrator.waking(reason) for reason in get_args(Waking)]
    for scene.state.ending in get_args(Ending):
        headline, paragraph = narrator.ending()
        assert narrator.name("yig") in paragraph
        texts += [headline, paragraph]
    proofread(*texts)
    assert len(set(texts)) == len(texts)


def test_a_game_that_is_not_over_has_no_ending(scene):
    with pytest.raises(ValueError, match="not over"):
        scene.narrator("en").ending()


@pytest.mark.parametrize("method", ["name", "face", "term", "explain"])
def test_an_unknown_id_is_named_in_the_error(scene, method):
    with pytest.raises(KeyError, match="'wombat'"):
        getattr(scene.narrator("en"), method)("wombat")


def test_the_kingdoms_card_tells_of_its_road_and_not_of_two_areas(scene):
    rules = " ".join(scene.narrator("en").face("kingdom").rules)
    assert "as a hero" in rules
    assert "two areas" not in rules


def test_an_area_goes_by_its_world(scene):
    assert scene.both(lambda narrator: narrator.name("yuggoth_1")) == (
        "Yuggoth, first area",
        "Юггот, первая область",
    )
    assert scene.narrator("en").name("yuggoth_2") == "Yuggoth, second area"


def figures_of(face):
    return [figure.text for figure in face.figures]


def test_an_item_shows_its_deck_price_weapon_and_power(scene):
    english, russian = scene.both(lambda narrator: narrator.face("crowbar"))
    assert (english.title, english.kind) == ("Crowbar", "Common item")
    assert figures_of(english) == ["Physical weapon +2", "Hands 1", "Price 3"]
    assert english.rules == (
        "When your Closing check falls short, you may discard this card to roll 2 more dice.",
    )
    assert (russian.title, russian.kind) == ("Ломик", "Простой предмет")
    assert figures_of(russian) == ["Обычное оружие +2", "Руки 1", "Цена 3"]
    assert russian.rules == (
        "Если в проверке закрытия врат не хватило успехов, можете сбросить эту карту, чтобы "
        "бросить ещё 2 кубика.",
    )


def test_a_spell_says_when_it_is_cast_and_at_what_cost(scene):
    face = scene.narrator("en").face("homeward_thread")
    assert figures_of(face) == ["Casting −1", "Sanity 1"]
    assert face.rules == (
        "Once a turn, in your Movement, if you are in an Other World, you may cast it. Pass: "
        "return by a gate to this world (or be lost, if none is open).",
    )


def test_a_flat_bonus_is_a_figure_and_no_rule(scene):
    face = scene.narrator("en").face("stray_dog")
    assert figures_of(face) == ["Will +2"]
    assert not any("Will" in rule for rule in face.rules)


def test_a_mythos_card_has_its_gate_clue_and_symbols_as_figures(scene):
    face = scene.narrator("en").face("omen_roots")
    assert [(each.slot, each.icon, each.value) for each in face.figures] == [
        ("footer", "new_gate", "Woods"),
        ("footer", "clues", "Smugglers' Cave"),
        ("white", "crescent", ""),
        ("black", "plus", ""),
    ]


def test_no_card_spells_a_symbol(scene):
    narrator, catalogue = scene.narrator("en"), scene.position.catalogue
    pictured = [*catalogue.monsters, *catalogue.mythos]
    spelt = "|".join(narrator.term(symbol).lower() for symbol in get_args(terms.Symbol))
    for face in [*map(narrator.face, pictured), *map(narrator.gate_face, catalogue.gates)]:
        assert not re.search(rf"\b({spelt})\b", " ".join((face.kind, *face.rules))), face.title


def test_a_card_that_is_everybodys_does_not_say_you(scene):
    assert scene.both(lambda narrator: narrator.face("omen_frost").rules[1]) == (
        "When an investigator ends a move in the street, that investigator loses 1 Stamina.",
        "Когда сыщик заканчивает движение на улице, он теряет 1 здоровье.",
    )


def test_a_monster_shows_what_this_investigator_would_meet(scene):
    scene.apply(EnvironmentBegan("omen_frost"))
    scene.nurse.cards = ("stray_dog",)
    narrator = scene.narrator("en")
    assert figures_of(narrator.face("zoog"))[2:] == [
        "Toughness 1",
        "Evade −2",
        "Horror —",
        "Combat +1, Combat damage 2",
    ]
    assert narrator.face("zoog").rules == ("Ambush. Once the fight has begun, you cannot flee.",)
    assert narrator.face("zoog", scene.nurse).rules == ()


def test_a_rumor_in_play_shows_how_it_stands(scene):
    scene.apply(RumorBegan("omen_bell", 5), RumorPursued(0, "omen_bell", 1))
    english, russian = scene.both(lambda narrator: narrator.face("omen_bell").rules)
    assert "Done 1 of 2 · 5 rounds left" in english
    assert "Сделано 1 из 2 · осталось 5 раундов" in russian


def test_a_woken_ancient_one_shows_the_rating_that_it_woke_with(scene):
    scene.state.ancient_one = "yog_sothoth"
    scene.apply(AncientOneWoke("gates", -7))
    assert figures_of(scene.narrator("en").face("yog_sothoth")) == [
        "Combat rating −7",
        "Attack: Lore +1",
    ]


def test_an_awake_ancient_one_has_no_sleeping_rules_and_its_attack_as_it_stands(scene):
    asleep = scene.narrator("en").face("yig")
    assert figures_of(asleep) == ["Doom 10", "Combat rating −3", "Attack: Luck +1"]
    assert asleep.rules[0] == "Beasts have combat damage +1."
    scene.apply(AncientOneWoke("gates", -3))
    scene.state.battle_round = 3
    awake = scene.narrator("en").face("yig")
    assert figures_of(awake) == ["Combat rating −3", "Attack: Luck −1"]
    defence, attack = awake.rules
    assert defence.startswith("Physical resistance.")
    assert attack.startswith("Its attack, 1 harder every round: make a Luck check (−1).")


def test_a_place_says_whether_it_is_unstable_sealed_or_closed(scene):
    narrator = scene.narrator("en")
    assert narrator.face("isle").kind == "Unstable location"
    assert narrator.face("general_store").rules[-1] == "It closes for good when terror reaches 3."
    scene.state.seals, scene.state.shuttered = ("isle",), ("general_store",)
    assert narrator.face("isle").kind == "Sealed location"
    assert narrator.face("general_store").rules[-1] == "Terror has closed it for good."


def test_a_check_with_no_modifier_names_none(scene):
    english, russian = scene.both(lambda narrator: narrator.gate_face("another_dimension"))
    assert english.rules[0].endswith("then pass a Lore or Fight check.")
    assert russian.rules[0].endswith("выдержите проверку Знания или Силы.")
    assert "0" not in english.kind


def test_a_towns_card_names_its_horror_and_its_neighbourhoods_in_whole_sentences(scene):
    assert "At 3, the Dunwich Horror appears" in scene.narrator("en").face("dunwich").rules[0]
    english, russian = scene.both(lambda narrator: narrator.face("innsmouth").rules[1])
    assert "When the New Church Green, Mill Quarter and Waterfront neighbourhoods hold" in english
    assert "«Фабричная слобода» и «Взморье» наберётся по 2, их сбрасывают" in russian


@pytest.mark.parametrize(
    ("card", "words"),
    [
        ("azathoth", "goes insane or passes out, in town or in an Other World, doom"),
        ("omen_whippoorwills", "goes insane or passes out, in town or in an Other World, doom"),
        ("omen_calling", "goes insane or passes out, in town or in an Other World, the"),
        ("omen_noreaster", "each Mythos phase after the one that brings this card, return all"),
        ("omen_schooner", "each Mythos phase after the one that brings this card, roll"),
        ("dagon", "each Mythos phase but the opening one, roll"),
        ("nyarlathotep", "For each point that terror rises"),
        ("bootlegger", "When you evade or flee a monster"),
        ("shub_niggurath", "When an investigator closes an explored gate"),
        ("dhole", "whenever its symbol comes up"),
        ("omen_milkman", "return by a gate to this world (or be lost, if none is open)"),
        ("omen_mud", "In Dunwich: −1 movement point for a move that starts there"),
    ],
)
def test_a_card_says_just_when_and_where_it_acts(scene, card, words):
    assert words in " ".join(scene.narrator("en").face(card).rules)
