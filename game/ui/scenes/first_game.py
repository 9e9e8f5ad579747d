"""The game that a quick start deals: one person, bots for company, and nothing to set up."""

from functools import partial

from game.engine import Seat, Setup
from game.packs import playable_packs, unplayable_packs
from game.session import Session
from game.ui.app import App
from game.ui.scenes.packs_left_out import LeftOutScene
from game.ui.scenes.table import TableScene
from game.ui.scenes.table_picks import any_seed

_SETUPS = {
    # Able allies, and the Ancient One whom they beat most often.
    "arkham": Setup((Seat(), *[Seat(bot="normal")] * 3), picks={"ancient_one": "yog_sothoth"}),
    # Rivals who make mistakes, and one short adventure.
    "heroes": Setup((Seat(), *[Seat(bot="easy")] * 2), picks={"adventures": "nightingale"}),
}


def deal_a_first_game(app: App, game: str) -> None:
    if left_out := unplayable_packs(app.settings.packs):
        app.push(LeftOutScene(app, left_out, partial(_deal, app, game)))
    else:
        _deal(app, game)


def _deal(app: App, game: str) -> None:
    app.show_loading()
    session = Session.start(game, _SETUPS[game], any_seed(), playable_packs(app.settings.packs))
    app.push(TableScene(app, session, from_the_deal=True))
