"""A nocturne in D minor: a slow waltz for felt piano, low strings, a music box and a far bell."""

from numpy.random import Generator

from tools.sound.instruments import bell, music_box, piano, strings
from tools.sound.score import Player, Score, broken
from tools.sound.signals import Signal

RIGHT_HAND = Player(piano, 1, side=0.15, distance=0.35)
LEFT_HAND = Player(piano, 0.4, side=-0.2, distance=0.35, pedal=True)
CELLOS = Player(strings, 0.17, side=0.3, distance=0.4)
VIOLAS = Player(strings, 0.15, side=-0.45, distance=0.5)
BOX = Player(music_box, 0.5, side=0.45, distance=0.5)
STEEPLE = Player(bell, 0.75, side=-0.6, distance=0.85)

WALTZ = "{0} {1}+{2}+{3}:2"
RIPPLE = "{0}:.5 {1}:.5 {2}:.5 {3}:.5 {2}"
TREAD = "{0} {1} {2}+{3}"

# It sighs twice, and the second sigh climbs to a blue note.
THEME = """- E5:1.5 F5:.5 | A4:2 D5 | E5:1.5 D5:.5 Bb4:.5 G4:.5 | Bb4 A4:2 |
           - E5:1.5 F5:.5 | C5 Ab5:1.5 G5:.5 | G5:.5 D5:1.5 Bb4 | C#5:2 -"""
THEME_CHORDS = """D2 F3 A3 E4 | D2 F3 Bb3 D4 | G2 D3 Bb3 E4 | A2 E3 G3 C#4 |
                  D2 F3 A3 C4 | Bb2 F3 Ab3 D4 | E2 G3 Bb3 D4 | A2 E3 G3 Bb3"""
# A glimpse of F major, which the same phrase a step lower takes away.
MIDDLE = """-:.5 Bb4:.5 D5:.5 F5:.5 A5 | G5:1.5 E5:.5 D5 | E5:.5 C5:.5 A4:2 |
            -:.5 Ab4:.5 C5:.5 Eb5:.5 G5 | F5:1.5 Db5:.5 C5 | C5:.5 A4:.5 G4:2 | - A4 D5 | C#5:3"""
MIDDLE_CHORDS = """G2 D3 Bb3 F4 | C3 G3 Bb3 E4 | F2 C3 A3 E4 | Db2 Ab2 F3 C4 |
                   Bb2 F3 G3 Db4 | A2 F3 A3 C4 | Eb2 Bb2 G3 D4 | A2 E3 G3 E4"""
# The music box remembers how the theme began, and the piano finishes it.
MEMORY = "- E6:1.5 F6:.5 | A5:2 D6 | E6:3"
ENDING = """-:1.5 D5:.5 Bb4:.5 G4:.5 | Db5 F5:1.5 Eb5:.5 | D5:1.5 A4:.5 F4 | G4 Bb4 C#5 |
            E5 F4+D5:2"""
ENDING_CHORDS = """D3 A3 E4 F4 | D3 Bb3 D4 F4 | G2 D3 Bb3 E4 | Eb2 Bb2 G3 Db4 |
                   A2 F3 A3 D4 | A2 E3 G3 C#4 | D2 A2 F3 B3"""


def compose(random: Generator) -> Signal:
    score = Score(random, bars=26, beats=3, tempo=54, rubato=0.07)
    score.play(STEEPLE, 1, "D4:3")
    score.play(CELLOS, 1, "D2+A2:3 | D2+A2:3")
    score.play(LEFT_HAND, 2, "- A3 E4+F4")

    score.play(RIGHT_HAND, 3, THEME, force=0.9)
    score.play(LEFT_HAND, 3, broken(THEME_CHORDS, WALTZ), force=0.85)
    score.play(CELLOS, 3, broken(THEME_CHORDS, "{0}:3"))

    score.play(RIGHT_HAND, 11, MIDDLE)
    score.play(LEFT_HAND, 11, broken(MIDDLE_CHORDS, RIPPLE))
    score.play(CELLOS, 11, broken(MIDDLE_CHORDS, "{0}+{1}:3"))
    score.play(VIOLAS, 11, "D4:3 | E4:3 | C4:3 | F4:3 | G4:3 | F4:3 | G4:3 | E4:3")

    score.play(BOX, 19, MEMORY)
    score.play(RIGHT_HAND, 21, ENDING, force=0.8)
    score.play(LEFT_HAND, 19, broken(ENDING_CHORDS, TREAD), force=0.85)
    score.play(CELLOS, 21, "G2:3 | Eb2:3 | A2:3 | A2:3 | D2+A2:3")
    score.play(VIOLAS, 19, "A3:3 | Bb3:3", force=0.8)
    score.play(STEEPLE, 19, "D4:3", force=0.6)
    score.play(BOX, 26, "- B5 A5", force=0.6)
    return score.recorded(reverberation=3.6)
