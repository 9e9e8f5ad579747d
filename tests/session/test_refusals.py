"""A file that cannot be read is refused with its cause and line, and is never written to."""

import gzip
import json
from random import Random

import pytest

from game.saves import SaveError
from game.saves.reader import MAX_FILE, MAX_HEADER
from game.session import Session, read_game
from tests.bulk import cases
from tests.session.playing import first_with, lines_of, problems, rewrite

DUNES = {"id": "dunes", "version": 1, "digest": ""}


def refusal(path):
    def folder():
        return {each: each.stat()[6:9:2] for each in path.parent.iterdir()}

    before = folder()
    with pytest.raises(SaveError) as caught:
        Session.open(path)
    assert folder() == before
    assert path.name in str(caught.value)
    return caught.value.problem, caught.value.line


def test_what_is_no_file_is_refused(home):
    (home / "folder.jsonl").mkdir()
    assert refusal(home / "nothing.jsonl") == ("missing", None)
    assert refusal(home / "folder.jsonl") == ("not_a_file", None)


@pytest.mark.parametrize(
    ("content", "expected"),
    [
        (b"", ("empty", None)),
        (b"\xef\xbb\xbf \r\n\n", ("empty", None)),
        (b"Dear diary,\n", ("foreign", None)),
        (b'{"format": 3, "pages": []}', ("foreign", None)),
        (b"[1, 2]", ("foreign", None)),
        (gzip.compress(b"{}", mtime=0), ("foreign", None)),
        (b'{"format":2,"game":"arkham","else":[]}\nbinary', ("newer_format", None)),
        (b'{"format":1,"game":"arkham","opt', ("garbled", 1)),
        (b"\n" + b"[" * 100_000, ("too_deep", 2)),
        (b"x" * (MAX_HEADER + 1), ("line_too_long", 1)),
    ],
    ids=lambda each: each[0] if isinstance(each, tuple) else "",
)
def test_a_file_that_is_no_save_of_this_version_is_refused(home, content, expected):
    (home / "file.jsonl").write_bytes(content)
    assert refusal(home / "file.jsonl") == expected


def test_a_file_past_the_size_limit_is_refused_unread(save):
    with save.open("r+b") as file:
        file.truncate(MAX_FILE + 1)
    assert refusal(save) == ("too_large", None)
    save.unlink()


@pytest.mark.parametrize(
    ("change", "problem"),
    [
        ({"game": "chess"}, "unknown_game"),
        ({"packs": [DUNES], "options": ["kingdom"]}, "unknown_pack"),
        ({"options": ["moon"]}, "unknown_option"),
        ({"seats": [{"bot": "sly"}, {}]}, "unknown_bot"),
        ({"seats": []}, "bad_value"),
        ({"seed": "7"}, "bad_value"),
        ({"format": 0}, "bad_value"),
        ({"format": "1"}, "bad_value"),
        ({"weather": "fog"}, "bad_value"),
    ],
)
def test_a_header_that_asks_for_what_is_not_installed_is_refused(save, change, problem):
    header, *records = lines_of(save)
    rewrite(save, [header | change, *records])
    assert refusal(save)[0] == problem


def event(wire, **data):
    return {"event": wire, "state": "arkham", "data": data}


@pytest.mark.parametrize(
    ("record", "problem"),
    [
        (event("moon_rose"), "unknown_record"),
        (event("stood_up", seat=0) | {"state": "heroes"}, "unknown_record"),
        ({"choice": "dance", "game": "arkham", "data": {"seat": 0}}, "unknown_record"),
        ({"chat": "hello"}, "unknown_record"),
        (event("stood_up"), "bad_value"),
        (event("stood_up", seat="0"), "bad_value"),
        (event("stood_up", seat=True), "bad_value"),
        (event("stood_up", seat=0, slowly=True), "bad_value"),
        (event("game_ended", ending="bored"), "bad_value"),
        ({"chance": "dice", "outcome": 1.5}, "bad_value"),
        ({"rewind": 100_000}, "bad_value"),
        ({"rewind": -1}, "bad_value"),
        ({"summary": []}, "bad_value"),
        (event("stood_up", seat=5), "impossible"),
        (event("mythos_drawn", card="yig"), "impossible"),
        (event("clues_placed", space="the_moon", amount=1, cause="yig"), "unknown_content"),
    ],
)
def test_a_record_with_a_true_checksum_and_no_sense_is_refused_at_its_line(save, record, problem):
    lines = lines_of(save)
    place = first_with(lines, event="round_began")
    rewrite(save, [*lines[:place], record, {"checkpoint": True}])
    assert refusal(save) == (problem, place + 1)


def test_a_rewind_to_a_record_that_was_taken_back_is_refused(save):
    lines = lines_of(save)
    taken_back = next(line["n"] for line in lines if "choice" in line)
    rewrite(save, [*lines, {"rewind": taken_back}])
    assert refusal(save) == ("bad_value", len(lines) + 1)


def test_a_state_that_the_rules_cannot_play_from_is_refused(save):
    lines = [*lines_of(save), event("turn_began", phase="upkeep", seat=6), {"checkpoint": True}]
    rewrite(save, lines)
    assert refusal(save) == ("impossible", len(lines))


@pytest.mark.parametrize("name", ["elder_sign", "woods", "boxer", "omen_burglar", "yig"])
def test_a_card_or_space_that_the_pack_has_lost_is_named(save, name):
    text = json.dumps(lines_of(save))
    rewrite(save, json.loads(text.replace(f'"{name}"', '"since_removed"')))
    assert refusal(save) == ("unknown_content", 2)
    with pytest.raises(SaveError, match="since_removed"):
        read_game(save)


def test_a_changed_lost_doubled_or_moved_line_is_found_wherever_it_is(save):
    lines = save.read_bytes().splitlines(keepends=True)
    for place in [0, 1, *range(2, len(lines) - 2, 9), len(lines) - 2]:
        before, (line, following, *after) = lines[:place], lines[place:]
        changed = line.replace(b',"sum"', b',"also":1,"sum"')
        for damaged, expected in (
            ([changed, following], ("altered", place + 1)),
            ([following], ("out_of_order", place + 1)),
            ([line, line, following], ("out_of_order", place + 2)),
            ([following, line], ("out_of_order", place + 1)),
            ([line[:40] + b"\n", following], ("garbled", place + 1)),
        ):
            save.write_bytes(b"".join(before + damaged + after))
            assert refusal(save) == expected


def test_the_seed_and_the_very_last_answer_are_under_the_checksum_too(save):
    whole = save.read_bytes()
    save.write_bytes(whole.replace(b'"seed":7', b'"seed":8'))
    assert refusal(save) == ("altered", 1)
    start, end = whole[: whole.index(b"\n", whole.index(b'"choice"'))].rsplit(b'"seat":0', 1)
    save.write_bytes(start + b'"seat":1' + end)
    assert refusal(save) == ("altered", start.count(b"\n") + 1)


def flip_a_byte(luck, lines):
    place = luck.randrange(len(lines))
    line = bytearray(lines[place])
    line[luck.randrange(len(line))] ^= luck.choice([1, 2, 4, 8, 16, 32, 64, 128, 255])
    lines[place] = bytes(line)


def swap_lines(luck, lines):
    one, other = luck.sample(range(len(lines)), 2)
    lines[one], lines[other] = lines[other], lines[one]


def mistype_a_value(luck, lines):
    place = luck.randrange(len(lines))
    fields = json.loads(lines[place])
    within = luck.choice([fields, fields.get("data") or fields])
    within[luck.choice(list(within))] = luck.choice([None, True, -1, 1.5, "", [], {}, [[1]]])
    lines[place] = json.dumps(fields).encode() + b"\n"


def test_random_damage_gives_the_same_game_or_a_refusal(save):
    whole, records = save.read_bytes(), read_game(save).records
    refused = 0
    for seed in (seeds := cases(300, 7500)):
        luck, lines = Random(seed), whole.splitlines(keepends=True)
        luck.choice([flip_a_byte, swap_lines, mistype_a_value])(luck, lines)
        save.write_bytes(b"".join(lines))
        try:
            saved = read_game(save)
        except SaveError:
            refused += 1
        else:
            dropped = problems(saved.notices) == ["cut_off"]
            assert saved.records == (records[:-1] if dropped else records), seed
    assert refused > 0.95 * len(seeds)


def test_a_file_cut_anywhere_opens_as_its_whole_lines_do(save):
    whole = save.read_bytes()
    line_ends = [index for index, byte in enumerate(whole) if byte == ord("\n")]
    for seed in cases(60, 2500):
        luck = Random(seed)
        start = luck.choice(line_ends[:-1]) + 1
        save.write_bytes(whole[:start])
        expected = read_game(save)
        save.write_bytes(whole[: luck.randrange(start + 1, whole.index(b"\n", start))])
        saved = read_game(save)
        assert (saved.records, problems(saved.notices)) == (expected.records, ["cut_off"]), seed


def test_wrong_types_under_a_true_checksum_never_give_a_traceback(save):
    whole, refused = save.read_bytes(), 0
    for seed in (seeds := cases(100, 2500)):
        lines = whole.splitlines()
        mistype_a_value(Random(seed), lines)
        rewrite(save, map(json.loads, lines))
        try:
            read_game(save)
        except SaveError:
            refused += 1
    assert refused > 0.3 * len(seeds)
