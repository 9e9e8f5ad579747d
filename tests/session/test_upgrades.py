"""A save outlives a change of format, and a change of cards."""

import re
import shutil
from contextlib import closing
from importlib import import_module

import pytest

from game import games
from game.engine import Seat, Setup
from game.folders import ASSETS
from game.games import open_game
from game.pack_format import ContentError
from game.saves import SaveError, upgrades
from game.session import Session, list_saves, read_game
from tests.session.playing import first_with, lines_of, play, problems, rewrite


def renaming(old, new):
    return lambda fields: {new if key == old else key: each for key, each in fields.items()}


@pytest.fixture
def old_records(save, monkeypatch):
    """As if format 1 had said `luck`, format 2 `die`, and today's were format 3."""
    records = read_game(save).records
    rewrite(save, map(renaming("chance", "luck"), lines_of(save)))
    monkeypatch.setattr(upgrades, "STEPS", [renaming("luck", "die"), renaming("die", "chance")])
    return records


def test_an_old_format_is_read_a_version_at_a_time_and_left_alone(save, old_records):
    before = save.read_bytes()
    assert read_game(save).records == old_records
    assert list_saves()[0].progress["ancient_one"] == "yig"
    assert save.read_bytes() == before


def test_a_save_takes_only_the_steps_after_its_own_format(save, old_records, monkeypatch):
    header, *records = map(renaming("luck", "die"), lines_of(save))
    rewrite(save, [header | {"format": 2}, *records])
    monkeypatch.setattr(upgrades, "STEPS", [lambda fields: {}, upgrades.STEPS[1]])
    assert read_game(save).records == old_records


def test_playing_on_writes_todays_format_and_keeps_the_original(save, old_records):
    before = save.read_bytes()
    with closing(Session.open(save)) as session:
        play(session, 5)
        assert session.take_notices() == []
    assert lines_of(save)[0]["format"] == 3
    assert list(read_game(save).records) == session.table.records
    assert [copy.read_bytes() for copy in save.parent.glob("*.bak")] == [before]


def test_an_old_format_is_checked_before_it_is_upgraded(save, old_records):
    line = first_with(lines_of(save), luck="investigators") + 1
    save.write_bytes(save.read_bytes().replace(b'"luck":"investigators"', b'"luck":"x"'))
    with pytest.raises(SaveError) as refusal:
        read_game(save)
    assert (refusal.value.problem, refusal.value.line) == ("altered", line)


@pytest.fixture
def install(home, monkeypatch):
    """Puts a copy of a game's pack in its place, with one field of one entry set."""

    def install(game, entry, line):
        folder = shutil.copytree(ASSETS / "content" / game, home / "pack")
        heading = f"[{entry}]\n"
        [file] = (each for each in folder.rglob("*.toml") if heading in each.read_text("utf-8"))
        before, _, after = file.read_text("utf-8").partition(heading)
        own, blank, rest = after.partition("\n\n")
        own = re.sub(rf"(?m)^{line.split()[0]} = .*$", "", own)
        file.write_text(f"{before}{heading}{line}\n{own}{blank}{rest}", "utf-8")
        catalogue = import_module(f"game.games.{game}.cards.catalogue")
        _, *later = catalogue.open_box.__defaults__[1:]
        monkeypatch.setattr(catalogue.open_box, "__defaults__", ((), folder, *later))
        games._open.cache_clear()

    yield install
    games._open.cache_clear()


def dealt(table):
    return {
        card for state in table.states.values() for pile in state.piles.values() for card in pile
    }


BOTS = Setup((Seat(bot="random"),) * 2)
CAMPAIGN = Setup((Seat(bot="normal"),), picks={"adventures": "nightingale,kolobok"})


@pytest.mark.parametrize(
    ("game", "setup", "entry", "line"),
    [
        ("arkham", BOTS, "cards.elephant_gun", "retired = true"),
        ("heroes", CAMPAIGN, "milestones.slighted_hare", "retired = true"),
        ("heroes", CAMPAIGN, "milestones.slighted_hare", "copies = 7"),
    ],
)
def test_a_save_goes_on_after_a_card_is_retired_or_rebalanced(install, game, setup, entry, line):
    card = entry.partition(".")[2]
    with closing(Session.start(game, setup, 1)) as session:
        play(session, 10)
    install(game, entry, line)
    with closing(Session.open(session.path)) as session:
        assert problems(session.take_notices()) == ["pack_changed"]
        assert card in dealt(session.table)
        play(session, 100_000)
    assert read_game(session.path).table.outcome
    with closing(Session.start(game, setup, 1)) as new:
        assert (card in dealt(new.table)) == ("retired" not in line)
        play(new, 100_000)
    assert new.table.outcome


@pytest.mark.parametrize(
    ("game", "entry", "cause"),
    [
        ("arkham", "investigators.nurse", "nurse.retired"),
        ("heroes", "milestones.bridge_troll", "pins 'bridge_troll'"),
        ("heroes", "items.firebird_cage", "'firebird_cage' is not among"),
    ],
)
def test_what_new_games_need_cannot_be_retired(install, game, entry, cause):
    install(game, entry, "retired = true")
    with pytest.raises(ContentError, match=cause):
        open_game(game)
