"""The game that a quick start deals: one person, bots for company, and nothing to set up."""

from dataclasses import replace
from functools import partial

from game.packs import playable_packs, unplayable_packs
from game.session import Session, list_saves
from game.ui.app import App
from game.ui.game_cover import covers, introductions
from game.ui.scenes.packs_left_out import LeftOutScene
from game.ui.scenes.table import TableScene
from game.ui.scenes.table_picks import any_seed


def deal_a_first_game(app: App, game: str) -> None:
    if left_out := unplayable_packs(app.settings.packs):
        app.push(LeftOutScene(app, left_out, partial(_deal, app, game)))
    else:
        _deal(app, game)


def _deal(app: App, game: str) -> None:
    app.show_loading()
    setup = introductions()[game].quick_start
    if any(save.game == game for save in list_saves()):
        setup = replace(setup, options=tuple(sorted(covers()[game].usual_options)))
    session = Session.start(game, setup, any_seed(), playable_packs(app.settings.packs))
    app.push(TableScene(app, session, from_the_deal=True))
