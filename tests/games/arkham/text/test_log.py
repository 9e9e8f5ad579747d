import pytest
from msgspec.structs import fields

from game.engine import replace
from game.games.arkham import events as ev
from game.games.arkham.aims import Aim
from game.games.arkham.events import ArkhamEvent, Rule
from game.games.arkham.foes import size_up
from game.games.arkham.odds import horror_check
from game.games.arkham.text import Line
from game.games.arkham.text.log import BOOKKEEPING

ANY = {
    "seat": 0,
    "to": 1,
    "who": "priest",
    "space": "woods",
    "card": "crowbar",
    "cause": "ghoul",
    "kind": "ghoul",
    "foe": "ghoul",
    "monster": 0,
    "marker": "yuggoth",
    "ancient_one": "yig",
    "deck": "common",
    "pile": "mythos",
    "resource": "clues",
    "vital": "sanity",
    "status": "cursed",
    "absence": "lost",
    "phase": "mythos",
    "reason": "doom",
    "ending": "sealed",
    "result": "passed",
    "stops": (1, 0, 0),
    "works": True,
    "start": "uptown",
    "town": "innsmouth",
    "by": 1,
    "aim": Aim("close", "woods"),
    "why": "done",
    "favours": (("miss_vane", 4),),
    "harbingers": (),
    "is_given_up": True,
}
"""A value for each field of any event. The rest are numbers, or are not spoken of."""


def begin_horror_check(scene, dice):
    check = horror_check(scene.position, scene.nurse, size_up(scene.position, "ghoul", None))
    scene.apply(ev.CheckBegan(replace(check, dice=dice)))


@pytest.mark.parametrize("kind", ArkhamEvent.kinds.values(), ids=ArkhamEvent.kinds)
def test_every_kind_of_event_has_a_line_unless_it_is_bookkeeping(scene, code, proofread, kind):
    scene.apply(ev.RumorBegan("omen_bell", 5), ev.DoomChanged(5, Rule.GATE))
    begin_horror_check(scene, (2, 6))
    needed = [each.name for each in fields(kind) if each.required]
    values = {**ANY, "kind": "dunwich_horror"} if kind is ev.GuiseDrawn else ANY
    if kind is ev.OutcomeReached:
        values = {"card": "roadhouse_raid", "outcome": "pass"}
    if kind.__module__ == ev.StoryBegan.__module__:
        scene.apply(ev.StoryBegan(0, "story_serum", 8))
        values = {**ANY, "card": "story_serum", "story": "story_serum"}
    if kind.__module__ == ev.ActBegan.__module__:
        scene.apply(ev.ShowdownBegan(1, 2, 6))
        values = {"seat": 0, "companion": 1, "rite": "circle", "card": "yig"}
        values |= {"marked": (0,), "reached": ()}
    line = scene.narrator(code).line(kind(**{name: values.get(name, 2) for name in needed}))
    if kind in BOOKKEEPING:
        assert line is None
    else:
        proofread(line.text)


@pytest.mark.parametrize(
    ("event", "english", "russian", "tone"),
    [
        (
            ev.ResourceChanged(0, "sanity", -2, "ghoul"),
            "The Nurse loses 2 Sanity (Ghoul)",
            "Медсестра теряет 2 рассудка (Упырь)",
            "bad",
        ),
        (
            ev.ResourceChanged(0, "money", -2, "hospital"),
            "The Nurse spends $2 (Hospital)",
            "Медсестра тратит $2 (Больница)",
            "plain",
        ),
        (
            ev.ResourceChanged(0, "money", -2, "omen_pickpockets"),
            "The Nurse loses $2 (Pickpockets Work Crowds)",
            "Медсестра теряет $2 (Раздолье карманникам)",
            "bad",
        ),
        (
            ev.ResourceChanged(1, "stamina", 1, "nurse"),
            "The Boxer recovers 1 Stamina (Night Rounds)",
            "Боксёр восстанавливает 1 здоровье (Ночной обход)",
            "good",
        ),
        (
            ev.MonsterDefeated(0, 0, "moon_beast", trophy=True),
            "The Nurse defeats the Moon-Beast",
            "Медсестра побеждает лунную тварь",
            "good",
        ),
        (
            ev.TakenAway(0, "devoured", "", 2, "yig"),
            "The Nurse is devoured (Yig)",
            "Медсестра сожрана (Йиг)",
            "doom",
        ),
        (
            ev.TakenAway(1, "devoured", "", 2, "yig"),
            "The Boxer is devoured (Yig)",
            "Боксёр сожран (Йиг)",
            "doom",
        ),
        (
            ev.CardGiven(1, 0, "corposant"),
            "The Boxer hands the spell Corposant to the Nurse",
            "Боксёр делится: Медсестра получает заклинание «Огни святого Эльма»",
            "plain",
        ),
        (
            ev.DoomChanged(1, Rule.GATE),
            "Doom rises to 1 of 10 (a new gate)",
            "Безысходность растёт до 1 из 10 (новые врата)",
            "doom",
        ),
        (
            ev.GateOpened("witch_house", "leng", "omen_bell"),
            "A gate to the Plateau of Leng opens in the Witch House",
            "В Ведьмином доме открываются врата на плато Ленг",
            "doom",
        ),
        (
            ev.MonsterAppeared(1, "whippoorwills", "docks", "dagon"),
            "A monster turns up at the Docks: Whippoorwills (Dagon)",
            "На пристани появляется монстр: Козодои (Дагон)",
            "bad",
        ),
    ],
)
def test_a_line_says_what_happened_and_why(scene, event, english, russian, tone):
    seat = getattr(event, "seat", None)
    assert scene.both(lambda narrator: narrator.line(event)) == (
        Line(english, tone, seat),
        Line(russian, tone, seat),
    )


def test_a_check_is_one_line_with_its_dice_best_first(scene):
    begin_horror_check(scene, (2, 6, 3))
    assert scene.both(lambda narrator: narrator.line(ev.CheckEnded(0, True)).text) == (
        "The Nurse passes the Horror check (6 3 2; Ghoul)",
        "Медсестра выдерживает проверку ужаса (6 3 2; Упырь)",
    )
    assert scene.both(lambda narrator: narrator.check_title(scene.state.check)) == (
        "Horror check (Will)",
        "Проверка ужаса (Воля)",
    )


def test_a_phase_has_a_heading_but_a_seats_turn_has_none(scene):
    narrator = scene.narrator("en")
    assert narrator.line(ev.TurnBegan("movement", 1)) is None
    assert narrator.line(ev.TurnBegan("mythos", 0)) == Line("Mythos", "heading", None)


def test_the_deal_is_passed_over(scene):
    scene.state.phase = "setup"
    arrival = ev.InvestigatorArrived(2, "priest", "church", 6, 4)
    assert scene.narrator("en").line(arrival) is None


def test_overflowing_outskirts_are_one_line_and_not_one_a_monster(scene):
    kinds = ["ghoul", "zoog", "gug", "dhole", "shoggoth", "mi_go", "deep_one"]
    numbered = list(enumerate(kinds, start=1))
    scene.apply(*(ev.MonsterAppeared(n, kind, "outskirts", Rule.SURGE) for n, kind in numbered))
    lines = []
    for n, kind in numbered:
        event = ev.MonsterBanished(n, kind, Rule.OUTSKIRTS)
        lines.append(scene.narrator("en").line(event))
        scene.apply(event)
    assert [line.text for line in lines if line] == ["7 monsters leave the Outskirts for the cup"]


@pytest.mark.parametrize(
    ("event", "english", "russian"),
    [
        (ev.CombatBegan(0, "ghoul", 0), "fights the Ghoul", "нападает на упыря"),
        (ev.CombatBegan(0, "showman", 0), "fights the Showman", None),
        (ev.MonsterDefeated(0, 0, "brown_jenkin", True), "defeats Brown Jenkin", None),
        (ev.PowerUsed(0, "crowbar"), "rolls 2 more dice (Crowbar)", "бросает ещё 2 кубика (Ломик)"),
        (
            ev.PowerUsed(0, "smelling_salts"),
            "uses the Smelling Salts",
            "пускает в ход нюхательную соль",
        ),
        (ev.PowerUsed(0, "curwens_daybook"), "reads Curwen's Daybook", "читает дневник Карвена"),
        (
            ev.PowerUsed(0, "trumpeter"),
            "uses “Street Corner Blues”",
            "пускает в ход «Блюз на углу»",
        ),
    ],
)
def test_a_name_has_the_article_or_the_marks_that_it_needs(scene, event, english, russian):
    lines = scene.both(lambda narrator: narrator.line(event).text)
    assert lines[0] == f"The Nurse {english}"
    assert russian is None or lines[1] == f"Медсестра {russian}"


def test_an_encounters_outcome_bears_the_seat_of_the_one_whom_it_calls_you(scene):
    assert scene.narrator("en").line(ev.OutcomeReached(1, "roadhouse_raid", "pass")).seat == 1
