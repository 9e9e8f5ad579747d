"""What makes a frame hard to read."""

import re
from functools import cache
from itertools import combinations

from game.ui.drawing import theme
from game.ui.drawing.fonts import font, has_glyph
from game.ui.scenes.table import TableScene
from game.ui.table.bar import height_on

_LATIN_BY_RIGHT = re.compile(
    r"Gates & Heroes|\S+\.jsonl|\bzip\b|"
    r"English|\b[IVX]+\b|\b(Enter|Tab|Esc|Shift|Ctrl|Alt|Cmd|Space|PgUp|PgDn|Tiled|TOML)\b"
)
_PUNCTUATION = ".,:;!?«»“”()"
_SLACK = 2
"""Points by which a line's box may stand out, since its letters do not fill it."""


def faults_in(canvas, folders=(), names=()):
    """A path in one of the `folders` is shown as it is, in any language.

    It may break anywhere, and so may the `names` that players have typed.
    """
    for writing in canvas.writings:
        text = writing.text
        for folder in folders:
            text = re.sub(rf"{re.escape(str(folder))}\S*", "", text)
        if writing.cut:
            yield f"cut short: {text!r}"
        for word in {word for _, word in writing.broken if word in text}:
            if not any(word.strip(_PUNCTUATION) in name for name in names):
                yield f"broken in mid-word: {word!r} in {text!r}"
        if _is_clipped(canvas, writing):
            yield f"clipped: {text!r}"
        if missing := [each for each in set(text) if not _has_glyph(writing.face, each)]:
            yield f"no glyph for {missing}: {text!r}"
        if re.search(r"[{}]|\b[a-z]+_[a-z]+\b", text):
            yield f"not a player's words: {text!r}"
        if canvas.say.code == "ru" and re.search("[A-Za-z]{3}", _LATIN_BY_RIGHT.sub("", text)):
            yield f"not in Russian: {text!r}"
    yield from _overlaps(canvas)


def faults_of_the_layout(window):
    """What is wrong with how a table in a roomy window is shared out, while a person decides."""
    canvas = window.app.canvas
    if not (isinstance(window.scene, TableScene) and (decision := window.scene.moment().decision)):
        return
    picks_a_space = any(getattr(option, "space", "") for option in decision.options)
    if picks_a_space and window.scene.bar_box.height > height_on(canvas):
        yield f"the bar covers the board at {decision.question.topic!r}"
    heading, recap = window.find(("fold", "log")), window.find("recap")
    foot = min(window.scene.bar_box.top, recap.box.top if recap else canvas.box.bottom)
    if (lines := (foot - heading.box.bottom) // canvas.measure("A", theme.SMALL).y) < 5:
        yield f"the log has {lines} lines at {decision.question.topic!r}"


def _ink(writing):
    return writing.box.inflate(-_SLACK, -2 * _SLACK)


def _is_clipped(canvas, writing):
    """Unless the player can bring the rest into view, by scrolling or by panning the board."""
    box, clip = _ink(writing), writing.clip
    if clip.contains(box):
        return False
    views = [
        spot for spot in canvas.hotspots if spot.scroll and spot.box.inflate(2, 2).contains(clip)
    ]
    if _is_covered(canvas, canvas.writings.index(writing), len(canvas.writings), clip):
        return False
    is_within_its_width = clip.left <= box.left and box.right <= clip.right
    return not any(spot.box == clip if spot.is_a_map else is_within_its_width for spot in views)


def _is_covered(canvas, earlier, later, box):
    covers = (cover for count, cover in canvas.covers if earlier < count <= later)
    return any(cover.inflate(2, 2).contains(box) for cover in covers)


def _overlaps(canvas):
    seen = [_ink(each).clip(each.clip) for each in canvas.writings]
    for first, second in combinations(range(len(seen)), 2):
        shared = seen[first].clip(seen[second])
        if shared and not _is_covered(canvas, first, len(seen), shared):
            yield f"overlap: {canvas.writings[first].text!r} and {canvas.writings[second].text!r}"


@cache
def _has_glyph(face, letter):
    return letter.isspace() or has_glyph(font(face, 24), letter)
