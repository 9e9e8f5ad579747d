"""Every branch of every built-in card is played, in positions and with luck picked at random."""

from contextlib import suppress
from random import Random
from typing import get_args

import pytest

from game.ai import RandomBot, play_out
from game.engine import Outcome, Seat, SeededChance, Setup, Table
from game.games import open_game
from game.games.arkham import events as ev
from game.games.arkham.cards import effects as fx
from game.games.arkham.cards.terms import SKILLS, Status
from game.games.arkham.rules import effects
from game.games.arkham.rules.setup import OPTIONS
from game.games.arkham.rules.table import ArkhamTable, Awakening, Fall, GameOver, Origin
from game.pack_format import Model
from tests.games.arkham import town_invariants as laws

GAME = open_game("arkham")
CATALOGUE = GAME.rules.box.catalogue
EFFECTS = get_args(get_args(fx.Effect)[0])
ATTEMPTS = 600


def scripts_in(value):
    """Each outermost list of effects on a card."""
    if isinstance(value, tuple) and value and isinstance(value[0], EFFECTS):
        yield value
    elif isinstance(value, tuple | Model):
        for part in value if isinstance(value, tuple) else vars(value).values():
            yield from scripts_in(part)


def branches_of(script):
    inner = (branch for effect in fx.every_effect(script) for branch in effect.branches())
    return {id(branch): branch for branch in (script, *inner) if branch}


@pytest.fixture(scope="module")
def dealt():
    setups = (Setup((Seat(),) * 3, options) for options in (OPTIONS, ("dunwich", "innsmouth")))
    return [GAME.deal(setup, seed=1).states["arkham"] for setup in setups]


def upset_the_town(state, luck):
    town = [space for space in state.spaces if state.in_town(space)]
    for space in luck.sample(town, luck.choice([0, 1, 4])):
        ev.GateOpened(space, luck.choice(state.piles["gates"].bag), "").apply(state)
    for _ in range(luck.choice([0, 6, 30])):
        kind, space = luck.choice(state.piles["cup"].bag), luck.choice([*town, "sky", "outskirts"])
        ev.MonsterAppeared(state.monsters_drawn, kind, space, "").apply(state)
    free = [space for space in town if space not in state.gates]
    state.seals = tuple(luck.sample(free, luck.choice([0, 0, 4])))
    state.doom, state.terror = luck.choice([0, state.doom_track - 2]), luck.choice([0, 3, 9])
    state.tracks = dict.fromkeys(CATALOGUE.towns, 2) if luck.random() < 0.4 else {}
    state.tracks |= {"innsmouth": 4} if luck.random() < 0.3 else {}
    state.martial_law = luck.choice([(), ("innsmouth",)])


def outfit(state, sheet, luck, home):
    walked = [
        name for name, space in state.spaces.items() if space.kind in ("street", "location", "area")
    ]
    sheet.space = luck.choice(
        [home or sheet.space] * 2 + [luck.choice(walked), *list(state.gates)[:1]]
    )
    sheet.money, sheet.clues = luck.choice([0, 15]), luck.choice([0, 8])
    sheet.sanity, sheet.stamina = (
        luck.choice([1, sheet.max_sanity]),
        luck.choice([1, sheet.max_stamina]),
    )
    sheet.sliders = tuple(luck.choice([0, 3]) for _ in SKILLS[::2])
    sheet.statuses = tuple(luck.sample(get_args(Status), luck.choice([0, 1])))
    for card in sheet.cards if luck.random() < 0.4 else ():
        ev.CardDiscarded(sheet.seat, CATALOGUE.cards[card].deck, card, "").apply(state)
    for deck in ("common", "unique", "spell", "skill", "ally") if luck.random() < 0.4 else ():
        for card in luck.sample(state.piles[deck].bag, 2):
            ev.CardGained(sheet.seat, deck, card, "").apply(state)
    if luck.random() < 0.5:
        ev.GateOpened("sky", marker := state.piles["gates"].bag[0], "").apply(state)
        ev.GateClosed("sky", marker, sheet.seat, "").apply(state)
        ev.MonsterAppeared(-1, kind := state.piles["cup"].bag[0], "sky", "").apply(state)
        ev.MonsterDefeated(sheet.seat, -1, kind, trophy=True).apply(state)


def stage(dealt, name, script, luck):
    state, entry = luck.choice(dealt).copy(), CATALOGUE.entries[name]
    upset_the_town(state, luck)
    home, numbered = getattr(entry, "location", None), state.monsters_drawn
    if world := getattr(entry, "world", None):
        home = f"{world}_1"
    for sheet in state.sheets:
        outfit(state, sheet, luck, home)
    state.monsters_drawn = numbered
    wanted = [each.card for each in fx.every_effect(script) if isinstance(each, fx.TakeCard)]
    for card in wanted if luck.random() < 0.4 else ():
        while card in state.piles[deck := CATALOGUE.cards[card].deck]:
            ev.CardGained(1, deck, card, "").apply(state)
    return state


class OneScript:
    """Rules whose whole game is to resolve it."""

    def __init__(self, state, name, script, is_his):
        self.state, self.name, self.script, self.is_his = state, name, script, is_his
        self.is_over = False

    def blank_states(self):
        return {"arkham": self.state}

    def step(self, table):
        arkham = ArkhamTable(table, CATALOGUE, effects.resolve)
        sheet = arkham.state.sheets[0]
        origin = Origin(self.name, sheet if self.is_his else None, sheet.space)
        with suppress(Fall, Awakening, GameOver):
            yield from arkham.resolve(self.script, origin)
        self.is_over = True

    def outcome(self, states):
        return Outcome("played", ()) if self.is_over else None


def unplayed_branches(dealt, monkeypatch, name, script):
    waiting, resolve = branches_of(script), effects.resolve

    def watched(table, branch, origin):
        waiting.pop(id(branch), None)
        return resolve(table, branch, origin)

    is_the_towns = name in CATALOGUE.mythos or name in CATALOGUE.ancient_ones
    try:
        is_his = not (is_the_towns and fx.require_impersonal(script))
    except ValueError:
        is_his = True
    with monkeypatch.context() as patch:
        patch.setattr(effects, "resolve", watched)
        for seed in range(ATTEMPTS):
            state = stage(dealt, name, script, Random(seed))
            pieces = laws.pieces_on_the_table({"arkham": state})
            table = Table(OneScript(state, name, script, is_his), Setup(()), SeededChance(seed))
            play_out(table, dict.fromkeys(range(3), RandomBot(seed)))
            assert table.outcome
            assert laws.pieces_on_the_table(table.states) == pieces
            if not waiting:
                break
    return list(waiting.values())


@pytest.mark.parametrize(
    "name", [name for name, entry in CATALOGUE.entries.items() if any(scripts_in(entry))]
)
def test_every_branch_of_a_card_can_be_played(dealt, monkeypatch, name):
    for script in scripts_in(CATALOGUE.entries[name]):
        assert unplayed_branches(dealt, monkeypatch, name, script) == []


def test_a_branch_that_nobody_can_reach_is_found(dealt, monkeypatch):
    never = {"if": "has", "what": "clues", "at_least": 30}
    script = (
        fx.Branch.model_validate(
            {"do": "branch", "when": never, "then": [{"do": "gain", "money": 1}]}
        ),
    )
    assert unplayed_branches(dealt, monkeypatch, "woods", script) == [script[0].then]
