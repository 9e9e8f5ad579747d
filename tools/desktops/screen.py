"""An X screen that nobody sees, with a mouse, a keyboard and a camera."""

import os
import subprocess
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

import pygame
from PIL import ImageGrab


@contextmanager
def running(
    command: Sequence[str | Path], environment: Mapping[str, str]
) -> Iterator[subprocess.Popen[bytes]]:
    """Run a program for as long as the block lasts."""
    with subprocess.Popen(
        command, env=environment, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL
    ) as process:
        try:
            yield process
        finally:
            process.terminate()


@dataclass(frozen=True)
class Screen:
    display: str

    @property
    def environment(self) -> dict[str, str]:
        """The caller's own, less whatever would lead a program to another screen."""
        kept = {key: os.environ[key] for key in os.environ if not key.startswith(("SDL_", "WAYL"))}
        return kept | {"DISPLAY": self.display, "SDL_AUDIODRIVER": "dummy"}

    def picture(self) -> pygame.Surface:
        image = ImageGrab.grab(xdisplay=self.display)
        return pygame.image.frombytes(image.tobytes(), image.size, "RGB")

    def point_at(self, x: int, y: int) -> None:
        self._xdotool("mousemove", str(x), str(y))

    def click(self, x: int, y: int) -> None:
        self.point_at(x, y)
        self._xdotool("click", "1")

    def press(self, keys: str) -> None:
        self._xdotool("key", keys)

    def _xdotool(self, *arguments: str) -> None:
        subprocess.run(["xdotool", *arguments], env=self.environment, check=True)


@contextmanager
def open_screen(width: int, height: int) -> Iterator[Screen]:
    command = ["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-noreset"]
    with running([*command, "-screen", "0", f"{width}x{height}x24"], os.environ) as server:
        assert server.stdout
        yield Screen(f":{int(server.stdout.readline())}")
