"""The format as docs/saves.md gives it, on a table with two games."""

import json
import zlib
from types import SimpleNamespace
from typing import ClassVar

import pytest
from msgspec import defstruct

from game.engine import Changed, Checkpoint, Chosen, Drawn, Event, Option, Seat, Setup, fact
from game.saves import Codec, Header, Summary, begin_log, read_log, state_hash


def family(name):
    """Both games call their event "moved" and their option "go"."""

    class Events(Event):
        kinds: ClassVar = {}

    class Options(Option):
        game: ClassVar = name
        kinds: ClassVar = {}

    @fact("moved")
    class Moved(Events):
        to: str
        by: tuple[int, ...] = ()

    @fact("go")
    class Go(Options):
        pass

    return SimpleNamespace(events=Events, options=Options, Moved=Moved, Go=Go)


TOWN, TRACK = family("town"), family("track")
CODEC = Codec(
    SimpleNamespace(
        events={"town": TOWN.events, "track": TRACK.events},
        options={"town": TOWN.options, "track": TRACK.options},
    )
)
RECORDS = [
    Chosen(TOWN.Go(0)),
    Drawn("die", 4),
    Changed("town", TOWN.Moved("woods", (4,))),
    Checkpoint(),
    Chosen(TRACK.Go(0)),
    Drawn("deck", "4"),
    Changed("track", TRACK.Moved("bog")),
]


@pytest.fixture
def log():
    log = begin_log(Header.of("saga", Setup((Seat("Ёж"),)), 9, ()), CODEC)
    log.extend(RECORDS)
    return log


@pytest.fixture
def reread(tmp_path):
    def reread(log):
        (tmp_path / "save").write_bytes(log.content)
        return read_log(tmp_path / "save", lambda header: CODEC)

    return reread


def test_each_line_is_spelled_as_documented_and_ends_in_a_running_crc(log):
    log.rewind(4)
    log.summarise(Summary(finished=False, progress={"round": 1}))
    bodies = [
        r'{"format":1,"game":"saga","options":[],'
        r'"seats":[{"bot":null,"name":"\u0401\u0436","picks":{},"reactions":"smart"}],'
        r'"picks":{},"seed":9,"packs":[],"rewinds":false',
        '{"n":1,"choice":"go","game":"town","data":{"seat":0}',
        '{"n":2,"chance":"die","outcome":4',
        '{"n":3,"event":"moved","state":"town","data":{"by":[4],"to":"woods"}',
        '{"n":4,"checkpoint":true',
        '{"n":5,"choice":"go","game":"track","data":{"seat":0}',
        '{"n":6,"chance":"deck","outcome":"4"',
        '{"n":7,"event":"moved","state":"track","data":{"by":[],"to":"bog"}',
        '{"n":8,"rewind":4',
        '{"n":9,"summary":{"finished":false,"progress":{"round":1}}',
    ]
    assert log.content.decode().splitlines() == [
        f'{body},"sum":"{zlib.crc32("".join(bodies[: index + 1]).encode()):08x}"}}'
        for index, body in enumerate(bodies)
    ]


def test_each_record_goes_back_to_its_own_game(log, reread):
    assert reread(log).records == RECORDS


def test_rewinds_may_nest_and_may_go_back_to_the_start(log, reread):
    standing = list(RECORDS)
    for length in (4, 8, 2, 9, 0, 3):
        log.rewind(length)
        assert reread(log).records == standing[:length]
        log.extend(RECORDS)
        standing = standing[:length] + RECORDS
        log = reread(log)


def test_a_summary_is_written_only_when_it_changes_and_outlives_a_rewind(log, reread):
    for name in ("first", "second", "second"):
        log.summarise(Summary(finished=False, progress={}, name=name))
    log.rewind(0)
    assert reread(log).summary.name == "second"
    assert sum("summary" in json.loads(line) for line in log.content.splitlines()) == 2


def test_a_state_hash_sees_any_change_but_a_new_field_at_its_default():
    old = defstruct("State", [("doom", int), ("clues", dict)])
    new = defstruct("State", [("bursts", list, [])], bases=(old,))
    usual = state_hash({"town": old(1, {"woods": 2})})
    assert state_hash({"town": new(1, {"woods": 2})}) == usual
    others = [old(2, {"woods": 2}), old(1, {"woods": 3}), new(1, {"woods": 2}, ["woods"])]
    assert len({usual, *(state_hash({"town": each}) for each in others)}) == 4
