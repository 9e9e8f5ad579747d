"""Stances, monsters' moves, backs, Tidings and the goal's stages, in the words of play."""

from game.games.heroes import events as ev
from game.games.heroes import options as op
from game.games.heroes.cards.backs import Back
from game.games.heroes.events import Rule
from game.games.heroes.exchange import MONSTER, Side
from game.games.heroes.state import Sector


def test_a_round_names_the_stance_and_the_move_which_have_no_lines_of_their_own(scene):
    scene.fight()
    line = scene.narrator("en").line
    for event in (ev.MoveShown("lunge"), ev.StanceTaken(0, "guard")):
        assert line(event) is None
        scene.apply(event)
    assert line(ev.ManaChanged(0, -1, Rule.GUARD)) is None
    scene.begin("clash", "leshy", Side(0, die=5, blow=1, stance="guard"), Side(MONSTER, die=2))
    assert line(ev.ExchangeEnded()).text == (
        "Baptized Nomad 5 (Guard), Leshy 2 (Lunge): the Baptized Nomad finds an opening"
    )


def test_a_stance_gives_the_attack_that_the_move_has_against_it(scene):
    scene.fight()
    scene.apply(ev.MoveShown("ward"))
    attack, option = scene.position.catalogue.monsters["leshy"].attack, scene.narrator("en").option
    for stance, foes in (("strike", attack + 3), ("guard", attack)):
        label = option(op.FightQuestion(0, "leshy"), op.TakeStance(0, stance))
        assert f"against {foes}." in label.detail


def test_a_fight_that_is_no_longer_fought_out_says_why(scene):
    scene.fight()
    words, question = scene.narrator("en"), op.FightQuestion(0, "leshy")
    scene.apply(ev.MoveShown("ward"))
    assert words.question(question) == "The monster's move: Ward. Your stance?"
    scene.apply(ev.StanceTaken(0, "strike", True), ev.BoutEnded(None), ev.MoveShown("ward"))
    assert words.question(question).startswith("The win is no longer sure.")
    scene.nomad.wounds = scene.position.maximum(scene.nomad, "health") - 1
    assert words.question(question).startswith("The next blow could fell you.")


def test_a_walk_to_a_face_down_card_goes_by_its_back(scene):
    scene.state.sectors[scene.space] = Sector(face_down=True, back=Back("tracks", 3))
    walk = op.Walk(0, (scene.space,))
    assert scene.both(lambda narrator: narrator.option(op.MoveQuestion(0), walk).title) == (
        "Tracks, danger 3",
        "Следы, опасность 3",
    )


def test_new_tidings_name_those_that_have_lapsed_and_only_once(scene):
    state, line = scene.state, scene.narrator("en").line
    state.round, state.acting = 5, state.order[0]
    came = ev.TidingsCame(state.spaces[scene.space].links[0], "leshy", "milestones", 8)
    glory = scene.position.catalogue.backs["leshy"].danger
    fresh = f"Tidings: Leshy. Whoever plays it out by round 8 gains {glory} Glory"
    assert line(came).text == fresh
    state.sectors[scene.space] = Sector("kikimora", tidings=4)
    assert line(came).text == f"Old news by now: Kikimora. {fresh}"
    state.sectors[came.space] = Sector("lean_wolf", tidings=8)
    assert line(came).text == fresh


def test_a_blow_from_afar_names_the_monster_though_no_fight_is_on(scene):
    scene.state.sectors[scene.space] = Sector("leshy")
    shot = ev.PowerUsed(2, "sorcerer", 1, MONSTER, scene.space)
    assert scene.both(lambda narrator: narrator.line(shot).text) == (
        "The Outland Sorcerer strikes the Leshy from afar (Magic Arrow)",
        "Басурманский чародей бьёт лешего издали (Магическая стрела)",
    )


def test_every_grab_but_the_last_says_that_the_quarry_is_not_caught_yet(scene_of):
    scene = scene_of("kolobok")
    grab, grabs, line = (
        ev.GoalMarked(0, "grab"),
        scene.position.goal.grabs,
        scene.narrator("en").line,
    )
    for done in range(1, grabs):
        assert line(grab).text.endswith(f"counts: {done} of {grabs}")
        scene.apply(grab)
    assert line(grab) is None


def test_a_cause_that_is_a_proper_name_keeps_its_capital(scene):
    line = scene.narrator("en").line
    assert line(ev.GloryChanged(0, 2, Rule.TIDINGS)).text.endswith("gains 2 Glory (Tidings)")
    assert line(ev.ManaChanged(0, -1, ev.cause_of_move("sap"))).text.endswith(" (Sap)")


def test_a_fight_that_a_rival_has_stopped_names_him_until_the_next_stance(scene):
    scene.fight()
    question = op.FightQuestion(0, "leshy")
    arrow = ev.PowerUsed(2, "sorcerer", 1, 0)
    scene.apply(ev.StanceTaken(0, "strike", True), arrow, ev.BoutEnded(None))
    assert scene.both(lambda words: words.question(question).split(".")[0]) == (
        "The Outland Sorcerer has meddled",
        "В бой вмешивается Басурманский чародей",
    )
    scene.apply(ev.StanceTaken(0, "strike"), arrow, ev.BoutEnded(None))
    assert scene.narrator("en").question(question) == "Your stance?"


def test_a_retreat_in_brief_names_the_card_behind_him_or_else_its_cost(scene):
    scene.fight()
    scene.nomad.who = "priest"  # the Nomad retreats unhurt
    assert scene.narrator("en").retreat_in_brief(0) == "Lose 1 Health"
    scene.nomad.trail = (scene.state.spaces[scene.space].links[0],)
    scene.state.sectors[scene.nomad.trail[-1]] = Sector("kikimora")
    assert scene.narrator("en").retreat_in_brief(0) == "Behind you: Kikimora."


def test_the_button_to_attack_gives_the_health_that_is_left_and_not_the_whole_card(scene):
    scene.state.sectors[scene.space] = Sector("leshy", wounds=1)
    scene.nomad.space = scene.space
    health = scene.position.catalogue.monsters["leshy"].health
    label = scene.narrator("en").option(op.ActQuestion(0, "leshy", ()), op.AttackMonster(0))
    assert label.detail.startswith(f"Health {health - 1} of {health}")
    assert "Moves" not in label.detail
