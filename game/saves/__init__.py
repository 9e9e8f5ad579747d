"""Save files and settings. Knows no game; docs/saves.md describes the formats."""

from game.saves.codec import Codec
from game.saves.errors import Problem, SaveError, report_disk_errors
from game.saves.fingerprint import state_hash
from game.saves.folder import BIN, may_be_a_save, paths_in
from game.saves.header import FORMAT, Header, PackStamp, Summary
from game.saves.log import Log
from game.saves.names import SUFFIX, is_named_after, safe_stem
from game.saves.play_order import PlayOrder, Unfinished, files_in, latest_unfinished
from game.saves.reader import begin_log, line_of, peek, read_bytes, read_log
from game.saves.save_file import SaveFile
from game.saves.settings import Settings, load_settings, save_settings

__all__ = [
    "BIN",
    "FORMAT",
    "SUFFIX",
    "Codec",
    "Header",
    "Log",
    "PackStamp",
    "PlayOrder",
    "Problem",
    "SaveError",
    "SaveFile",
    "Settings",
    "Summary",
    "Unfinished",
    "begin_log",
    "files_in",
    "is_named_after",
    "latest_unfinished",
    "line_of",
    "load_settings",
    "may_be_a_save",
    "paths_in",
    "peek",
    "read_bytes",
    "read_log",
    "report_disk_errors",
    "safe_stem",
    "save_settings",
    "state_hash",
]
