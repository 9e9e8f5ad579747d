"""File names that mean the same on Windows, macOS and Linux."""

import re
import unicodedata

_BARRED_ON_WINDOWS = re.compile(r'[<>:"|?*\x00-\x1f]|[. ](?=/|\Z)')
_IGNORED_ENDING = re.compile(r"[. ]*%2[0E](?=/|\Z)")
"""The dots and spaces that Windows drops from a name, once the last has been respelt."""
_DEVICE = re.compile(
    r"(^|/)(con|conin\$|conout\$|prn|aux|nul|(?:com|lpt)[0-9¹²³])(?= *(?:[./]|\Z))", re.IGNORECASE
)


def portable_name(name: str) -> str:
    """Return a file's name or relative path, respelt where Windows could not hold it."""
    escaped = _BARRED_ON_WINDOWS.sub(lambda found: f"%{ord(found[0]):02X}", name)
    return _DEVICE.sub(r"\1\2_", escaped)


def name_key(name: str) -> str:
    """Return what is the same in all the spellings that some system takes for one file's name."""
    trimmed = _IGNORED_ENDING.sub("", portable_name(name))
    return unicodedata.normalize("NFC", trimmed).casefold()


def is_a_device(name: str) -> bool:
    """Return whether Windows would take a file of this name for a device, such as CON."""
    return bool(_DEVICE.match(name))
