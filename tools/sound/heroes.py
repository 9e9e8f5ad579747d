"""A round dance for gusli and pipe, in D with a flat seventh and in phrases of three bars."""

from numpy.random import Generator

from tools.sound.instruments import drum, gusli, pipe, strings
from tools.sound.score import Player, Score, broken
from tools.sound.signals import Signal

HIGH_STRINGS = Player(gusli, 0.9, side=-0.3, distance=0.3)
LOW_STRINGS = Player(gusli, 0.5, side=-0.1, distance=0.3, pedal=True)
PIPE = Player(pipe, 0.42, side=0.35, distance=0.35)
DRONE = Player(strings, 0.1, side=0.2, distance=0.5)
DRUM = Player(drum, 0.25, side=0.1, distance=0.3)

STROLL = "{0} {1} {2}+{3} {1}"
SKIP = "{0}:.5 {1}:.5 {2}:.5 {3}:.5 {1} {2}:.5 {3}:.5"
SWEEP = "{0}+{1}+{2}+{3}:2.5 {1}:.5 {2}"
DANCE = "{0} {2}+{3}:.5 {1}:.5 {0} {1}+{2}+{3}"

TUNE = """A4 D5:.5 E5:.5 F#5:.5 E5:.5 A4 | B4:.5 D5:.5 G5 F#5:.5 E5:.5 D5 |
          E5:1.5 C5:.5 A4:1.5 -:.5 | A4 D5:.5 E5:.5 F#5:.5 A5:.5 F#5 |
          G5:.5 E5:.5 C5 E5:.5 D5:.5 B4:.5 C5:.5 | D5:1.5 A4:.5 D5:1.5 -:.5"""
ORNAMENTED = """A4 D5:.5 E5:.5 F#5:.25 G5:.25 E5:.5 A5 | B5:.5 A5:.5 G5 F#5:.25 G5:.25 E5:.5 D5 |
                E5:1.5 C5:.25 B4:.25 A4:1.5 -:.5 | A4 D5:.5 E5:.5 F#5:.5 A5:.5 F#5 |
                G5:.5 E5:.5 C5 E5:.5 G5:.25 E5:.25 D5:.5 C5:.5 | D5:3.5 -:.5"""
SECOND_VOICE = """F#4 A4 D5:.5 C5:.5 F#4 | G4 B4 A4 B4 | C5:2 E4:.5 G4:.5 A4:.5 G4:.5 |
                  F#4 A4 D5 A4 | E4 G4 C5 G4 | F#4:2 A4:.5 F#4:.5 D4"""
TUNE_CHORDS = """D3 A3 D4 F#4 | G2 G3 B3 D4 | A2 A3 C4 E4 |
                 D3 A3 D4 F#4 | C3 G3 C4 E4 | D3 A3 D4 F#4"""
# The dancers rest: the pipe sings in B minor, and the gusli answers while it breathes.
SONG = """F#5:3 E5:.5 D5:.5 | B4:2 -:2 | G5:1.5 F#5:.5 E5 B4 | D5:.5 C#5:.5 B4:1.5 -:1.5 |
          B5:2 A5 G5 | F#5:1.5 A5:.5 D5:1.5 -:.5 | E5 G5:.5 F#5:.5 E5 D5 | E5:2.5 -:1.5"""
ANSWERS = """-:4 | -:2 D5:.5 B4:.5 G4 | -:4 | -:2.5 F#4:.5 B4:.5 D5:.5 |
             -:4 | -:4 | -:4 | -:2 C#5:.5 B4:.5 A4:.5 G4:.5"""
SONG_CHORDS = """B2 F#3 B3 D4 | G2 G3 B3 D4 | E3 G3 B3 E4 | B2 F#3 B3 D4 |
                 G2 G3 B3 D4 | F#2 A3 D4 F#4 | E3 G3 B3 E4 | A2 E3 A3 E4"""


def compose(random: Generator) -> Signal:
    score = Score(random, bars=30, beats=4, tempo=86, rubato=0.015)
    score.play(LOW_STRINGS, 1, broken("D3 A3 D4 E4 | D3 A3 C4 E4", STROLL))

    score.play(HIGH_STRINGS, 3, TUNE)
    score.play(LOW_STRINGS, 3, broken(TUNE_CHORDS, STROLL))

    score.play(PIPE, 9, TUNE)
    score.play(LOW_STRINGS, 9, broken(TUNE_CHORDS, SKIP))

    score.play(PIPE, 15, SONG, force=0.85)
    score.play(HIGH_STRINGS, 15, ANSWERS, force=0.75)
    score.play(LOW_STRINGS, 15, broken(SONG_CHORDS, SWEEP), force=0.85)
    score.play(DRONE, 15, broken(SONG_CHORDS, "{0}+{2}:4"))

    score.play(PIPE, 23, ORNAMENTED)
    score.play(HIGH_STRINGS, 23, SECOND_VOICE, force=0.6)
    score.play(LOW_STRINGS, 23, broken(TUNE_CHORDS, DANCE), force=0.85)
    score.play(DRUM, 23, "|".join(["D2:.5 - A2:.5 D2:.5 -:1.5"] * 6))

    score.play(HIGH_STRINGS, 29, "- G5:.5 E5:.5 C5:2 | - B4 A4:2", force=0.6)
    score.play(LOW_STRINGS, 29, "C3+G3+C4+E4:4 | G2+G3+B3+D4:4", force=0.8)
    score.play(DRONE, 29, "G3:4 | G3:4")
    return score.recorded(reverberation=2.2)
