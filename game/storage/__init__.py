"""Save files and settings. Knows no game; docs/saves.md describes the formats."""

from game.storage.codec import Codec
from game.storage.errors import Problem, SaveError, blame_the_disk
from game.storage.fingerprint import state_hash
from game.storage.folder import Unfinished, files_in, latest_unfinished
from game.storage.header import FORMAT, Header, PackStamp, Summary
from game.storage.log import Log
from game.storage.reader import begin_log, line_of, peek, read_bytes, read_log
from game.storage.save_file import SUFFIX, SaveFile
from game.storage.settings import Settings, load_settings, save_settings

__all__ = [
    "FORMAT",
    "SUFFIX",
    "Codec",
    "Header",
    "Log",
    "PackStamp",
    "Problem",
    "SaveError",
    "SaveFile",
    "Settings",
    "Summary",
    "Unfinished",
    "begin_log",
    "blame_the_disk",
    "files_in",
    "latest_unfinished",
    "line_of",
    "load_settings",
    "peek",
    "read_bytes",
    "read_log",
    "save_settings",
    "state_hash",
]
