"""A player's Tricks, Talents, boons, twists, and common and following Milestones."""

import shutil
from contextlib import closing

import pytest

from game.engine import Changed, Seat, SeededChance, Setup, SetupError
from game.games import open_game
from game.packs import install_pack
from game.packs.checks import check_content
from game.saves import SaveError
from game.session import Session, read_game
from tests.session.playing import play
from tests.staging import Script

WORDS = 'name = "Pip"\nstory = "A tale."\nemblem = "key"\n'
PLACE = 'kind = "location"\nterrain = ["road"]\non_arrival = [{ do = "glory", amount = 1 }]\n'
CARDS = {
    "trick": f'[tricks.extra__trick]\n{WORDS}feat = {{ do = "flip" }}\n',
    "talent": f"[talents.extra__talent]\n{WORDS}bonuses = {{ speed = 1 }}\n",
    "boon": f"[boons.extra__boon]\n{WORDS}price = 1\nbonuses = {{ speed = 1 }}\n",
    "twist": f'[twists.extra__twist]\n{WORDS}adventure = "water_king"\ntidings = 3\n',
    "common": f"[milestones.extra__common]\n{WORDS}{PLACE}",
    "sequel": (
        f"[milestones.extra__sequel]\n{WORDS}{PLACE}"
        'adventure = "kolobok"\nfollows = "barn_spirit"\n'
    ),
}
DEALT = ("trick", "talent", "boon", "twist", "common")
POTION = (
    f'[items.extra__cup]\n{WORDS}type = "potion"\nadventure = "koschei"\n'
    'power = {{ feat.do = "flip", discard = true, then = [{}] }}\n'
)
REFILL = '{ do = "take", item = "extra__cup" }'
SEATS = (Seat(bot="normal"),) * 2
CAMPAIGN = Setup(SEATS, picks={"adventures": "kolobok,water_king"})
TALE = Setup(SEATS, picks={"adventures": "kolobok"})


@pytest.fixture
def written(tmp_path):
    def written(cards):
        (folder := tmp_path / "extra").mkdir(exist_ok=True)
        (folder / "pack.toml").write_text('format = 1\nid = "extra"\nversion = 1\nname = "x"')
        (folder / "cards.toml").write_text(cards)
        return folder

    return written


class Partial(Script):
    """Draws the pack's card whenever it can."""

    def pick(self, stream, number, outcomes):
        own = [each for each in outcomes if str(each).startswith("extra__")]
        return own[0] if own else super().pick(stream, number, outcomes)


def mentions(records, card):
    """Past the filling of the box."""
    events = [record.event for record in records if type(record) is Changed]
    return any(card in repr(event) for event in events[1:])


def played_with_luck(pack):
    game = open_game("heroes", [pack])
    table = game.deal(CAMPAIGN, 1).fork(Partial(then=SeededChance(1)))
    bots = game.seat_bots(CAMPAIGN, 1)
    while table.decision:
        seat = table.decision.seats[0]
        own = [each for each in table.decision.options_of(seat) if "extra__" in repr(each)]
        table.choose(own[0] if own else bots[seat].decide(table, seat))
    return table


@pytest.mark.slow
@pytest.mark.parametrize("is_retired", [False, True])
def test_each_kind_of_card_comes_into_play_unless_it_is_retired(written, is_retired):
    mark = "retired = true\n" * is_retired
    folder = written("".join(CARDS[kind] + mark for kind in DEALT))
    assert check_content(folder).problems == []
    records = played_with_luck(install_pack(folder)).records
    assert [mentions(records, f"extra__{kind}") for kind in DEALT] == [not is_retired] * len(DEALT)


def test_a_retired_twist_cannot_be_picked(written):
    game = open_game("heroes", [install_pack(written(CARDS["twist"] + "retired = true"))])
    with pytest.raises(SetupError, match="extra__twist"):
        game.deal(Setup(SEATS, picks={"twists": "extra__twist"}), 1)


def test_a_save_goes_on_with_a_twist_that_has_been_retired_since(written):
    pack = install_pack(written(CARDS["twist"]))
    setup = Setup(SEATS, picks={"adventures": "water_king", "twists": "extra__twist"})
    with closing(Session.start("heroes", setup, 1, [pack])) as session:
        play(session, 5)
    (pack.folder / "cards.toml").write_text(CARDS["twist"] + "retired = true")
    with closing(Session.open(session.path)) as session:
        play(session, 50)
        assert session.table.states["heroes"].twist == "extra__twist"


def test_a_boon_that_a_card_still_gives_cannot_be_retired(written):
    giver = (
        CARDS["talent"]
        + 'triggers = [{ on = "fell", then = [{ do = "boon", boon = "extra__boon" }] }]\n'
    )
    [problem] = check_content(written(giver + CARDS["boon"] + "retired = true")).problems
    assert "'extra__boon' is not among" in problem


@pytest.mark.parametrize(
    ("kind", "setup", "is_needed"),
    [
        *((kind, CAMPAIGN, True) for kind in CARDS),
        *((kind, TALE, True) for kind in ("trick", "talent", "sequel")),
        ("twist", TALE, False),
    ],
)
def test_a_save_needs_a_pack_whose_card_may_yet_come(written, kind, setup, is_needed):
    pack = install_pack(written(CARDS[kind]))
    with closing(Session.start("heroes", setup, 1, [pack])) as session:
        play(session, 3)
    shutil.rmtree(pack.folder)
    if is_needed:
        with pytest.raises(SaveError, match="the pack 'extra' is not installed"):
            read_game(session.path)
    else:
        assert read_game(session.path).notices == ()


@pytest.mark.parametrize("kind", ["trick", "talent", "boon"])
def test_a_card_that_a_hero_holds_and_the_pack_has_lost_is_named(written, kind):
    gift = {
        "trick": '{ do = "trick", amount = 3 }',
        "talent": '{ do = "experience", amount = 30 }',
        "boon": '{ do = "boon", boon = "extra__boon" }',
    }[kind]
    many = [CARDS[kind].replace(f"__{kind}]", f"__{kind}{it}]") for it in ("", *range(60))]
    twist = CARDS["twist"] + f"at_start = [{gift}]\n"
    pack = install_pack(written("".join(many) + twist))
    setup = Setup(SEATS, picks={"adventures": "water_king", "twists": "extra__twist"})
    with closing(Session.start("heroes", setup, 1, [pack])) as session:
        play(session, 3)
    (pack.folder / "cards.toml").write_text(CARDS["twist"])
    with pytest.raises(SaveError, match=f"extra__{kind}") as refusal:
        read_game(session.path)
    assert refusal.value.problem == "unknown_content"


@pytest.mark.parametrize(
    ("cards", "said"),
    [
        (POTION.format(REFILL), "could be used for ever: extra__cup gives extra__cup"),
        *(
            (
                POTION.format("")
                + CARDS[kind]
                + f'triggers = [{{ on = "{moment}", then = [{REFILL}] }}]',
                f'could be used for ever: "{moment}" gives extra__cup back',
            )
            for kind, moment in (("talent", "meddled"), ("twist", "bargain_struck"))
        ),
        (CARDS["trick"] + 'then = [{ do = "move", steps = 1 }]', '"move" cannot happen here'),
        (CARDS["boon"] + 'at_once = [{ do = "lose_health", amount = 1 }]', "cannot happen here"),
        (CARDS["talent"] + 'power = { feat.do = "flip", discard = true }', "only an item"),
        (CARDS["twist"] + 'pins = { s99 = "bog" }', "'s99', which is no sector"),
        (CARDS["twist"] + 'pins = { start = "bog" }', "'start', which is no sector"),
        (
            CARDS["twist"] + 'goal = { kind = "slay", monster = "barn_spirit" }',
            "must be a monster that is pinned or shuffled in",
        ),
        (CARDS["twist"].replace("water_king", "kingdom"), "a crossing has no twists"),
        (CARDS["common"] + 'follows = "extra__common"', "could never come"),
        (CARDS["common"] + 'follows = "bog"', "is permanent, and never played out"),
        (CARDS["sequel"] + "copies = 2", "has one copy"),
        (CARDS["common"] + 'follows = "sequel"\n' + CARDS["sequel"], "mean 'extra__sequel'?"),
        (
            CARDS["talent"]
            + 'modifiers = [{ mod = "bonus", to = "shot", amount = 1, stance = "press" }]',
            'a stance bears only on "attack" and "damage", not on "shot"',
        ),
        (
            CARDS["twist"].replace("water_king", "nightingale")
            + 'goal = { kind = "slay", monster = "nightingale_robber", band_size = 3 }',
            "has a band_size, but no band",
        ),
    ],
    ids=range(16),
)
def test_check_refuses_what_could_never_end_or_never_come(written, cards, said):
    [problem] = check_content(written(cards)).problems
    assert said in problem


@pytest.mark.parametrize("moment", ["trick_played", "fell"])
def test_a_trigger_that_using_the_item_cannot_set_off_may_give_it(written, moment):
    talent = CARDS["talent"] + f'triggers = [{{ on = "{moment}", then = [{REFILL}] }}]'
    assert check_content(written(POTION.format("") + talent)).problems == []
