"""Sound effects, or silence where there is no sound device."""

import pygame

from game.folders import ASSETS


class Speaker:
    def __init__(self) -> None:
        self._sounds: dict[str, pygame.mixer.Sound] = {}
        try:
            pygame.mixer.init()
        except (pygame.error, NotImplementedError):
            self.works = False
        else:
            self.works = True

    def play(self, name: str, volume: int) -> None:
        """The volume is a percentage."""
        if not (self.works and volume):
            return
        if name not in self._sounds:
            self._sounds[name] = pygame.mixer.Sound(ASSETS / "sound" / f"{name}.wav")
        sound = self._sounds[name]
        sound.stop()
        sound.set_volume(volume / 100)
        sound.play()
