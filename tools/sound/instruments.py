"""A struck or plucked thing is decaying sine waves, and a bowed or blown one is held harmonics."""

from collections.abc import Callable

import numpy as np
from numpy.random import Generator

from tools.sound.signals import RATE, Signal, air, faded, mix, moments, phase_of, scaled

Instrument = Callable[[Generator, float, float], Signal]
"""Plays a pitch in Hz for so many seconds, and may ring on after them."""
Body = list[tuple[float, float, float]]
"""Each mode's frequency and decay time, relative to the pitch and the ring, and its level."""

WOOD: Body = [(1, 1, 1), (1.58, 0.7, 0.6), (2.41, 0.5, 0.45), (3.3, 0.35, 0.3), (4.7, 0.2, 0.15)]
CHIME: Body = [(1, 1, 1), (1.003, 0.9, 0.25), (2, 0.5, 0.15), (2.76, 0.3, 0.15), (5.4, 0.1, 0.05)]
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
_HIGHEST_MODE = 11000


def strike(body: Body, pitch: float, ring: float, seconds: float | None = None) -> Signal:
    """Sound a body whose main mode falls by a factor of e every `ring` seconds."""
    time = moments(seconds or 5 * ring)
    signal = np.zeros(len(time))
    for ratio, decay, level in body:
        if ratio * pitch < _HIGHEST_MODE:
            wave = np.sin(2 * np.pi * pitch * ratio * time)
            signal += level * np.exp(-time / (ring * decay)) * wave
    return faded(scaled(signal), 0.001, min(ring, 0.3))


def knock(random: Generator, pitch: float, ring: float) -> Signal:
    """Wood on wood: the noise of the contact, then the ring."""
    contact = faded(air(random, 2600, 1400, 0.012), 0.001, 0.011)
    return mix([(0, 0.5, contact), (0, 1, strike(WOOD, pitch, ring))])


def drum(random: Generator, pitch: float, seconds: float) -> Signal:
    """The skin is tightest as it is hit, so its note sinks."""
    time = moments(seconds)
    phase = phase_of(pitch * (1 + 0.4 * np.exp(-time / 0.025)))
    skin = np.zeros(len(time))
    for ratio, level in [(1, 1), (1.5, 0.55), (1.98, 0.4), (2.44, 0.25), (2.9, 0.15)]:
        skin += level * np.sin(ratio * phase) * np.exp(-4 * ratio * time / seconds)
    beater = faded(air(random, 900, 300, 0.05, width=1), 0.002, 0.048)
    return mix([(0, 1, faded(scaled(skin), 0.003, seconds / 3)), (0, 0.3, beater)])


def bell(_: Generator, pitch: float, seconds: float) -> Signal:
    return strike(BELL, pitch, seconds / 5)


def music_box(_: Generator, pitch: float, seconds: float) -> Signal:
    tooth: Body = [(1, 1, 1), (1.002, 0.8, 0.2), (2, 0.4, 0.1), (6.27, 0.06, 0.08)]
    return strike(tooth, pitch, 0.7, seconds + 2)


def piano(random: Generator, pitch: float, seconds: float) -> Signal:
    """Through felt. One string of a note dies fast, and its slightly sharp twin sings on."""
    strings: Body = []
    for harmonic in range(1, 13):
        stretched = harmonic * (1 + 0.0003 * harmonic**2) ** 0.5
        level = harmonic**-0.9 / (1 + (harmonic * pitch / 1300) ** 2.5)
        decay = harmonic**-0.6
        if level > 0.003:
            twin = stretched * random.uniform(1.0004, 1.0012)
            strings += [(stretched, 0.22 * decay, level), (twin, decay, 0.55 * level)]
    tone = strike(strings, pitch, 2.6 * (262 / pitch) ** 0.5, seconds + 0.4)
    hammer = faded(air(random, 320, 160, 0.06), 0.004, 0.056)
    return mix([(0, 1, faded(tone, 0.006, 0.4)), (0, 0.07, hammer)])


def gusli(random: Generator, pitch: float, seconds: float) -> Signal:
    """Where the finger plucks decides which harmonics are missing, so no two notes are alike."""
    place = random.uniform(0.13, 0.2)
    string: Body = []
    for harmonic in range(1, 19):
        level = np.sin(np.pi * harmonic * place) / harmonic**1.3
        level /= 1 + (harmonic * pitch / 3800) ** 2
        string.append((harmonic * (1 + 0.00004 * harmonic**2), harmonic**-0.7, level))
    string += [(1.0015, 1.2, 0.12), (2.002, 0.8, 0.07)]
    tone = strike(string, pitch, 0.8 * (262 / pitch) ** 0.4, seconds + 0.35)
    return mix([(0, 1, faded(tone, 0.002, 0.35)), (0, 0.07, knock(random, 210, 0.015))])


def bowed(random: Generator, pitches: Signal, brightness: float) -> Signal:
    """Three players follow a line, never quite in tune. Harmonics fade above `brightness` Hz."""
    time = np.arange(len(pitches)) / RATE
    cycle = np.linspace(0, 2 * np.pi, 2049)
    wave = np.zeros(len(cycle))
    for harmonic in range(1, 31):
        level = 1 / harmonic / (1 + (harmonic * pitches[0] / brightness) ** 3)
        wave += level * np.sin(harmonic * cycle + random.uniform(0, 2 * np.pi))
    section = np.zeros(len(time))
    for tuning, level in [(0.9975, 0.45), (1, 1), (1.003, 0.4)]:
        vibrato = 0.003 * np.sin(2 * np.pi * random.uniform(4.3, 5.5) * time)
        phase = phase_of(pitches * (tuning + vibrato)) + random.uniform(0, 2 * np.pi)
        section += level * np.interp(phase % (2 * np.pi), cycle, wave)
    return scaled(section)


def strings(random: Generator, pitch: float, seconds: float) -> Signal:
    held = np.full_like(moments(seconds + 0.7), pitch)
    return faded(bowed(random, held, 850), min(1.1, seconds / 2), 1.2)


def pipe(random: Generator, pitch: float, seconds: float) -> Signal:
    """A wooden pipe slides up into its note, and wavers only on a long one."""
    length = seconds + 0.04
    time = moments(length)
    vibrato = np.sin(2 * np.pi * random.uniform(4.8, 5.4) * time) * np.clip(time - 0.25, 0, 0.5)
    phase = phase_of(pitch * (1 - 0.015 * np.exp(-time / 0.03) + 0.009 * vibrato))
    tone = 0.05 * air(random, 2 * pitch, 2 * pitch, length, width=0.7)
    for harmonic, level in enumerate([1, 0.16, 0.2, 0.04, 0.03], 1):
        tone += level * np.sin(harmonic * phase)
    breath = (1 + 0.14 * vibrato) * (0.7 + 0.3 * np.sin(np.pi * (time / length) ** 0.7))
    return faded(scaled(tone * breath), 0.04, min(0.3, seconds / 3))


def horn(random: Generator, pitch: float, seconds: float) -> Signal:
    """Brass grows brighter as it grows louder."""
    time = moments(seconds + 0.06)
    force = faded(0.75 + 0.25 * np.exp(-time / 0.15), 0.035, 0.04 + seconds / 3)
    tuning = random.uniform(0.998, 1.002) - 0.02 * np.exp(-time / 0.02)
    phase = phase_of(pitch * (tuning + 0.002 * np.sin(2 * np.pi * 5.3 * time)))
    tone = np.zeros(len(time))
    for harmonic in range(1, 25):
        level = harmonic**-0.6 / (1 + (harmonic * pitch / 1600) ** 3)
        tone += level * force ** (1 + harmonic / 3) * np.sin(harmonic * phase + harmonic**2)
    return scaled(tone)
