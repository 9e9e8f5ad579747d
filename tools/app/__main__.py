"""Build the game for this system, to run without Python: `python -m tools.app [FOLDER]`.

The result is a folder, by default in dist/, that can be zipped and handed on whole.
"""

import sys
from pathlib import Path

from tools.app.building import ROOT, build

if __name__ == "__main__":
    print(build(Path(sys.argv[1]).resolve() if sys.argv[1:] else ROOT / "dist"))
