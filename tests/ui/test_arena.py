"""Fights, the final battle and falls are scenes, and what they show is what the state says."""

from collections import Counter

import pygame
import pytest

from game.engine import Changed, Seat, Setup
from game.folders import ASSETS
from game.games import open_game
from game.games.arkham import events as night
from game.games.arkham.cards.catalogue import open_box
from game.games.arkham.options import Attack, Fight, Pass
from game.games.arkham.questions import Combat
from game.games.arkham.ui.fates import FATES
from game.games.heroes import events as road
from game.games.heroes.exchange import MONSTER
from game.games.heroes.options import FightQuestion
from game.ui.arena.figures import IMPACT
from game.ui.drawing import theme
from game.ui.drawing.cutouts import Arched, cutout_of
from game.ui.drawing.pictures import Image, painted
from game.ui.drawing.portraits import portrait_in
from game.ui.table.pacing import Pacing
from tests.games.arkham.staging import Town
from tests.ui.held import Held, held_at, played
from tests.ui.late_positions import sit_down, sit_down_in
from tests.ui.legibility import faults_in
from tests.ui.seams import events_in

IN_A_FIGHT = (Combat, FightQuestion)
LOOKS = [
    ((1280, 720), "en", 100),
    ((1280, 720), "ru", 100),
    ((1280, 720), "ru", 150),
    ((1200, 640), "ru", 200),
]


def is_a_monster(name):
    return name in open_game("arkham").rules.town.box.catalogue.monsters


def is_a_mauling(event):
    return is_a_monster(event.cause) and event.resource == "stamina" and event.amount < 0


SCENES = {
    "mauled": ("arkham", night.ResourceChanged, is_a_mauling),
    "slain": ("arkham", night.MonsterDefeated, lambda event: True),
    "slipped by": ("arkham", night.MonsterEvaded, lambda event: True),
    "the Ancient One hit": ("arkham", night.AncientOneHit, lambda event: event.hits),
    "wounded": ("heroes", road.MonsterWounded, lambda event: event.amount > 0),
    "meddled with": ("heroes", road.PowerUsed, lambda it: it.target == MONSTER and not it.space),
    "challenged": ("heroes", road.FightBegan, lambda event: event.defender != MONSTER),
    "beaten": ("heroes", road.FightEnded, lambda event: event.how == "won"),
}
FALLS = {
    "sanity": ("arkham", night.Collapsed, lambda event: event.vital == "sanity"),
    "stamina": ("arkham", night.Collapsed, lambda event: event.vital == "stamina"),
    "lost": ("arkham", night.TakenAway, lambda event: event.absence == "lost"),
    "jailed": ("arkham", night.TakenAway, lambda event: event.absence == "jailed"),
    "devoured": ("arkham", night.TakenAway, lambda event: event.absence == "devoured"),
    "fall": ("heroes", road.Fell, lambda event: True),
}


def gauges(window):
    """What is written on each gauge, by its owner and its kind."""
    canvas = window.app.canvas
    return {
        spot.key[1:]: next(
            it.text
            for it in reversed(canvas.writings)
            if "/" in it.text and spot.box.collidepoint(it.box.center)
        )
        for spot in canvas.hotspots
        if isinstance(spot.key, tuple) and spot.key[0] == "gauge"
    }


def frames(window, scene, kinds):
    """Plays the whole log, and yields each event of these kinds while it is on the screen."""
    playback, records = scene.playback, scene.records
    scene.jump_to(0)
    while playback.played < len(records):
        record = records[playback.played]
        playback.go_on()
        playback.play_next(records, audible=False)
        if type(record) is Changed and isinstance(record.event, kinds) and playback.event:
            playback.finish_beat()
            window.wait(0)
            yield record.event


def first_game_with(game, kind):
    tables = (played(game, seed) for seed in range(40))
    return next(table for table in tables if events_in(table.records, kind))


def test_arkhams_gauges_show_the_state_at_the_event_being_played(window):
    scene = Held(window, "arkham", first_game_with("arkham", night.AncientOneHit))
    kinds, seen, hits = (night.ResourceChanged, night.AncientOneHit, night.MonsterDefeated), [], 0
    for event in frames(window, scene, kinds):
        position, shown = scene.view.position, gauges(window)
        state = position.state
        for sheet in state.sheets if state.waking else [state.sheets[event.seat]] * bool(shown):
            for vital in ("sanity", "stamina"):
                most = position.maximum(sheet, vital)
                assert shown[sheet.seat, vital] == f"{getattr(sheet, vital)}/{most}"
        if isinstance(event, night.AncientOneHit):
            hits, most = hits + event.hits, state.doom_track * len(state.sheets)
            assert shown["foe", "doom"] == f"{max(0, most - hits)}/{most}"
        elif isinstance(event, night.MonsterDefeated) and shown:
            assert shown["foe", "toughness"].startswith("0/")
        elif isinstance(event, night.ResourceChanged) and is_a_mauling(event) and state.combat:
            assert shown
        seen += [type(event)] * bool(shown)
    assert set(seen) == set(kinds)


def test_heroes_gauges_show_the_state_at_the_event_being_played(window):
    scene, seen = Held(window, "heroes", played("heroes", 1, adventures="nightingale")), Counter()
    for event in frames(window, scene, (road.HealthChanged, road.MonsterWounded)):
        position = scene.view.position
        if not ((fight := position.state.fight) and window.find("arena")):
            assert not isinstance(event, road.MonsterWounded)
            continue
        for who in (fight.attacker, fight.defender):
            if who == MONSTER:
                left, most = position.endurance_of(MONSTER), position.monster.health
            else:
                sheet = position.state.sheets[who]
                left, most = position.health(sheet), position.maximum(sheet, "health")
            assert gauges(window)[who, "health"] == f"{left}/{most}"
        seen[type(event)] += 1
    assert len(seen) == 2


@pytest.mark.parametrize("name", ["mauled", "wounded", "the Ancient One hit"])
def test_a_blow_lands_with_its_number_and_the_bar_drains(window, name):
    scene = held_at(window, *SCENES[name])
    event = scene.playback.event
    key = {
        "mauled": ("gauge", getattr(event, "seat", None), "stamina"),
        "wounded": ("gauge", MONSTER, "health"),
        "the Ancient One hit": ("gauge", "foe", "doom"),
    }[name]
    whites, length = [], scene.playback.seconds_left
    for share in (0.1, 0.6, 1):
        scene.board_at(length * share)
        canvas, box = window.app.canvas, window.find(key).box
        bar = canvas.surface.subsurface(canvas.pixel_box(box))
        whites.append(pygame.mask.from_threshold(bar, (225, 225, 225), (30, 30, 30)).count())
    assert whites[0] > whites[1] > whites[2]
    assert f"−{abs(getattr(event, 'hits', None) or event.amount)}" in window.texts


@pytest.mark.parametrize(("size", "language", "text_size"), LOOKS)
@pytest.mark.parametrize("name", [*SCENES, *FALLS])
def test_a_scene_is_legible(open_window, name, size, language, text_size):
    window = open_window(size, language, text_size=text_size)
    scene = held_at(window, *(SCENES | FALLS)[name])
    scene.board_at(scene.playback.seconds_left * 0.6)
    assert window.find("fate" if name in FALLS else "arena")
    assert list(faults_in(window.app.canvas)) == []


@pytest.mark.parametrize("reduced_motion", [False, True])
@pytest.mark.parametrize("name", SCENES)
def test_a_fight_moves_unless_motion_is_reduced(open_window, name, reduced_motion):
    scene = held_at(open_window(reduced_motion=reduced_motion), *SCENES[name])
    length = scene.playback.seconds_left
    assert (scene.board_at(length * 0.1) == scene.board_at(length * 0.5)) == reduced_motion


@pytest.mark.parametrize(
    "after_a_roll",
    [SCENES["mauled"], ("heroes", road.DiceRolled, lambda event: len(event.dice) == 2)],
    ids=["arkham", "heroes"],
)
def test_the_dice_lie_between_the_two_figures_and_a_click_on_any_goes_on(window, after_a_roll):
    scene = held_at(window, *after_a_roll)
    scene.hold_at(max(at for at, _ in rolls_before(scene)))
    scene.board_at(1)
    left, right = (it for it in window.app.canvas.hotspots if "fighter" in str(it.key))
    assert left.box.centerx < window.find("tray").box.centerx < right.box.centerx
    assert left.tip().title != right.tip().title
    window.click(right.key)
    assert scene.playback.event is None


def test_a_lunge_passes_behind_the_dice(window):
    scene = held_at(window, *SCENES["mauled"])
    length, whites = scene.playback.seconds_left, []
    for share in (0, IMPACT):
        scene.board_at(length * share)
        canvas = window.app.canvas
        tray = canvas.surface.subsurface(canvas.pixel_box(window.find("tray").box))
        whites.append(pygame.mask.from_threshold(tray, theme.CREAM, (1, 1, 1)))
    assert whites[0].overlap_area(whites[1], (0, 0)) == whites[0].count() > 0


def test_the_ancient_ones_attack_is_named_as_such_in_the_battle(window):
    scene = held_at(window, *SCENES["the Ancient One hit"])
    scene.board_at(1)
    attack = scene.view.position.catalogue.ancient_ones[scene.view.state.ancient_one].attack
    assert f"Attack: {attack.skill.title()}" in window.texts


def rolls_before(scene):
    return events_in(scene.records[: scene.playback.played], night.DiceRolled | road.DiceRolled)


def test_a_meddlers_power_is_named_on_its_target(window):
    scene = held_at(window, *SCENES["meddled with"])
    event = scene.playback.event
    scene.board_at(0.6)
    title = scene.view.words.power(event.source, event.number).title
    target = window.find(("fighter", MONSTER)).box
    assert any(
        it.text == title and target.collidepoint(it.box.center) for it in window.app.canvas.writings
    )


@pytest.mark.parametrize("name", FALLS)
def test_a_fall_has_the_one_who_fell_in_its_picture(window, name):
    scene = held_at(window, *FALLS[name])
    view, seat = scene.view, scene.playback.event.seat
    scene.board_at(5)
    middle = scene.regions.board.scale_by(0.4)
    own, sheets = scene.pixels_in(middle), view.state.sheets
    sheets[seat].who = sheets[seat - 1].who
    scene.board_at(5)
    assert scene.pixels_in(middle) != own


def test_each_of_arkhams_fates_has_a_picture_of_its_own_and_something_moves_in_it():
    assert len({fate.art for fate in FATES.values()}) == len(FATES)
    assert all(fate.front_drops or fate.start != fate.end for fate in FATES.values())


def test_everyone_in_the_box_has_a_cutout_and_a_packs_hero_gets_an_arch(window):
    town = open_game("arkham").rules.town.box.catalogue.investigators
    heroes = open_game("heroes").rules.box.catalogue.heroes
    portraits = [portrait_in("investigators", who) for who in town]
    for portrait in portraits + [portrait_in("heroes", who) for who in heroes]:
        figure = cutout_of(portrait)
        assert figure == Image(f"cutouts/{portrait.name}")
        surface = painted(figure, (64, 64))
        assert surface.get_at((1, 1)).a == 0
        assert surface.get_at((32, 40)).a > 250
    arch = cutout_of(portrait_in("heroes", "not_in_the_box"))
    assert isinstance(arch, Arched)
    assert [painted(arch, (side, side)).width for side in (1, 3, 200)] == [1, 3, 200]


def sit_down_to_a_fight(window, name):
    """As a person among bots, at his first choice in a fight."""
    game = open_game(name)
    table, bot = game.deal(Setup((Seat(), *[Seat(bot="normal")] * 2)), 1), game.bots["normal"](0)
    while not (table.decision.seats == (0,) and isinstance(table.decision.question, IN_A_FIGHT)):
        table.choose(bot.decide(table, table.decision.seats[0]))
    sit_down(window, game, table)
    window.wait(1, frames=3)
    return table


@pytest.mark.parametrize("name", ["arkham", "heroes"])
def test_a_person_in_a_fight_has_his_odds_and_can_look_at_the_board(window, name):
    sit_down_to_a_fight(window, name)
    tray = window.find("tray").box
    assert any("%" in it.text and tray.contains(it.box) for it in window.app.canvas.writings)
    window.click("peek")
    assert window.find("board")
    assert not window.find("arena")
    window.click("peek")
    assert window.find("arena")


@pytest.mark.parametrize("name", ["arkham", "heroes"])
def test_a_persons_fight_stays_in_sight_between_its_events(window, name):
    table = sit_down_to_a_fight(window, name)
    scene = Held(window, name, table)
    scene.playback.pacing = Pacing(bots_in_brief=True)
    scene.jump_to(len(table.records))
    window.wait(0)
    assert scene.moment().is_idle
    assert window.find("arena")


def test_the_board_can_be_looked_at_once_the_final_battle_is_over(window):
    scene = held_at(window, *SCENES["the Ancient One hit"])
    scene.jump_to(len(scene.records))
    window.wait(0)
    assert window.find("board")
    assert not window.find("stage")


def test_a_round_of_the_final_battle_is_announced_over_the_scene(window):
    scene = held_at(window, "arkham", night.BattleRoundBegan)
    scene.board_at(scene.playback.seconds_left / 2)
    on_the_board = [
        it.text for it in window.app.canvas.writings if scene.regions.board.contains(it.box)
    ]
    assert on_the_board[-1] == f"Round {scene.view.state.battle_round}"


def test_evading_a_patrol_is_a_check_and_no_fight(window):
    def is_of_a_patrol(event):
        return event.check.cause == night.Rule.MARTIAL_LAW

    scene = held_at(window, "arkham", night.CheckBegan, is_of_a_patrol, options=("innsmouth",))
    scene.board_at(0)
    assert window.find("tray")
    assert not window.find("arena")


def test_every_monster_of_the_road_has_a_finer_copy_for_a_large_screen():
    monsters = open_game("heroes").rules.box.catalogue.monsters
    finer = {path.stem for path in (ASSETS / "art" / "4k" / "folk" / "figures").iterdir()}
    assert finer == set(monsters)


def test_a_hero_in_a_fight_has_the_powers_of_his_level_beneath_him(window):
    state = sit_down_to_a_fight(window, "heroes").states["heroes"]
    sheet, arena = state.sheets[0], window.find("arena").box
    card = window.scene.view.card_art.card(sheet.who)
    written = " ".join(it.text for it in window.app.canvas.writings if arena.contains(it.box))
    powers = [each for each in card.headings if each.level]
    assert [each.text in written for each in powers] == [n < sheet.level for n in range(4)]
    named = [it for it in window.app.canvas.writings if it.text == card.title]
    assert sum(arena.contains(it.box) for it in named) == 1, "his own bonus is called Attack"


@pytest.mark.parametrize("has_a_spell", [False, True])
def test_an_attack_with_no_dice_is_not_proposed_while_a_spell_could_add_some(window, has_a_spell):
    box = open_box()
    town = Town(seats=("aviator", "heiress"), box=box)
    town.place("library")
    town.give(*["cold_of_the_gulfs"] * has_a_spell)
    town.monster("body_thief", "library")
    sit_down_in(window, town)
    while not isinstance(window.scene.moment().question, Combat):
        options = window.scene.moment().options
        if options:
            window.scene.choose(next(it for it in options if isinstance(it, Pass | Fight)))
        window.scene.play_on(10)
    choices = window.scene.view.prompt(window.scene.moment()).choices
    (attack,) = (each for each in choices if isinstance(each.key, Attack))
    assert attack.odds == 0
    assert attack.primary != has_a_spell
