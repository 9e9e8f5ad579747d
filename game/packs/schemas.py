"""JSON Schemas of a pack's TOML, with which editors complete and check it."""

import json
from pathlib import Path

from game.arkham.cards.sections import Cards as TownCards
from game.content import Manifest
from game.content.schema import json_schema
from game.heroes.cards.catalogue import Cards as RoadCards

_MODELS = {"pack": Manifest, "arkham": TownCards, "heroes": RoadCards}


def write_schemas(folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for name, model in _MODELS.items():
        text = json.dumps(json_schema(model), indent=1, ensure_ascii=False)
        (folder / f"{name}.json").write_text(text + "\n", "utf-8", newline="\n")
