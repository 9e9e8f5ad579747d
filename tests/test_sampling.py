"""The quick suite and the rest are, between them, all the tests."""

import re
from pathlib import Path

import pytest

TESTS = """
import pytest
def test_plain(): pass
@pytest.mark.slow
def test_slow(): pass
@pytest.mark.slow
@pytest.mark.rule("G1")
def test_rule(): pass
@pytest.mark.slow
@pytest.mark.sample(cases=2)
@pytest.mark.parametrize("n", range(4))
def test_many(n): pass
"""
QUICK = {"plain", "rule", "many[0]", "many[2]"}
REST = {"slow", "many[1]", "many[3]"}


@pytest.mark.parametrize(
    ("arguments", "names"),
    [
        ([], QUICK),
        (["--suite=rest"], REST),
        (["--suite=all"], QUICK | REST),
        (["test_these.py"], QUICK | REST),
        (["-k", "test_slow"], {"slow"}),
    ],
)
def test_each_suite_takes_its_own_tests(pytester, arguments, names):
    pytester.makeconftest(Path(__file__).with_name("sampling.py").read_text("utf-8"))
    pytester.makeini("[pytest]\nmarkers =\n  slow\n  sample\n  rule")
    pytester.makepyfile(test_these=TESTS)
    listed = pytester.runpytest("--collect-only", "-q", *arguments).stdout.str()
    assert set(re.findall(r"::test_(\S+)", listed)) == names
