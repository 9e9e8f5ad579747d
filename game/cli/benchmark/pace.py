"""The pace of whole games for one person with three bots, at the default settings.

The games go through the table's own scene in simulated time, and nothing is drawn. A press is
bare if the bar offered one live button and nothing else, and that button was pressed. What is
folded away does not count as offered. Each answer is one press, however it is put together.
"""

from collections.abc import Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass

from game.cli.benchmark.window import headless_window
from game.cli.benchmark.workbench import Figures, Workbench
from game.engine import Changed, Chosen, Option, Seat, Setup
from game.games import GAMES, open_game
from game.games.game import Game
from game.session import Session
from game.session.save_writer import SaveWriter
from game.session.writing import new_log
from game.ui.app import App
from game.ui.scenes.table import TableScene
from game.ui.table.bar import Drawer
from game.ui.table.view import Choice, Moment, Prompt

_SETUP = Setup((Seat(), *[Seat(bot="normal")] * 3))
_FIRST_SEED = 1000
_EVENTS_A_GAME = 5000
_FRAME = 1 / 60
_CHANGES_OF_TURN = ("turn_began", "trade_began")


@dataclass
class Tally:
    rounds: int = 0
    presses: int = 0
    presses_in_his_turns: int = 0
    bare: int = 0
    slider_prompts: int = 0
    idle_slider_prompts: int = 0
    watching: float = 0
    """The seconds in which events played and nothing was asked."""
    watching_bots: float = 0
    """Those of them in which the bar named a bot as the one who acts."""

    def figures(self) -> Figures:
        return {
            "bare_share": self.bare / self.presses,
            "presses_a_round": self.presses / self.rounds,
            "own_presses_a_round": self.presses_in_his_turns / self.rounds,
            "slider_prompts_a_round": self.slider_prompts / self.rounds,
            "idle_slider_share": self.idle_slider_prompts / max(1, self.slider_prompts),
            "bots_s_a_round": self.watching_bots / self.rounds,
            "watching_s_a_round": self.watching / self.rounds,
        }


def measure(bench: Workbench) -> Figures:
    figures: Figures = {}
    seeds = range(_FIRST_SEED, _FIRST_SEED + max(1, bench.events // _EVENTS_A_GAME))
    with headless_window() as app:
        for name in GAMES:
            game, tally = open_game(name), Tally()
            for seed in seeds:
                Person(app, game, seed, tally).play()
            figures |= {f"{name}_{key}": each for key, each in tally.figures().items()}
    return figures


class Person:
    """Plays the first seat of one game as a `normal` bot would, and skips nothing."""

    def __init__(self, app: App, game: Game, seed: int, tally: Tally) -> None:
        log = new_log(game, _SETUP, seed)
        self._session = Session(game, game.deal(log.header.setup, seed), SaveWriter(log))
        self._scene = TableScene(app, self._session, from_the_deal=True)
        self._bot = game.bots["normal"](seed)
        self._tally = tally
        self._reconsidered: int | None = None
        """The place in the log of the last answer that he has thought over."""

    def play(self) -> None:
        scene, table = self._scene, self._session.table
        with closing(self._session):
            while not (table.outcome and scene.is_idle()):
                moment = scene.moment()
                if moment.amendments and (wanted := self._second_thought()):
                    self._count_a_press()
                    moment.amendments[wanted]()
                elif moment.decision or moment.waits:
                    self._press(scene.view.prompt(moment), moment)
                elif moment.event:
                    self._watch(scene.view.prompt(moment), moment)
                else:
                    scene.play_on(0)
        events = (each.event for each in table.records if type(each) is Changed)
        self._tally.rounds += sum(event.wire.endswith("round_began") for event in events)

    def _second_thought(self) -> Option | None:
        """Return how he would have set what was left alone for him, if that is otherwise.

        He thinks of it once, since a change may be refused. A card can still be used afterwards.
        """
        answer = self._session.open_answer
        assert answer
        place = len(answer.table.records)
        record = self._session.table.records[place]
        if place == self._reconsidered or not (isinstance(record, Chosen) and record.automatic):
            return None
        self._reconsidered, wanted = place, self._bot.decide(answer.table, 0)
        return wanted if type(wanted) is type(record.option) and wanted != record.option else None

    def _count_a_press(self) -> None:
        played = reversed(self._session.table.records[: self._scene.playback.played])
        events = (each.event for each in played if type(each) is Changed)
        last = next((each for each in events if each.wire.endswith(_CHANGES_OF_TURN)), None)
        self._tally.presses += 1
        self._tally.presses_in_his_turns += getattr(last, "seat", None) == 0

    def _watch(self, prompt: Prompt, moment: Moment) -> None:
        seconds = self._scene.playback.seconds_left + _FRAME
        bots = [each.title for each in self._scene.view.characters()[1:]]
        self._tally.watching += seconds
        self._tally.watching_bots += seconds * (prompt.who in bots)
        self._scene.play_on(seconds)

    def _press(self, prompt: Prompt, moment: Moment) -> None:
        tally, live = self._tally, list(_live(prompt.choices))
        self._count_a_press()
        if moment.decision is None:
            tally.bare += 1
            self._scene.go_on()
            return
        option = self._bot.decide(self._session.table, 0)
        if prompt.controls:
            tally.slider_prompts += 1
            tally.idle_slider_prompts += any(each.primary and each.key == option for each in live)
        else:
            tally.bare += [each.key for each in live] == [option]
        moment.choose(option)


def _live(choices: Sequence[Choice]) -> Iterator[Choice]:
    for choice in (each for each in choices if not each.folded):
        if isinstance(choice, Drawer):
            yield from _live(choice.choices)
        elif choice.click:
            yield choice
