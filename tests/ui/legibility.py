"""What makes a frame hard to read."""

import re

_LATIN_BY_RIGHT = re.compile(r"English|\b[IVX]+\b")


def faults_in(canvas):
    for writing in canvas.writings:
        if writing.cut:
            yield f"cut short: {writing.text!r}"
        if re.search(r"[{}]|\b[a-z]+_[a-z]+\b", writing.text):
            yield f"not a player's words: {writing.text!r}"
        if canvas.say.code == "ru" and re.search(
            "[A-Za-z]{3}", _LATIN_BY_RIGHT.sub("", writing.text)
        ):
            yield f"not in Russian: {writing.text!r}"
