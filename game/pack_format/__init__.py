"""Content packs: folders or zips of TOML, validated against a game's models."""

from game.pack_format.cycles import cycles
from game.pack_format.files import MANIFEST
from game.pack_format.model import (
    Declined,
    FullyDeclined,
    Id,
    Model,
    Named,
    Natural,
    Ordinal,
    Positive,
    Signed,
    Text,
    Words,
    did_you_mean,
    refers_to,
)
from game.pack_format.pack import Manifest, Pack
from game.pack_format.problems import ContentError, Fault, Problem, refusal
from game.pack_format.reading import read_pack

__all__ = [
    "MANIFEST",
    "ContentError",
    "Declined",
    "Fault",
    "FullyDeclined",
    "Id",
    "Manifest",
    "Model",
    "Named",
    "Natural",
    "Ordinal",
    "Pack",
    "Positive",
    "Problem",
    "Signed",
    "Text",
    "Words",
    "cycles",
    "did_you_mean",
    "read_pack",
    "refers_to",
    "refusal",
]
