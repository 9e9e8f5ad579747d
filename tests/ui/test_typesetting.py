from typing import get_args

import pygame
import pytest
from pygame import FRect

from game.pack_format.emblems import folder_of
from game.ui.drawing import system_fonts, theme
from game.ui.drawing.fonts import font, has_glyph
from game.ui.drawing.runs import _IN_EVERY_FACE, Run, _run_of, runs_of
from game.ui.drawing.typesetting import Lettering, abridge, fit, wrap
from tests.ui.legibility import faults_in

ROBBER = "Соловей-разбойник"


def width_of(text):
    return font("serif", 20).size(text)[0]


@pytest.mark.parametrize("room", ["разбойник", "Соловей-разбой"])
def test_a_word_too_long_for_a_line_breaks_after_its_hyphen(window, room):
    block = wrap(ROBBER, "serif", 20, width_of(room))
    assert (block.lines, block.broken) == (("Соловей-", "разбойник"), ())


def test_a_word_that_fits_a_line_is_kept_whole(window):
    assert wrap(f"Сам {ROBBER}", "serif", 20, width_of(ROBBER)).lines == ("Сам", ROBBER)


def test_a_figure_stays_with_its_name_wherever_both_fit_a_line(window):
    for width in range(width_of("Здоровье 2 ·"), width_of("1 шаг. Здоровье 2 · Атака 1."), 3):
        lines = wrap("1 шаг. Здоровье 2 · Атака 1.", "serif", 20, width).lines
        assert [it for it in ("Здоровье 2 ·", "Атака 1.") if it not in "\n".join(lines)] == []
    narrow = wrap("Атака 1.", "serif", 20, width_of("Атака"))
    assert (narrow.lines, narrow.broken) == (("Атака", "1."), ())


def test_a_word_cut_short_gains_no_space(window):
    assert fit(ROBBER, "serif", 20, 20, (width_of("Соловей-раз…"), 24)).lines == ("Соловей-раз…",)


def test_abridged_text_cuts_a_long_word_short_and_keeps_the_next(window):
    block = abridge("Обсидиановый нож", "serif", 20, 20, (width_of("Обсидиан…"), 48))
    assert (block.lines, block.broken) == (("Обсидиан…", "нож"), ())


def test_a_word_broken_anywhere_else_is_a_fault_unless_it_is_a_players_name(window):
    canvas = window.app.canvas
    canvas.writings.clear()
    canvas.write("Rumpelstiltskin", FRect(0, 0, 40, 200), theme.BODY)
    assert [each.partition(":")[0] for each in faults_in(canvas)] == ["broken in mid-word"]
    assert list(faults_in(canvas, names=["Rumpelstiltskin"])) == []


EMOJI = ["🎲", "❤\ufe0f", "👍🏽", "🇮🇸", "👩\u200d👩\u200d👧"]


@pytest.fixture
def installed(monkeypatch, window):
    """Makes the system have just these fonts, by name."""

    def install(**files):
        monkeypatch.setattr(pygame.font, "match_font", files.get)
        forget()

    def forget():
        for cached in (system_fonts._file_of, system_fonts.font_file_for, runs_of, _run_of):
            cached.cache_clear()

    yield install
    forget()


@pytest.mark.parametrize("letter", [*EMOJI, "門"])
def test_what_no_font_has_is_drawn_as_one_ornament(installed, letter):
    installed()
    assert runs_of(f"Анна {letter} → 2", "serif") == (Run("Анна ◆ → 2", None),)


def test_what_the_games_type_lacks_comes_from_the_first_system_font_that_draws_it(
    installed, tmp_path
):
    icons = str(folder_of("fonticon_mdi7") / "fonts/materialdesignicons-webfont.ttf")
    own = str(folder_of("font_source_serif_pro") / "files/SourceSerifPro-Regular.otf")
    sans = str(folder_of("font_source_sans_pro") / "files/SourceSansPro-Regular.otf")
    (broken := tmp_path / "broken.ttf").write_text("not a font")
    installed(segoeui=str(broken), microsoftyahei=own, yugothic=icons, notosans=sans)
    assert runs_of("Ann ʃʒ!", "serif") == (Run("Ann ", None), Run("ʃʒ", sans), Run("!", None))


def ink_of(text):
    block = wrap(text, "sans", 20, 500)
    return Lettering(block, (255, 255, 255)).paint((block.width, 40))


@pytest.mark.parametrize(
    ("name", "text"), [("notosanscjksc", "李小龙"), ("notocoloremoji", "🎲🍎🐉")]
)
def test_chinese_and_emoji_are_drawn_at_the_size_of_the_text(window, name, text):
    if not pygame.font.match_font(name):
        pytest.skip(f"{name} is not installed")
    inks = [ink_of(letter) for letter in text]
    assert len({pygame.image.tobytes(ink, "RGBA") for ink in inks}) == len(text)
    assert all(16 <= ink.get_bounding_rect().height <= 24 for ink in inks)
    assert abs(ink_of(text).width - sum(ink.width for ink in inks)) <= 2


@pytest.mark.parametrize("emoji", EMOJI)
def test_an_emoji_is_never_cut_in_two(window, emoji):
    assert wrap(emoji * 3, "serif", 16, 1).lines == (emoji,) * 3
    window.click("arkham")
    window.click(("name", 0))
    window.type(f"Ann{emoji}")
    window.press(pygame.KSCAN_BACKSPACE)
    assert "Ann" in window.texts


def test_control_characters_are_drawn_as_question_marks(window):
    assert runs_of("a\0b\ud800\u202e", "sans") == (Run("a?b??", None),)


@pytest.mark.parametrize("face", get_args(theme.Typeface))
def test_every_face_has_the_characters_that_are_never_looked_up(window, face):
    usual = filter(_IN_EVERY_FACE.fullmatch, map(chr, range(0x2400)))
    assert [each for each in usual if not has_glyph(font(face, 99), each)] == []
