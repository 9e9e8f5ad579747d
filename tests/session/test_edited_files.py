"""A save that went through an editor, mail or Windows reads the same, and plays on."""

import json
from contextlib import closing

import pytest

from game.saves import SaveError
from game.session import Session, list_saves, read_game
from tests.session.playing import FRIENDS, play


def respelled(text, **style):
    def backwards(pairs):
        return dict(reversed(pairs))

    lines = (json.loads(line, object_pairs_hook=backwards) for line in text.splitlines())
    return "".join(json.dumps(line, **style) + "\n" for line in lines)


EDITS = {
    "bom": lambda text: text.encode("utf-8-sig"),
    "crlf": lambda text: text.replace("\n", "\r\n").encode(),
    "cr": lambda text: text.replace("\n", "\r").encode(),
    "blank lines": lambda text: ("\n" + text.replace("\n", "\n \n\n")).encode(),
    "indented": lambda text: text.replace("\n", " \n\t").encode(),
    "no last newline": lambda text: text.rstrip().encode(),
    "keys reordered": lambda text: respelled(text).encode(),
    "letters unescaped": lambda text: respelled(text, ensure_ascii=False).encode(),
    "utf-16": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "utf-16 with no mark": lambda text: text.encode("utf-16-le"),
    "a Russian code page": lambda text: text.encode("cp1251"),
}


@pytest.mark.parametrize("edit", EDITS)
def test_an_edited_save_is_listed_opened_and_played_on(save, edit):
    original, [summary] = read_game(save), list_saves()
    save.write_bytes(EDITS[edit](save.read_text("utf-8")))
    renamed = save.rename(save.with_name("Моя партия {1}.jsonl.txt"))
    [listed] = list_saves()
    assert (listed.path, listed.setup, listed.progress) == (renamed, FRIENDS, summary.progress)
    with closing(Session.open(renamed)) as session:
        assert (session.setup, session.table.records) == (FRIENDS, original.table.records)
        play(session, 3)
        assert session.take_notices() == []
    assert list(read_game(renamed).records) == session.table.records


@pytest.mark.parametrize(("edit", "line"), [("crlf", 5), ("cr", 5), ("blank lines", 14)])
def test_damage_is_reported_at_the_line_that_an_editor_shows(save, edit, line):
    save.write_bytes(EDITS[edit](save.read_text("utf-8").replace('{"n":4,', '{"n":4,"x":0,')))
    with pytest.raises(SaveError) as refusal:
        read_game(save)
    assert refusal.value.line == line
