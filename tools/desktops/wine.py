"""The Windows build, made and run under Wine."""

import shutil
import subprocess
import sys
from collections.abc import Mapping
from pathlib import Path

from tools.app.building import ROOT

_RANDOM_BYTES = "LIBRARY bcryptprimitives.dll\nEXPORTS\nProcessPrng = advapi32.SystemFunction036\n"


def wine_settings(folder: Path) -> dict[str, str]:
    return {
        "WINEPREFIX": str(folder / "prefix"),
        "WINEDEBUG": "-all",
        "WINEDLLOVERRIDES": "mscoree,mshtml=",
        "LC_ALL": "C.UTF-8",
    }


def windows_path(path: Path) -> str:
    return "Z:" + str(path).replace("/", "\\")


def build_for_windows(folder: Path, environment: Mapping[str, str]) -> Path:
    """Return the program. Windows' Python and Wine's files are kept in the folder for next time."""
    python = folder / "python"
    if not (python / "python.exe").exists():
        _fetch_python(python)
    if not (folder / "prefix").exists():
        _set_up_wine(folder, environment)
    _run(
        *("uv", "pip", "install", "--quiet", "--python", sys.executable),
        *("--python-platform", "x86_64-pc-windows-msvc", "--python-version", "3.11"),
        *("--target", python / "Lib" / "site-packages"),
        *("--reinstall-package", "gates-and-heroes", f"{ROOT}[app]"),
    )
    libraries = f"{windows_path(python)};{windows_path(python / 'Library' / 'bin')}"
    building = ("wine", python / "python.exe", "-m", "tools.app", windows_path(folder / "dist"))
    _run(*building, environment={**environment, "WINEPATH": libraries})
    return folder / "dist" / "gates-and-heroes" / "gates-and-heroes.exe"


def _fetch_python(python: Path) -> None:
    conda_forge = ("--platform", "win-64", "--channel", "conda-forge")
    _run("micromamba", "create", "--quiet", "--yes", "-p", python, *conda_forge, "python=3.11")
    for stray in ("lib", "bin"):  # to Wine, lib is Lib
        shutil.rmtree(python / stray, ignore_errors=True)


def _set_up_wine(folder: Path, environment: Mapping[str, str]) -> None:
    _run("wine", "wineboot", "--init", environment=environment)
    _run("wine", "winecfg", "-v", "win10", environment=environment)
    # pydantic needs this library, which Windows has and Wine 8 lacks.
    library = folder / "prefix" / "drive_c" / "windows" / "system32" / "bcryptprimitives.dll"
    if not library.exists():
        exports, empty = folder / "exports.def", folder / "empty.o"
        exports.write_text(_RANDOM_BYTES, "ascii")
        _run("x86_64-w64-mingw32-as", "-o", empty, "/dev/null")
        _run("x86_64-w64-mingw32-ld", "--shared", "-e", "0", empty, exports, "-o", library)


def _run(*command: str | Path, environment: Mapping[str, str] | None = None) -> None:
    """Through pipes, since Python under Wine cannot start with a file for its output."""
    done = subprocess.run(command, env=environment, cwd=ROOT, input=b"", capture_output=True)
    if done.returncode:
        raise SystemExit(f"{command[0]} failed:\n{done.stderr.decode(errors='replace')}")
