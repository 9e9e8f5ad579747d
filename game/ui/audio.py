"""Sound effects and music, or silence where there is no sound device."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cached_property
from random import Random
from time import monotonic

import pygame

from game.folders import ASSETS

_FOLDER = ASSETS / "sound"
_FADE_SECONDS = 1.2
_LONGEST_STEP = 0.1  # of a fade, so that a slow frame does not cut it short


class AudioPlayer:
    """Plays effects and music, at volumes in percent.

    It opens the device only when first needed.
    """

    def __init__(self) -> None:
        self._takes: dict[str, list[pygame.Sound]] = {}
        self._random = Random()
        self._loop: str | None = None
        self._streaming = False
        self._fade = 0.0
        self._last_frame: float | None = None

    @property
    def is_fading(self) -> bool:
        return self._streaming and self._fade < 1

    def play(self, name: str, volume: int) -> None:
        """Play an effect. Of several takes, pick any but the one heard last."""
        if not (volume and self._works):
            return
        if name not in self._takes:
            files = [_FOLDER / f"{name}.wav", *_FOLDER.glob(f"{name}-*.wav")]
            self._takes[name] = [pygame.Sound(file) for file in files]
        takes = self._takes[name]
        takes[-1].fadeout(40)  # stopping it dead would click
        takes.append(takes.pop(self._random.randrange(len(takes) - 1 or 1)))
        takes[-1].set_volume(volume / 100)
        takes[-1].play()

    def play_music(self, name: str | None, volume: int) -> None:
        """Fade towards this loop. Call it every frame, since each call moves the fade on."""
        now = monotonic()
        before, self._last_frame = self._last_frame, now
        if before is None:
            return  # the first frame must not wait for the device
        step = min(now - before, _LONGEST_STEP) / _FADE_SECONDS
        wanted = name if volume else None
        if wanted == self._loop:
            self._fade = min(1, self._fade + step)
        elif self._streaming and volume and self._fade:
            self._fade = max(0, self._fade - step)
        else:
            self._change_loop(wanted)
        if self._streaming:
            pygame.mixer.music.set_volume(self._fade**2 * volume / 100)

    def _change_loop(self, name: str | None) -> None:
        if self._streaming:
            pygame.mixer.music.unload()
        self._loop, self._streaming, self._fade = name, False, 0.0
        if not (name and self._works):
            return
        try:
            pygame.mixer.music.load(_FOLDER / f"{name}.ogg")
            pygame.mixer.music.set_volume(0)
            pygame.mixer.music.play(loops=-1)
        except (pygame.error, OSError):
            return
        self._streaming = True

    @cached_property
    def _works(self) -> bool:
        try:
            with _stderr_silenced():
                pygame.mixer.init()
        except (pygame.error, NotImplementedError):
            return False
        return True


@contextmanager
def _stderr_silenced() -> Iterator[None]:
    """Silence stderr, where ALSA complains directly when it finds no sound card."""
    if sys.platform != "linux" or sys.__stderr__ is None:
        yield
        return
    stderr = sys.__stderr__.fileno()
    terminal, nowhere = os.dup(stderr), os.open(os.devnull, os.O_WRONLY)
    os.dup2(nowhere, stderr)
    try:
        yield
    finally:
        os.dup2(terminal, stderr)
        os.close(terminal)
        os.close(nowhere)
