"""Synthesise the sounds whose recipes changed into assets/sound: `python -m tools.make_sounds`.

The recipes are in tools/sound. A ledger there keeps a digest of each file together with its
recipe, so a stale or altered file is found without making it again, and without numpy.
"""

import hashlib
import json
from importlib import import_module
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
FOLDER = ROOT / "assets" / "sound"
RECIPES = ROOT / "tools" / "sound"
LEDGER = RECIPES / "ledger.json"

# What is heard again and again comes in several takes: step.wav, step-2.wav and so on.
_TAKES = {"blow": 3, "card": 3, "dice": 4, "step": 5}
_SINGLES = ["click", "clue", "doom", "fanfare", "gate", "level", "seal", "surge", "turn", "waking"]
EFFECTS = [
    *(f"{name}.wav" for name in [*_SINGLES, *_TAKES]),
    *(f"{name}-{take}.wav" for name, takes in _TAKES.items() for take in range(2, takes + 1)),
]
LOOPS = ["arkham.ogg", "heroes.ogg"]


def digest_of(file: str) -> str:
    own = [Path(file).stem, "score"] if file in LOOPS else ["effects"]
    digest = hashlib.sha256((FOLDER / file).read_bytes())
    for module in [*own, "instruments", "signals"]:
        digest.update((RECIPES / f"{module}.py").read_text("utf-8").encode())
    return digest.hexdigest()


def stale_files() -> list[str]:
    ledger = json.loads(LEDGER.read_text("utf-8")) if LEDGER.exists() else {}
    return [
        file
        for file in EFFECTS + LOOPS
        if not (FOLDER / file).exists() or ledger.get(file) != digest_of(file)
    ]


def make(file: str) -> None:
    import soundfile
    from numpy.random import default_rng

    from tools.sound import effects
    from tools.sound.signals import RATE

    path = FOLDER / file
    # Each file has its own luck, so changing one leaves the others alone.
    random = default_rng(list(path.stem.encode()))
    if file in EFFECTS:
        signal = effects.render(path.stem.partition("-")[0], random)
        soundfile.write(path, (signal * 32767).round().astype("int16"), RATE)
        return
    loop = import_module(f"tools.sound.{path.stem}").compose(random)
    with soundfile.SoundFile(path, "w", RATE, channels=2, compression_level=0.55) as ogg:
        # Given a whole loop at once, the Vorbis encoder overflows its stack.
        for start in range(0, len(loop), RATE):
            ogg.write(loop[start : start + RATE])


def main() -> None:
    for file in stale_files():
        make(file)
        print(file)
    ledger = {file: digest_of(file) for file in sorted(EFFECTS + LOOPS)}
    LEDGER.write_text(json.dumps(ledger, indent=2) + "\n", "utf-8")


if __name__ == "__main__":
    main()
