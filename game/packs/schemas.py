"""JSON Schemas of a pack's TOML, with which editors complete and check it."""

import json
from pathlib import Path

from game.pack_format import Manifest, Model
from game.pack_format.schema import json_schema
from game.packs.card_sets import card_sets


def write_schemas(folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    models: dict[str, type[Model]] = {"pack": Manifest}
    models |= {name: cards.model for name, cards in card_sets().items()}
    for name, model in models.items():
        text = json.dumps(json_schema(model), indent=1, ensure_ascii=False)
        (folder / f"{name}.json").write_text(text + "\n", "utf-8", newline="\n")
