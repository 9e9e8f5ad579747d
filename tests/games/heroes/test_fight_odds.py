"""The chances that are shown in a fight, against fights that the rules play out in every way."""

from collections import defaultdict
from statistics import fmean

import pytest

from game.games.heroes.cards.moves import MOVES
from game.games.heroes.cards.terms import STANCES
from game.games.heroes.events import FightEnded
from game.games.heroes.exchange import MONSTER
from game.games.heroes.fight_odds import chance_to_win
from game.games.heroes.odds import chance_ahead
from game.games.heroes.options import AttackHero, AttackMonster, Pass, Share, TakeStance
from game.pack_format.limits import MAX_NUMBER
from tests.games.heroes.plain_cards import do, knack, mod, when
from tests.games.heroes.staging import LOSE, TIE, WIN

pytestmark = pytest.mark.rule("D18")

FREE = ("strike", "press")
MARGINS = {(max(1, 1 + it), max(1, 1 - it)): 6 - abs(it) for it in range(-5, 6)}
"""A pair of dice for each difference between them, with how many pairs have that difference."""


class RolledAgain(Exception):
    pass


class Luck:
    """One pair of dice, and the move that the monster shows next."""

    def __init__(self, dice, move):
        self._dice, self._move = list(dice), move

    def pick(self, stream, number, outcomes):
        if not stream.startswith("dice"):
            return self._move if stream == "moves" else outcomes[0]
        if not self._dice:
            raise RolledAgain
        return self._dice.pop(0)


class Recount:
    """The attacker's chance, by playing each stance against each roll and each move.

    It knows nothing of the rules but who is asked for a stance, and how the fight has ended.
    """

    def __init__(self, road):
        monster = road.position.milestone("s2")
        self._moves = monster.repertoire if monster else (None,)
        self._known = {}

    def after(self, table, *choices):
        """Once these are chosen, whether or not dice are rolled before the next stance."""
        outcomes = defaultdict(list)
        for dice, ways in MARGINS.items():
            if played := self._play(table, choices, dice, self._moves[0]):
                outcomes[self._key(played)] += [dice] * ways
        total = sum(map(len, outcomes.values()))
        return sum(
            len(rolls) / total * self._over_the_moves(table, choices, rolls[0])
            for rolls in outcomes.values()
        )

    def _over_the_moves(self, table, choices, dice):
        return fmean(self._value(self._play(table, choices, dice, it)) for it in self._moves)

    def in_stance(self, table, stance):
        if table.states["heroes"].fight.defender == MONSTER:
            return self.after(table, TakeStance(0, stance))
        return min(self.after(table, TakeStance(0, stance), TakeStance(1, it)) for it in FREE)

    def _value(self, played):
        if isinstance(played, str):
            return float(played == "won")
        if (key := self._key(played)) not in self._known:
            self._known[key] = max(self.in_stance(played, stance) for stance in FREE)
        return self._known[key]

    def _key(self, played):
        if isinstance(played, str):
            return played
        state = played.states["heroes"]
        wounds = [(each.wounds, each.companion_wounds, each.spent) for each in state.sheets]
        return (*wounds, state.sectors["s2"].wounds, state.fight)

    def _play(self, table, choices, dice, move):
        """The table at the next stance, or how the fight has ended; None if the dice tie."""
        fork = table.fork(Luck(dice, move))
        start = len(fork.records)
        choices = list(choices)
        while True:
            options = fork.decision.options
            shares = [each for each in options if isinstance(each, Share)]
            passes = [each for each in options if isinstance(each, Pass)]
            if not (choices or shares or passes):
                return fork
            try:
                fork.choose(choices.pop(0) if choices else (shares or passes)[-1])
            except RolledAgain:
                return self._ending(fork, start)
            if ended := self._ending(fork, start):
                return ended

    def _ending(self, fork, start):
        events = (getattr(record, "event", None) for record in fork.records[start:])
        return next((event.how for event in events if isinstance(event, FightEnded)), None)


def shown(road, *option):
    return chance_ahead(road.position, road.question, road.option(*option))


def assert_each_stance_is_exact(road):
    recount, table = Recount(road), road.table()
    played = [recount.in_stance(table, stance) for stance in STANCES]
    assert [shown(road, TakeStance, stance) for stance in STANCES] == pytest.approx(played)
    assert chance_to_win(road.position, road.state.fight) == pytest.approx(max(played[:2]))


def bonus(to, amount, **terms):
    return {"modifiers": [mod("bonus", to=to, amount=amount, **terms)]}


@pytest.mark.parametrize(
    ("hero", "monster"),
    [
        ({}, {}),
        ({"attack": 2, "shot": 2, "safety": 2}, {"health": 4, "attack": 3, "shot": 4}),
        ({"modifiers": [knack("wins_ties")]}, {"health": 2, "damage": 2}),
        (bonus("damage", 2), {"health": 6, "wounds": 1, "hide": 1, "damage": 3}),
        (bonus("attack", 2, against="beast"), {"damage": 5}),
        ({"shot": 1}, {"shot": 5}),
        ({"shot": 1}, {"shot": 4}),
        ({}, {"attack": 6, "damage": 3}),
        ({}, {"health": 2, "damage": 2, "moves": ["howl", "ward", "ward"]}),
    ],
)
def test_the_chance_against_a_monster_is_that_of_the_fight_played_out(road, hero, monster):
    road.innate(**hero)
    road.monster(neutral=True, **monster)
    road.go_to("s2")
    played = Recount(road).after(road.table(), AttackMonster(0))
    assert shown(road, AttackMonster) == pytest.approx(played)


@pytest.mark.parametrize("move", MOVES)
def test_each_stance_has_its_exact_chance_against_each_move(road, move):
    road.have(health=4)
    road.monster(health=4, wounds=1, moves=[move])
    road.go_to("s2")
    assert_each_stance_is_exact(road)


@pytest.mark.parametrize(
    "hero",
    [
        {"modifiers": [knack("ripostes"), knack("presses_safely")]},
        bonus("attack", 2, stance="press"),
        bonus("attack", 3, stance="guard"),
        bonus("attack", 3, when=when("at_last_gasp")),
        bonus("attack", 2, when=when("wounded")),
        bonus("damage", 1, when=when("unhurt")),
        bonus("attack", -2, when=when("has", what="health", at_least=3)),
        bonus("attack", 2, when=when("has", what="mana", at_least=3)),
    ],
    ids=str,
)
def test_the_chances_count_knacks_and_bonuses_that_come_and_go(road, hero):
    road.innate(health=3, **hero)
    road.monster(health=3)
    road.go_to("s2")
    assert_each_stance_is_exact(road)


def test_they_count_a_companion_who_takes_all_that_it_can(road):
    road.innate(health=2, **bonus("attack", 2, when=when("unhurt")))
    road.companion(health=3, wounds=1)
    road.monster(health=3)
    road.go_to("s2")
    assert_each_stance_is_exact(road)


def test_they_count_wounds_hexes_an_opening_and_the_rage_so_far(road):
    road.teach(do("hex", amount=1))
    road.have(health=4)
    road.monster(health=4, moves=["howl", "leech"])
    road.go_to("s2")
    road.use(0)
    road.strike(dice=[WIN])
    road.take("guard", dice=[WIN])
    assert road.state.fight.opening == 0
    assert_each_stance_is_exact(road)


@pytest.mark.rule("D22")
def test_they_count_the_band_of_a_boss(road):
    road.goal("slay", monster="dragon", band="outlaw")
    road.monster("dragon", health=2, damage=2)
    road.go_to("s2")
    assert_each_stance_is_exact(road)


@pytest.mark.parametrize("dice", [WIN, LOSE, TIE], ids=["won", "lost", "tied"])
@pytest.mark.parametrize("stance", STANCES)
@pytest.mark.parametrize("move", ["howl", "leech"])
def test_the_chance_in_a_window_counts_what_is_about_to_land(road, move, stance, dice):
    road.teach(do("flip"))
    road.have(health=3)
    road.monster(health=4, wounds=1, moves=[move])
    road.go_to("s2")
    road.take(stance, dice=[dice])
    chance = chance_to_win(road.position, road.state.fight, road.state.exchange)
    assert chance == pytest.approx(Recount(road).after(road.table(), Pass(0)))


def test_a_strike_that_is_about_to_land_between_rounds_counts_and_cuts_a_howl_short(road):
    road.teach(do("strike", amount=1), uses=2)
    road.have(health=3)
    road.monster(health=4, moves=["howl"])
    road.go_to("s2")
    road.use(MONSTER)
    chance = chance_to_win(road.position, road.state.fight, road.state.exchange)
    assert chance == pytest.approx(Recount(road).after(road.table(), Pass(0)))


# Duels


def meet(pair, *traits):
    for seat, (bonuses, own) in enumerate(zip(({"shot": 2}, {"safety": 1}), traits, strict=True)):
        pair.innate(seat, **bonuses, **own)
        pair.have(seat, health=3 + seat)
    pair.place("s2", seat=1)
    pair.go_to("s2")


TIES = {"modifiers": [knack("wins_ties")]}
LAST_GASP = bonus("attack", 3, when=when("at_last_gasp"))


@pytest.mark.parametrize("traits", [({"attack": 1}, TIES), (TIES, TIES), (LAST_GASP, LAST_GASP)])
def test_the_chance_in_a_duel_is_that_of_the_duel_played_out(pair, traits):
    meet(pair, *traits)
    assert shown(pair, AttackHero) == pytest.approx(
        Recount(pair).after(pair.table(), AttackHero(0, 1))
    )


@pytest.mark.parametrize("opening", [None, 0, 1])
def test_each_stance_of_the_attacker_expects_the_best_answer(pair, opening):
    meet(pair, {"attack": 1}, {})
    pair.choose(AttackHero)
    if opening is not None:
        pair.take("guard", "guard", dice=[LOSE if opening else WIN])
    assert_each_stance_is_exact(pair)


@pytest.mark.parametrize("stance", STANCES)
def test_the_defender_is_shown_his_own_chance_in_each_answer(pair, stance):
    meet(pair, {"attack": 1}, {})
    pair.choose(AttackHero)
    pair.choose(TakeStance, stance)
    recount = Recount(pair)
    played = [recount.after(pair.table(), TakeStance(1, answer)) for answer in STANCES]
    assert [1 - shown(pair, TakeStance, answer) for answer in STANCES] == pytest.approx(played)
    assert chance_to_win(pair.position, pair.state.fight) == pytest.approx(min(played[:2]))


# The largest figures that a pack may write


def pile_on_health(road, seat):
    road.innate(seat, health=MAX_NUMBER)
    for number in range(9):
        road.boon(f"fat{number}", seat, bonuses={"health": MAX_NUMBER})


def test_the_longest_fight_with_a_monster_has_its_odds(road):
    pile_on_health(road, 0)
    road.monster(health=MAX_NUMBER, hide=MAX_NUMBER, attack=3, moves=list(MOVES)[:8])
    road.go_to("s2")
    assert 0 < shown(road, TakeStance, "guard") <= 1


def test_the_longest_duel_between_equals_is_an_even_chance(pair):
    for seat in (0, 1):
        pile_on_health(pair, seat)
    pair.place("s2", seat=1)
    pair.go_to("s2")
    assert shown(pair, AttackHero) == pytest.approx(0.5, abs=0.02)
