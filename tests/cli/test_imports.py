import subprocess
import sys


def test_simulating_imports_no_window(pytestconfig):
    script = (
        "import atexit, sys; atexit.register(lambda: print(*sys.modules));"
        "from game.cli import main; main('simulate saga --games 1 --seats 1 --ai random'.split())"
    )
    command = [sys.executable, "-c", script]
    modules = subprocess.check_output(command, cwd=pytestconfig.rootpath, text=True).split()
    parts = {part for name in modules if name.startswith("game.") for part in name.split(".")}
    assert "rules" in parts
    assert "ui" not in parts
