import re

import pytest

from game.text import BUILT_IN_LANGUAGES

pytest_plugins = ["pytester", "tests.sampling"]

ROMAN_NUMERAL = re.compile(r"\b[IVX]+\b")
BLEMISHES = {
    "a brace or a raw id": r"[{}_]",
    "a hyphen for a minus": r"(?<![^\s(])-\d",
    "stray spacing": r"^\s|\s$|\s\s|\s[,.;:)]",
    "doubled punctuation": r"[,;:][,.;:]|\.\.|««|»»|\(\)",
    "a word said twice": r"(?i)\b([^\W\d]+) \1\b",
    "Python's own words": r"\bNone\b",
}


@pytest.fixture(params=BUILT_IN_LANGUAGES)
def code(request):
    return request.param


@pytest.fixture
def proofread(code):
    """Fails on any text that a proofreader would mark."""

    def read(*texts):
        for text in texts:
            assert text, "there are no words"
            assert not text[0].islower(), text
            assert text.count("(") == text.count(")"), text
            for blemish, pattern in BLEMISHES.items():
                assert not re.search(pattern, text), f"{blemish}: {text}"
            foreign = "[A-Za-z]" if code == "ru" else "[А-Яа-яЁё]"
            assert not re.search(foreign, ROMAN_NUMERAL.sub("", text)), text

    return read
