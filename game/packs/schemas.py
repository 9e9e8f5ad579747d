"""JSON Schemas of a pack's TOML, with which editors complete and check it."""

import json
from pathlib import Path

from game.games.arkham.cards.sections import Cards as TownCards
from game.games.heroes.cards.catalogue import Cards as RoadCards
from game.pack_format import Manifest
from game.pack_format.schema import json_schema

_MODELS = {"pack": Manifest, "arkham": TownCards, "heroes": RoadCards}


def write_schemas(folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for name, model in _MODELS.items():
        text = json.dumps(json_schema(model), indent=1, ensure_ascii=False)
        (folder / f"{name}.json").write_text(text + "\n", "utf-8", newline="\n")
