"""Matching the English words that an old record holds to the id that has replaced them."""

import re


def id_from_words(words: str) -> str:
    """Return the id of what was once saved by these words: "Pay, and go" gives "pay_and_go".

    Old saves depend on this spelling, so it never changes.
    """
    return "_".join(re.findall(r"\w+", words.lower().replace("'", "")))
