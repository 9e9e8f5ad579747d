"""What a player is told about a save or a settings file."""

from game import folders
from game.saves import Problem, SaveError
from game.text.language import Language, phrase

_CAUSES: dict[Problem, str] = {
    "missing": phrase("There is no such file."),
    "not_a_file": phrase("This is a folder or a device, not a file."),
    "no_folder": phrase("There is no such folder."),
    "unreadable": phrase("The file cannot be read: {reason}."),
    "locked": phrase("This game is open in another window. Close it there first."),
    "empty": phrase("The file is empty."),
    "foreign": phrase("This is not a saved game of Gates & Heroes."),
    "newer_format": phrase(
        "A newer version of the game wrote this file, in format {found}. "
        "This version reads format {known}; update it to open the file."
    ),
    "too_large": phrase("The file is larger than the limit of {megabytes} MB."),
    "line_too_long": phrase("The line is longer than the limit of {megabytes} MB."),
    "too_deep": phrase("Brackets are nested deeper than the limit of {limit}."),
    "garbled": phrase("The file is damaged: this is not the JSON that the game writes."),
    "altered": phrase("The file is damaged: this line has changed since it was written."),
    "out_of_order": phrase("The file is damaged: a line is lost, doubled or out of place here."),
    "bad_value": phrase("The value of “{field}” is not one that the game can use."),
    "unknown_game": phrase("This version has no game called “{name}”."),
    "unknown_pack": phrase("The game needs the pack “{name}”, which is not installed."),
    "broken_pack": phrase(
        "The game needs the pack “{name}”, which has a fault. The Packs screen tells what it is."
    ),
    "unknown_option": phrase("The game uses the option “{name}”, which this version lacks."),
    "unknown_bot": phrase("The game has a bot of level “{name}”, which this version lacks."),
    "unknown_record": phrase(
        "This version does not know the record “{name}”. A newer one may have written it."
    ),
    "unknown_content": phrase(
        "The game uses the card or space “{name}”, which the installed pack lacks."
    ),
    "impossible": phrase("What is recorded here cannot have happened in this game."),
    "cut_off": phrase("The last record was only half written. Play goes on from just before it."),
    "diverged": phrase(
        "The rules or cards have changed, so the unfinished turn starts again. "
        "A copy of the file as it was is kept beside it."
    ),
    "pack_changed": phrase(
        "The pack “{name}” has changed since this game was saved. Play goes on with today's cards."
    ),
    "replaced": phrase(
        "Another program has changed this file, so it is left as it is. "
        "Your game is now saved beside it, as “{kept}”."
    ),
    "write_failed": phrase("Saving failed: {reason}."),
    "outgrown": phrase("Saving failed: the file would be larger than the limit of {megabytes} MB."),
}
# The system words its reasons in English, so the likely ones have words of our own.
_REASONS = {
    "ENOSPC": phrase("the disk is full"),
    "EDQUOT": phrase("the disk is full"),
    "EFBIG": phrase("the disk allows no larger file"),
    "ENOENT": phrase("its folder is gone"),
    "EACCES": phrase("access is denied"),
    "EPERM": phrase("access is denied"),
    "EBUSY": phrase("another program is using the file"),
    "EROFS": phrase("the disk is read-only"),
    "EIO": phrase("the disk reports a fault"),
}


def explain(say: Language, error: SaveError) -> str:
    details = dict(error.details)
    if reason := _REASONS.get(str(details.get("code"))):
        details["reason"] = say(reason)
    if "limit" in details:
        details["megabytes"] = int(details["limit"]) // 2**20
    cause = say(_CAUSES[error.problem], **details)
    is_of_settings = error.path == folders.settings_file()
    if error.will_be_retried:
        cause += " " + say(
            "Play goes on, and every move tries again. The menu shows whether saving has caught up."
        )
    elif is_of_settings and error.problem == "bad_value":
        cause = say(
            "The game cannot use what is given for “{field}”, and takes the usual value there. "
            "Your other settings apply, and the file is kept.",
            **details,
        )
    elif is_of_settings and error.problem not in ("write_failed", "outgrown"):
        cause += " " + say("The usual settings apply, and the file is kept.")
    # A name that is not Unicode comes with surrogates, which no font can draw.
    file = error.path.name.encode(errors="replace").decode()
    if error.line is None:
        return say("“{file}”. {cause}", file=file, cause=cause)
    return say("“{file}”, line {line}. {cause}", file=file, line=error.line, cause=cause)
