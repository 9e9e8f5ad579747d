"""Synthesise the game's sounds into assets/sound: `python tools/make_sounds.py`.

A struck thing is a few decaying sine waves, and a rubbed or blown thing is filtered noise.
Each sound seeds its own generator with its name, so changing one leaves the others alone.
"""

import struct
import wave
from collections.abc import Callable, Iterable
from math import cos, exp, pi, sin, tau
from pathlib import Path
from random import Random

FOLDER = Path(__file__).resolve().parent.parent / "assets" / "sound"
RATE = 22050
FULL_SCALE = 32767

Signal = list[float]
# Each mode of a body: its frequency and its decay time, relative to the pitch and ring, and level.
Body = list[tuple[float, float, float]]

WOOD: Body = [(1, 1, 1), (1.58, 0.7, 0.6), (2.41, 0.5, 0.4), (3.3, 0.3, 0.2)]
CHIME: Body = [(1, 1, 1), (1.003, 0.9, 0.25), (2.76, 0.35, 0.2), (5.4, 0.12, 0.06)]
# Hum, prime, tierce, quint and nominal: the minor third is what makes a church bell mournful.
BELL: Body = [
    (0.5, 1.2, 0.4),
    (1, 1, 0.8),
    (1.009, 1, 0.25),
    (1.19, 0.8, 0.7),
    (1.5, 0.5, 0.25),
    (2, 0.7, 0.9),
    (2.52, 0.3, 0.3),
    (3, 0.35, 0.4),
    (4.15, 0.18, 0.25),
    (5.43, 0.1, 0.12),
]


def moments(seconds: float) -> list[float]:
    return [index / RATE for index in range(round(seconds * RATE))]


def mix(layers: Iterable[tuple[float, float, Signal]]) -> Signal:
    """Add up layers, each given as its start in seconds, its level and its signal."""
    total: Signal = []
    for start, level, signal in layers:
        offset = round(start * RATE)
        total += [0.0] * (offset + len(signal) - len(total))
        for index, value in enumerate(signal, offset):
            total[index] += level * value
    return total


def scaled(signal: Signal, peak: float) -> Signal:
    gain = peak / max(map(abs, signal))
    return [gain * value for value in signal]


def faded(signal: Signal, rise: float, fall: float) -> Signal:
    """Ease in from silence and out to it, since a jump in a waveform is heard as a crackle."""

    def ease(index: int, seconds: float) -> float:
        return (1 - cos(pi * min(1, index / (seconds * RATE)))) / 2

    last = len(signal) - 1
    return [value * ease(i, rise) * ease(last - i, fall) for i, value in enumerate(signal)]


def strike(body: Body, pitch: float, ring: float) -> Signal:
    """Sound a body whose main mode falls by a factor of e every `ring` seconds."""
    # A mode above half the sample rate would fold back as a false, lower note.
    modes = [mode for mode in body if mode[0] * pitch < RATE / 2]
    signal = [
        sum(
            level * exp(-t / (ring * decay)) * sin(tau * pitch * ratio * t)
            for ratio, decay, level in modes
        )
        for t in moments(5 * ring)
    ]
    return faded(scaled(signal, 1), 0.001, ring)


def glide(start: float, end: float, seconds: float) -> Signal:
    return [sin(tau * t * (start + (end - start) * t / seconds / 2)) for t in moments(seconds)]


def air(random: Random, start: float, end: float, seconds: float, width: float = 1) -> Signal:
    """Pass noise through a band-pass filter whose centre sweeps from `start` to `end` Hz."""
    signal = [random.uniform(-1, 1) for _ in moments(seconds)]
    for _ in range(2):  # One pass leaves a hiss in the treble.
        low = band = 0.0
        for index, value in enumerate(signal):
            tuning = 2 * sin(pi * start * (end / start) ** (index / len(signal)) / RATE)
            low += tuning * band
            band += tuning * (value - low - width * band)
            signal[index] = band
    return scaled(signal, 1)


def knock(random: Random, pitch: float, ring: float) -> Signal:
    """Wood on wood: the noise of the contact, then the ring."""
    contact = faded(air(random, 2400, 1400, 0.012), 0.001, 0.011)
    return mix([(0, 0.5, contact), (0, 1, strike(WOOD, pitch, ring))])


def dice(random: Random) -> Signal:
    """Three dice, whose bounces come sooner and softer as they settle."""
    layers = []
    for start, pitch in [(0.0, 1250), (0.037, 1480), (0.083, 1090)]:
        gap, level = random.uniform(0.11, 0.14), 1.0
        for _ in range(7):
            layers.append((start, level, knock(random, pitch * random.uniform(0.9, 1.1), 0.006)))
            layers.append((start, level * 0.4, strike(WOOD, 230, 0.016)))
            start += gap
            gap *= random.uniform(0.66, 0.84)
            level *= random.uniform(0.62, 0.82)
    return mix(layers)


def card(random: Random) -> Signal:
    """A card slides off the deck and is laid down."""
    slide = faded(air(random, 1100, 2800, 0.16, width=0.8), 0.1, 0.06)
    snap = faded(air(random, 1900, 900, 0.05), 0.002, 0.048)
    return mix([(0, 0.6, slide), (0.15, 1, snap), (0.152, 0.3, strike(WOOD, 210, 0.014))])


def step(random: Random) -> Signal:
    """A pawn is set down: its edge, then its base."""
    return mix([(0, 1, knock(random, 330, 0.016)), (0.04, 0.35, knock(random, 410, 0.014))])


def blow(random: Random) -> Signal:
    """A swing and a thud, with a knock in it for speakers too small to play the bass."""
    swing = faded(air(random, 350, 1200, 0.09, width=0.5), 0.07, 0.02)
    thud = faded(glide(150, 55, 0.22), 0.003, 0.217)
    slap = faded(air(random, 1000, 250, 0.11), 0.002, 0.108)
    body = knock(random, 220, 0.03)
    return mix([(0, 0.25, swing), (0.08, 0.7, thud), (0.08, 0.9, slap), (0.08, 0.7, body)])


def gate(random: Random) -> Signal:
    """Wind rises over a sinking chord of tritones, whose paired voices beat against each other."""
    voices = [
        (0.0, level, glide(pitch + detune, 0.84 * pitch + detune, 1.4))
        for pitch, level in [(147, 0.16), (208, 0.14), (294, 0.11), (416, 0.08), (588, 0.04)]
        for detune in (0, random.uniform(3, 7))
    ]
    return faded(mix([*voices, (0, 0.8, air(random, 260, 1500, 1.4, width=0.35))]), 0.5, 0.8)


def seal(random: Random) -> Signal:
    """A stone drops into place, and a D major chord answers the gate's discord."""
    chord = [
        (0.06 + 0.07 * index, 0.5, strike(CHIME, pitch, 0.26))
        for index, pitch in enumerate([293.7, 440.0, 587.3, 740.0])
    ]
    return mix([(0, 0.9, knock(random, 165, 0.04)), *chord])


def doom(random: Random) -> Signal:
    """One toll of a church bell."""
    return mix([(0, 0.25, knock(random, 300, 0.01)), (0, 1, strike(BELL, 196, 0.38))])


def clue(_: Random) -> Signal:
    """Two small chimes, the second a fourth higher."""
    return mix([(0, 0.7, strike(CHIME, 880, 0.07)), (0.08, 1, strike(CHIME, 1174.7, 0.1))])


def click(random: Random) -> Signal:
    """A fingernail on a wooden button."""
    return knock(random, 900, 0.008)


# Peaks as a share of full scale: what is heard most often is quietest.
SOUNDS: dict[str, tuple[Callable[[Random], Signal], float]] = {
    "dice": (dice, 0.36),
    "card": (card, 0.2),
    "step": (step, 0.2),
    "blow": (blow, 0.42),
    "gate": (gate, 0.28),
    "seal": (seal, 0.3),
    "doom": (doom, 0.38),
    "clue": (clue, 0.15),
    "click": (click, 0.14),
}


def samples_of(name: str) -> list[int]:
    recipe, peak = SOUNDS[name]
    return [round(FULL_SCALE * value) for value in scaled(recipe(Random(name)), peak)]


def write_sounds(folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for name in SOUNDS:
        samples = samples_of(name)
        with wave.open(str(folder / f"{name}.wav"), "wb") as file:
            file.setnchannels(1)
            file.setsampwidth(2)
            file.setframerate(RATE)
            file.writeframes(struct.pack(f"{len(samples)}h", *samples))


if __name__ == "__main__":
    write_sounds(FOLDER)
