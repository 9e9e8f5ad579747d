"""The sounds of the table and of the games' moments. All that has a key is in D."""

from collections.abc import Callable

import numpy as np
from numpy.random import Generator

from tools.sound.instruments import (
    CHIME,
    WOOD,
    bell,
    bowed,
    drum,
    gusli,
    horn,
    knock,
    strike,
)
from tools.sound.signals import (
    Layer,
    Signal,
    air,
    faded,
    filtered,
    hertz,
    in_room,
    mix,
    samples,
    scaled,
)


def dice(random: Generator) -> Signal:
    """Three dice, whose bounces come sooner and softer as they settle."""
    layers = []
    for start, pitch in [(0.0, 1250), (random.uniform(0.02, 0.05), 1480), (0.083, 1090)]:
        gap, level = random.uniform(0.09, 0.15), random.uniform(0.7, 1)
        for _ in range(8):
            layers.append((start, level, knock(random, pitch * random.uniform(0.85, 1.15), 0.005)))
            layers.append((start, level * 0.4, strike(WOOD, random.uniform(200, 250), 0.016)))
            start += gap
            gap *= random.uniform(0.66, 0.84)
            level *= random.uniform(0.62, 0.85)
    return in_room(random, mix(layers), 0.25, 0.2)


def card(random: Generator) -> Signal:
    """A card slides off the deck and is laid down."""
    lands = random.uniform(0.11, 0.16)
    slide = faded(air(random, 1100, random.uniform(2300, 3000), lands + 0.01), 0.09, 0.05)
    snap = faded(air(random, 1900, 900, 0.05), 0.002, 0.048)
    table = strike(WOOD, random.uniform(190, 230), 0.014)
    return in_room(random, mix([(0, 0.5, slide), (lands, 1, snap), (lands, 0.4, table)]), 0.2, 0.15)


def step(random: Generator) -> Signal:
    """A pawn is set down on the board: its edge, then its base."""
    pitch = random.uniform(290, 380)
    edge, board = knock(random, pitch, 0.014), strike(WOOD, 0.47 * pitch, 0.022)
    base = (random.uniform(0.025, 0.05), 0.35, knock(random, 1.25 * pitch, 0.012))
    return in_room(random, mix([(0, 1, edge), (0, 0.4, board), base]), 0.2, 0.15)


def blow(random: Generator) -> Signal:
    """A swing and a thud, with a knock in it for speakers too small to play the bass."""
    swing = faded(air(random, 350, 1400, 0.09, width=0.4), 0.07, 0.02)
    thud = drum(random, random.uniform(68, 84), 0.28)
    slap = faded(air(random, 1500, 300, 0.11, width=0.9), 0.002, 0.108)
    body = knock(random, random.uniform(190, 250), 0.03)
    layers = [(0, 0.3, swing), (0.08, 0.9, thud), (0.08, 0.9, slap), (0.08, 0.7, body)]
    return in_room(random, mix(layers), 0.35, 0.2)


def _moan(random: Generator, notes: str, bend: float, seconds: float) -> Signal:
    """A bowed chord whose pitch slides by a factor."""
    slide = np.geomspace(1, bend, samples(seconds))
    return scaled(mix((0, 1, bowed(random, hertz(note) * slide, 900)) for note in notes.split()))


def gate(random: Generator) -> Signal:
    """Wind rises over a sinking chord of tritones."""
    chord = _moan(random, "D2 D3 G#3 D4 G#4", 0.84, 1.4)
    wind = air(random, 260, 1700, 1.4, width=0.3)
    return in_room(random, faded(mix([(0, 1, chord), (0, 0.7, wind)]), 0.45, 0.8), 1.4, 0.5)


def surge(random: Generator) -> Signal:
    """The gate's chord climbs instead, and three waves break out of it."""
    layers: list[Layer] = [(0, 0.7, faded(_moan(random, "D2 G#2 D3 G#3", 1.26, 1.4), 0.5, 0.6))]
    for start, level, pitch in [(0.0, 0.6, 73), (0.3, 0.8, 82), (0.56, 1.0, 98)]:
        wave = faded(air(random, 3 * pitch, 16 * pitch, 0.6, width=0.5), 0.15, 0.45)
        layers += [(start, 0.7 * level, wave), (start + 0.12, level, drum(random, pitch, 0.5))]
    return in_room(random, mix(layers), 1.2, 0.45)


def waking(random: Generator) -> Signal:
    """Something vast draws breath, and lets it out under a pair of bells that disagree."""
    breath = faded(air(random, 140, 1100, 0.85), 0.75, 0.08)
    roar = mix((0, 1, horn(random, hertz(note), 2.3)) for note in ["D2", "A2", "D3", "Eb3", "G#3"])
    layers = [
        (0, 0.45, breath),
        (0.8, 0.9, drum(random, 55, 1.6)),
        (0.8, 0.5, bell(random, hertz("D3"), 3)),
        (1.5, 0.3, bell(random, hertz("G#3"), 2.4)),
        (0.8, 0.8, faded(scaled(roar), 0.25, 1.2)),
        (0.8, 0.4, faded(_moan(random, "D4 Eb4 A4", 0.8, 2.6), 0.6, 1.6)),
        (0.8, 0.4, faded(air(random, 400, 70, 2.6), 0.05, 2.2)),
    ]
    return in_room(random, mix(layers), 2.2, 0.5)


def seal(random: Generator) -> Signal:
    """A stone drops into place, and a major chord answers the gate's discord."""
    chord = [
        (0.06 + 0.07 * index, 0.45, strike(CHIME, hertz(note), 0.3))
        for index, note in enumerate(["D4", "A4", "D5", "F#5"])
    ]
    glow = faded(_moan(random, "D3 A3 F#4", 1, 1.4), 0.3, 1)
    stone = [(0, 0.7, knock(random, 165, 0.04)), (0, 0.6, drum(random, hertz("D2"), 0.4))]
    return in_room(random, mix([*stone, *chord, (0.05, 0.3, glow)]), 1.3, 0.35)


def doom(random: Generator) -> Signal:
    """One toll of a church bell."""
    toll = mix([(0, 0.25, knock(random, 300, 0.01)), (0, 1, bell(random, hertz("G3"), 2.2))])
    return in_room(random, toll, 1.5, 0.3)


def clue(random: Generator) -> Signal:
    """Two small chimes, the second a fourth higher."""
    first, second = strike(CHIME, hertz("A5"), 0.07), strike(CHIME, hertz("D6"), 0.1)
    return in_room(random, mix([(0, 0.7, first), (0.08, 1, second)]), 0.7, 0.25)


def turn(random: Generator) -> Signal:
    """A desk bell is tapped once, to call the next player."""
    ring = strike(CHIME, hertz("D5"), 0.16)
    return in_room(random, mix([(0, 0.3, knock(random, 1400, 0.004)), (0, 1, ring)]), 0.8, 0.25)


def click(random: Generator) -> Signal:
    """A fingernail on a wooden button."""
    return mix([(0, 1, knock(random, 900, 0.006)), (0, 0.4, strike(WOOD, 310, 0.012))])


def level(random: Generator) -> Signal:
    """A hand sweeps up the gusli, and a chime crowns it."""
    sweep = [
        (0.06 * index, 0.5 + 0.06 * index, gusli(random, hertz(note), 1.1 - 0.06 * index))
        for index, note in enumerate(["D3", "A3", "D4", "E4", "F#4", "A4", "D5"])
    ]
    crown = [
        (0.46, 0.7, strike(CHIME, hertz("A5"), 0.2)),
        (0.6, 0.8, strike(CHIME, hertz("D6"), 0.22)),
    ]
    return in_room(random, mix([*sweep, *crown]), 1.1, 0.3)


def fanfare(random: Generator) -> Signal:
    """Three horns and a kettledrum climb home by way of the flat seventh."""
    call = [
        (0.36, "D3 A3 D4"),
        (0.18, "D3 A3 E4"),
        (0.18, "D3 A3 F#4"),
        (0.36, "D3 F#4 A4"),
        (0.18, "G3 D4 B4"),
        (0.18, "G3 D4 G4"),
        (0.36, "C3 E4 G4 C5"),
        (1.3, "D3 A3 F#4 A4 D5"),
    ]
    layers: list[Layer] = []
    start = 0.0
    for seconds, chord in call:
        *harmony, tune = chord.split()
        layers += [(start, 0.5, horn(random, hertz(note), 0.9 * seconds)) for note in harmony]
        layers.append((start, 1, horn(random, hertz(tune), 0.9 * seconds)))
        if seconds > 0.3:
            layers.append((start, 0.9, drum(random, hertz(harmony[0]) / 2, 0.4 + seconds)))
        start += seconds
    crown = (start - call[-1][0], 0.4, strike(CHIME, hertz("D6"), 0.35))
    return in_room(random, mix([*layers, crown]), 1.6, 0.4)


# Each recipe, its peak as a share of full scale, and the seconds by which it must have died away.
# What is heard most often is quietest.
RECIPES: dict[str, tuple[Callable[[Generator], Signal], float, float]] = {
    "blow": (blow, 0.37, 0.5),
    "card": (card, 0.2, 0.3),
    "click": (click, 0.14, 0.06),
    "clue": (clue, 0.15, 0.8),
    "dice": (dice, 0.36, 0.75),
    "doom": (doom, 0.36, 2),
    "fanfare": (fanfare, 0.37, 3.8),
    "gate": (gate, 0.3, 1.9),
    "level": (level, 0.28, 1.8),
    "seal": (seal, 0.3, 1.8),
    "step": (step, 0.2, 0.18),
    "surge": (surge, 0.36, 1.9),
    "turn": (turn, 0.16, 1),
    "waking": (waking, 0.37, 4),
}


def render(name: str, random: Generator) -> Signal:
    recipe, peak, seconds = RECIPES[name]
    # The margin keeps the filter, which takes out the offset, from wrapping round.
    margin = samples(0.2)
    signal = filtered(np.pad(recipe(random), margin), 35, 9000)[margin:][: samples(seconds)]
    return scaled(faded(signal, 0.001, seconds / 4), peak)
