import errno
import pickle
from pathlib import Path
from typing import get_args

import pytest

from game.saves import Problem, SaveError
from game.saves.errors import report_disk_errors
from game.text import language
from game.text.saves import explain

PATH = Path("saves") / "{0} вечер.jsonl"
DETAILS = {"reason": "why", "found": 2, "known": 1, "limit": 2**20, "expected": 5}
DETAILS |= {"field": "seed", "name": "{moon}", "kept": "copy.bak"}


@pytest.mark.parametrize("problem", get_args(Problem))
def test_every_problem_is_told_with_its_file_and_line_in_both_languages(problem):
    error = SaveError(problem, PATH, 417, **DETAILS)
    english, russian = explain(language("en"), error), explain(language("ru"), error)
    assert english.startswith("“{0} вечер.jsonl”, line 417. ")
    assert russian.startswith("«{0} вечер.jsonl», строка 417. ")
    assert english.partition("417")[2] != russian.partition("417")[2]
    assert str(error).startswith(f"{PATH}, line 417: ")
    assert ("{moon}" in english) == ("{moon}" in russian) == ("{moon}" in str(error))


def test_a_full_disk_is_named_in_russian():
    with pytest.raises(SaveError) as caught, report_disk_errors("write_failed", Path("a")):
        raise OSError(errno.ENOSPC, "No space left on device")
    assert explain(language("ru"), caught.value) == "«a». Не удалось сохранить: на диске нет места."


def test_words_from_a_file_neither_flood_nor_command_the_screen():
    error = SaveError("unknown_game", PATH, name="\x1b[2J\0" + "x" * 10_000)
    told = explain(language("en"), error)
    assert told.isprintable()
    assert len(told) < 300


def test_an_error_survives_the_trip_from_a_worker_process():
    error = SaveError("unknown_pack", PATH, 3, name="dunes")
    assert str(pickle.loads(pickle.dumps(error))) == str(error)
