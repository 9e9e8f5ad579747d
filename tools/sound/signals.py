"""Making, shaping and mixing waveforms."""

from collections.abc import Iterable

import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray

RATE = 44100

Signal = NDArray[np.float64]
Layer = tuple[float, float, Signal]
"""A start in seconds, a level and a signal."""


def samples(seconds: float) -> int:
    return round(seconds * RATE)


def moments(seconds: float) -> Signal:
    return np.arange(samples(seconds), dtype=np.float64) / RATE


def hertz(note: str) -> float:
    """Of a note such as A4, F#3 or Bb2."""
    semitones = "C D EF G A B".index(note[0]) + note.count("#") - note.count("b")
    return float(440 * 2 ** (int(note[-1]) - 4 + (semitones - 9) / 12))


def phase_of(pitches: Signal) -> Signal:
    return 2 * np.pi * np.cumsum(pitches) / RATE


def mix(layers: Iterable[Layer]) -> Signal:
    placed = [(samples(start), level * signal) for start, level, signal in layers]
    total = np.zeros(max(offset + len(signal) for offset, signal in placed))
    for offset, signal in placed:
        total[offset : offset + len(signal)] += signal
    return total


def scaled(signal: Signal, peak: float = 1) -> Signal:
    return signal * (peak / float(np.abs(signal).max()))


def faded(signal: Signal, rise: float, fall: float) -> Signal:
    """Ease in from silence and out to it, since a jump in a waveform is heard as a crackle."""
    time = np.arange(len(signal)) / RATE
    quarter_turns = np.minimum(1, [time / rise, time[::-1] / fall]) * np.pi / 2
    eased: Signal = signal * np.prod(np.sin(quarter_turns) ** 2, axis=0)
    return eased


def filtered(signal: Signal, low: float, high: float) -> Signal:
    """Keep what lies between two frequencies. The signal is taken for a loop."""
    pitches = np.fft.rfftfreq(len(signal), 1 / RATE)
    gain = pitches**2 / np.hypot(pitches**2, low**2) / np.hypot(1, (pitches / high) ** 2)
    return np.fft.irfft(np.fft.rfft(signal) * gain, len(signal))


def air(random: Generator, start: float, end: float, seconds: float, width: float = 0.6) -> Signal:
    """A band of noise, about `width` octaves to each side of a centre that sweeps in Hz."""
    count, top = samples(seconds), max(start, end)
    octaves = np.log2(np.fft.rfftfreq(count, 1 / RATE).clip(1) / top)
    spectrum = np.fft.rfft(random.normal(size=count)) * np.exp(-((octaves / width) ** 2) / 2)
    # Played slower, like a tape, the band sinks.
    places = np.cumsum(np.geomspace(start, end, count) / top)
    return scaled(np.interp(places, np.arange(count), np.fft.irfft(spectrum, count)))


def echo(random: Generator, seconds: float) -> Signal:
    """A room's answer to a clap: it falls by 60 dB in this time, and its treble sooner."""
    time = moments(seconds)
    tail = np.zeros(len(time))
    for low, high, life in [(90, 700, 1.0), (700, 2500, 0.75), (2500, 6000, 0.4)]:
        noise = filtered(random.normal(size=len(time)), low, high)
        tail += noise * 1000 ** (-time / (seconds * life))
    tail = faded(tail, seconds / 50, seconds / 5)
    pitches = np.fft.rfftfreq(len(tail), 1 / RATE)
    middle = np.fft.rfft(tail)[(pitches > 150) & (pitches < 1500)]
    return tail / float(middle.std())  # it answers a note of the middle range as loud as it came


def convolved(signal: Signal, response: Signal) -> Signal:
    """What rings past the signal's end comes round to its start, as a loop needs."""
    count = len(signal)
    return np.fft.irfft(np.fft.rfft(signal) * np.fft.rfft(response, count), count)


def in_room(random: Generator, signal: Signal, seconds: float, wet: float) -> Signal:
    dry = np.pad(signal, (0, samples(seconds)))
    return dry + wet * convolved(dry, echo(random, seconds))
