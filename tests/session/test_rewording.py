"""Rewording an offer strands no save, whether that holds the offer's id or its old label."""

import re
import shutil
from contextlib import closing
from dataclasses import replace
from pathlib import Path

import pytest
from msgspec import structs

from game.ai import RandomBot
from game.engine import Checkpoint, Chosen, Seat, SeededChance, Setup, Table, id_from_words
from game.games import open_game
from game.games.saga.kingdom import KingdomRules
from game.packs import install_pack, open_pack
from game.packs.card_sets import card_sets
from game.session import Session, read_game
from game.session.loading import resume
from game.text import language
from game.text.bots import _labels_by_key, offer_label
from tests.session.make_samples import SAMPLES
from tests.session.playing import first_with, lines_of, play, problems, rewrite

RELEASED = SAMPLES / "format-1"
TURNIP = Path(__file__).parents[2] / "examples" / "turnip"
CABINETS = "Look over the cabinets"


def edit(folder, pattern, replacement):
    """Replace a pattern in all of a pack's TOML, which must have it somewhere."""
    found = 0
    for path in folder.rglob("*.toml"):
        text, count = re.subn(pattern, replacement, path.read_text("utf-8"))
        path.write_text(text, "utf-8")
        found += count
    assert found


def reword(folder):
    edit(folder, r'(label = (?:\{ en = )?"[^"]*)"', r'\1 again"')


@pytest.fixture(scope="module")
def reworded(tmp_path_factory):
    """The games by name, with a word added to every label."""
    boxes = {}
    for name in ("arkham", "heroes"):
        cards = card_sets()[name]
        folder = shutil.copytree(cards.folder, tmp_path_factory.mktemp("content") / name)
        reword(folder)
        boxes[name] = cards.open_box((), folder)
    both = KingdomRules(boxes["arkham"], boxes["heroes"])
    return {
        "arkham": replace(open_game("arkham"), rules=both),
        "heroes": replace(open_game("heroes"), rules=both.road),
    }


def offers_taken(records):
    chosen = ((at, each) for at, each in enumerate(records) if isinstance(each, Chosen))
    return {at: each.option.offer for at, each in chosen if each.option.wire == "accept"}


@pytest.mark.parametrize("stored", [CABINETS, "look_over_the_cabinets"])
@pytest.mark.parametrize("lines_from_the_offer", [0, 1, 7])
def test_a_save_that_stops_at_or_after_a_reworded_offer_plays_on(
    reworded, home, stored, lines_from_the_offer
):
    lines = lines_of(RELEASED / "arkham-mid-fight.jsonl")
    at = first_with(lines, data={"label": CABINETS, "seat": 1})
    lines[at]["data"]["label"] = stored
    rewrite(path := home / "cut.jsonl", lines[: at + lines_from_the_offer])
    before = path.read_bytes()
    assert "diverged" not in problems(read_game(path, reworded["arkham"]).notices)
    with closing(Session.open(path, reworded["arkham"])) as session:
        play(session, 20)
    saved = read_game(path, reworded["arkham"])
    assert (saved.notices, list(saved.records)) == ((), session.table.records)
    assert path.read_bytes().startswith(before)
    assert b'"rewind":' not in path.read_bytes()


def test_every_step_with_a_released_label_replays_after_rewording(reworded):
    saved = read_game(RELEASED / "arkham-finished.jsonl")
    records = list(saved.records)
    assert offers_taken(records)
    for at in offers_taken(records):
        step = records[: records.index(Checkpoint(), at)]
        table, diverged = resume(reworded["arkham"], saved.setup, saved.seed, step, saved.history)
        assert diverged is None
        assert table.records[: len(step)] == step


def test_a_heros_offer_that_is_stored_by_its_label_replays_after_rewording(reworded):
    """The turns of the released campaigns were played by other rules, so this plays a new one."""
    game, bot = open_game("heroes"), RandomBot(1)
    table = game.deal(Setup((Seat(), Seat())), 1)
    while not offers_taken(table.records[-50:]):
        table.choose(bot.decide(table, table.decision.seats[0]))
    step = list(table.records)
    ((at, key),) = offers_taken(step).items()
    label = offer_label(language("en"), game.rules.box.catalogue, key)
    assert id_from_words(label) == key != label
    step[at] = structs.replace(step[at], option=structs.replace(step[at].option, offer=label))
    resumed = Table(reworded["heroes"].rules, table.setup, SeededChance(1), step)
    assert resumed.decision == table.decision


def test_a_label_that_no_offer_ever_had_diverges(home):
    lines = lines_of(RELEASED / "arkham-mid-fight.jsonl")
    at = first_with(lines, data={"label": CABINETS, "seat": 1})
    lines[at]["data"]["label"] = "Look under the cabinets"
    rewrite(path := home / "cut.jsonl", lines[: at + 1])
    assert "diverged" in problems(read_game(path).notices)


@pytest.mark.parametrize("stored", [CABINETS, "look_over_the_cabinets"])
def test_the_log_tells_a_recorded_offer_in_todays_words(reworded, stored):
    catalogue = reworded["arkham"].rules.box.catalogue
    assert offer_label(language("en"), catalogue, stored) == f"{CABINETS} again"


def test_the_log_does_not_guess_between_offers_that_share_an_id(tmp_path):
    pack = shutil.copytree(TURNIP, tmp_path / "turnip")
    edit(pack, r"(?m)^label = ", 'id = "yes"\nlabel = ')
    catalogue = open_game("heroes", [open_pack(pack)]).rules.box.catalogue
    assert offer_label(language("en"), catalogue, "yes") == ""


@pytest.mark.parametrize(
    ("words", "spelt"),
    [
        ("Pay the visitors' tax", "pay_the_visitors_tax"),
        ("Take the ship's log", "take_the_ships_log"),
        ("Send “Not tonight”", "send_not_tonight"),
        ("Left: lose your horse", "left_lose_your_horse"),
        ("Have a lie-down", "have_a_lie_down"),
    ],
)
def test_a_released_label_always_spells_the_same_id(words, spelt):
    assert id_from_words(words) == spelt


def save_after_an_offer_of(pack):
    """Return a closed save of the pack's adventure whose last answer takes one of its offers."""
    labels = re.findall(
        r'label = \{ en = "(.*?)"', (pack / "heroes/milestones.toml").read_text("utf-8")
    )
    setup = Setup((Seat(bot="normal"),) * 3, picks={"adventures": "turnip__tale"})
    for seed in range(20):
        with closing(Session.start("heroes", setup, seed, [open_pack(pack)])) as session:
            play(session, 10_000)
        lines = lines_of(session.path)
        for at, line in enumerate(lines):
            if line.get("choice") == "accept" and line["data"]["label"] in labels:
                rewrite(session.path, lines[: at + 1])
                return session.path
    raise AssertionError("no bot takes an offer of the pack")


@pytest.mark.parametrize(
    ("add_id", "diverges"),
    [
        pytest.param(lambda label: f'id = "{label}"\n', False, id="the label as it was"),
        pytest.param(
            lambda label: f'id = "{id_from_words(label)}"\n', False, id="in small letters"
        ),
        pytest.param(lambda label: "", True, id="no id"),
    ],
)
def test_an_author_who_adds_ids_may_then_reword(tmp_path, add_id, diverges):
    pack = shutil.copytree(TURNIP, tmp_path / "draft" / "turnip")
    install_pack(pack)
    save = save_after_an_offer_of(pack)
    assert read_game(save).notices == ()
    installed = tmp_path / "packs" / "turnip"
    edit(installed, r'(?m)^label = \{ en = "(.*?)"', lambda found: add_id(found[1]) + found[0])
    reword(installed)
    assert problems(read_game(save).notices) == ["pack_changed"] + ["diverged"] * diverges


@pytest.mark.parametrize("game", ["arkham", "heroes"])
def test_built_in_offers_that_share_an_id_share_their_words(game, code):
    rules = open_game("saga").rules
    catalogue = (rules.town if game == "arkham" else rules.road).box.catalogue
    keys = list(_labels_by_key(catalogue))
    assert keys
    assert [key for key in keys if not offer_label(language(code), catalogue, key)] == []
