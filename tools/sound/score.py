"""Written parts, played into a loop that has no seam.

A part is bars divided by `|`. In a bar, `A4` lasts a beat, `A4:1.5` a beat and a half, `-` is
a rest, and `D3+A3` is a chord, rolled from left to right.
"""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from numpy.random import Generator

from tools.sound.instruments import Instrument
from tools.sound.signals import Signal, convolved, echo, filtered, hertz, samples, scaled

_PEAK = 0.24  # leaves room for two of the loudest effects
_LEAD = 0.2  # seconds before the first beat, so that the seam falls where nothing is struck
# Vorbis rounds a file's two ends apart, which is heard as a tick unless the music has died down.
_PAUSE = 2.4
_ROLL = 0.028


class Player(NamedTuple):
    instrument: Instrument
    level: float
    side: float
    """From -1, on the left, to 1."""
    distance: float
    """The share of the sound that arrives by way of the walls."""
    pedal: bool = False
    """Whether notes ring on to the end of their bar."""


class Score:
    def __init__(self, random: Generator, bars: int, beats: int, tempo: int, rubato: float) -> None:
        """Each pair of bars presses on in its middle and lingers at its ends, by `rubato`."""
        self._random = random
        self._beats, self._tempo, self._rubato = beats, tempo, rubato
        length = samples(self._time_of(bars * beats) + _PAUSE)
        length -= length % 8192  # a round number is far quicker to transform
        self._near, self._far = np.zeros((2, 2, length))

    def play(self, player: Player, first_bar: int, part: str, force: float = 1) -> None:
        angle = (player.side + 1) * np.pi / 4
        for beat, beats, chord in self._notes(first_bar, part):
            end = (beat // self._beats + 1) * self._beats if player.pedal else beat + beats
            seconds = self._time_of(end) - self._time_of(beat)
            start = _LEAD + self._time_of(beat) + self._random.normal(0, 0.006)
            stress = 1 if beat % self._beats == 0 else 0.88 if beat % 1 == 0 else 0.76
            for index, note in enumerate(chord):
                level = player.level * force * stress * self._random.uniform(0.88, 1.08)
                tone = level * player.instrument(self._random, hertz(note), seconds)
                stereo = np.outer([np.cos(angle), np.sin(angle)], tone)
                places = samples(start + index * _ROLL) + np.arange(len(tone))
                places %= self._near.shape[1]
                self._near[:, places] += (1 - player.distance) * stereo
                self._far[:, places] += player.distance * stereo

    def recorded(self, reverberation: float) -> Signal:
        """A row for each moment, left and right."""
        channels = [
            filtered(near + convolved(far, echo(self._random, reverberation)), 50, 7000)
            for near, far in zip(self._near, self._far, strict=True)
        ]
        return scaled(np.column_stack(channels), _PEAK)

    def _time_of(self, beat: float) -> float:
        sway = self._rubato * self._beats / np.pi * np.sin(np.pi * beat / self._beats)
        return float(beat + sway) * 60 / self._tempo

    def _notes(self, first_bar: int, part: str) -> Iterator[tuple[float, float, list[str]]]:
        for number, bar in enumerate(part.split("|"), first_bar):
            beat: float = (number - 1) * self._beats
            for word in bar.split():
                chord, _, written = word.partition(":")
                beats = float(written or 1)
                if chord != "-":
                    yield beat, beats, chord.split("+")
                beat += beats
            if beat != number * self._beats:
                raise ValueError(f"bar {number} does not have {self._beats} beats: {bar.strip()}")


def broken(chords: str, figure: str) -> str:
    """A part in which each bar's chord is played by a figure, whose `{0}` is the lowest note."""
    return "|".join(figure.format(*chord.split()) for chord in chords.split("|"))
