"""Content packs: folders of TOML, validated against a game's models."""

from game.content.model import Id, Model, Text, refers_to
from game.content.pack import ContentError, Pack, Problem, read_pack

__all__ = ["ContentError", "Id", "Model", "Pack", "Problem", "Text", "read_pack", "refers_to"]
