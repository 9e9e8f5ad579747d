"""Crash reports, with what it takes to reproduce an unexpected exception."""

import platform
import traceback
from collections.abc import Iterator
from contextlib import suppress
from datetime import datetime
from importlib import metadata
from pathlib import Path
from tempfile import mkdtemp

from game import folders
from game.saves import FORMAT, SUFFIX
from game.session.session import Session

_PACKAGES = ("gates-and-heroes", "pygame-ce", "pydantic")


def write_report(error: BaseException, session: Session | None) -> Path | None:
    """Write a crash report and return its folder, or None if that fails. Never raises."""
    try:
        reports = folders.saves_folder().parent / "reports"
        reports.mkdir(parents=True, exist_ok=True)
        folder = Path(mkdtemp(prefix=f"{datetime.now():%Y-%m-%d-%H%M%S}-", dir=reports))
        lines = ["".join(traceback.format_exception(error)), *_versions()]
        if session:
            # The fault may lie in the session itself, and half a report is better than none.
            with suppress(Exception):
                (folder / f"save{SUFFIX}").write_bytes(session.content)
            with suppress(Exception):
                lines.extend(_moment(session))
        (folder / "report.txt").write_text("\n".join(lines) + "\n", "utf-8", "backslashreplace")
    except Exception:
        return None
    return folder


def _versions() -> Iterator[str]:
    yield f"system: {platform.platform()}"
    yield f"python: {platform.python_version()}"
    for package in _PACKAGES:
        with suppress(metadata.PackageNotFoundError):
            yield f"{package}: {metadata.version(package)}"
    yield f"format: {FORMAT}"


def _moment(session: Session) -> Iterator[str]:
    yield f"game: {session.game.name}"
    yield f"seed: {session.seed}"
    yield f"packs: {session.game.packs}"
    yield f"setup: {session.setup}"
    yield f"records: {len(session.table.records)}"
    yield f"answer being played: {session.pending}"
    yield f"decision: {session.table.decision}"
