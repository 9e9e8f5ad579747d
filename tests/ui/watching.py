"""A game's log, as its view would show it. Nothing is drawn, but a window must be open."""

from game.games import open_game
from game.text import language
from game.ui.game_uis import ui_of
from game.ui.table.playback import Playback
from game.ui.table.view import Moment


def watch(name, setup, seed, play_sound=lambda _: None):
    """Yields the table and the view at each decision, with the seconds that led up to it.

    An easy bot plays for a person.
    """
    game, say = open_game(name), language("en")
    table, bot = game.deal(setup, seed), game.bots["easy"](seed)
    view = ui_of(game).view(setup, say)
    seconds, beat_of = [], view.beat

    def timed(changed, cue):
        if beat := beat_of(changed, cue):
            seconds.append(beat.seconds)
        return beat

    view.beat = timed
    playback = Playback(view, say, play_sound)
    playback.jump_to(table, 0, say)
    while True:
        while playback.played < len(table.records):
            playback.play_next(table.records, audible=True)
        if table.decision is None:
            return
        seat = max(table.decision.seats)
        if seat in setup.people and (passing := game.automatic_pass(table, seat)):
            table.choose(passing, automatic=True)
            continue
        if seat in setup.people:
            yield table, view, sum(seconds)
            seconds.clear()
        table.choose(bot.decide(table, seat))


def prompts(name, setup, seed):
    """Each decision of a person's, with what the bar offers for it."""
    for table, view, _ in watch(name, setup, seed):
        yield table, view.prompt(Moment(print, print, setup, print, decision=table.decision))
