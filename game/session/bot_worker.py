"""Bots that need time think in a process of their own, so that the window never waits."""

from contextlib import suppress
from multiprocessing import get_context
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess
from typing import NamedTuple

from game.ai import Advice, Bot
from game.ai.workers import live_with_the_parent
from game.engine import Bookmark, Decision, SeededChance, Table
from game.games import open_game
from game.games.game import Game


class _Request(NamedTuple):
    decision: Decision | None
    seat: int
    bot: Bot

    def is_the_same_as(self, other: "_Request | None") -> bool:
        """Compare by identity: after an undo or a change of seats, an equal request is new."""
        return (
            other is not None
            and self.decision is other.decision
            and self.seat == other.seat
            and self.bot is other.bot
        )


class BotWorker:
    """Runs bots in another process, which gets a bookmark and a bot but never the game's seed.

    If it cannot be started, or dies, the bot thinks here instead: slowly, but to the same end.
    """

    def __init__(self, game: Game) -> None:
        self._game = game
        self._worker: tuple[BaseProcess, Connection] | None = None
        self._has_failed = False
        self._wanted: _Request | None = None
        self._answer: Advice | None = None
        self._sent: _Request | None = None
        self._is_listening = self._has_the_game = False

    def ask(self, bot: Bot, table: Table, seat: int) -> Advice | None:
        """Return the bot's answer, or None while it thinks: ask again at the next frame.

        Never blocks.
        """
        request = _Request(table.decision, seat, bot)
        if not request.is_the_same_as(self._wanted):
            self._answer = bot.pick_at_a_glance(table, seat)
            self._wanted = request
        if self._answer is None and not self._has_failed:
            try:
                self._answer = self._consult(request, table)
            except (OSError, EOFError):
                self._has_failed = True
                self.close()
        if self._answer is None and self._has_failed:
            self._answer = bot.pick(table, seat)
        return self._answer

    def close(self) -> None:
        if self._worker:
            process, line = self._worker
            line.close()
            process.kill()
            process.join()
        self._worker = self._sent = None
        self._is_listening = self._has_the_game = False

    def _consult(self, request: _Request, table: Table) -> Advice | None:
        """Collect the worker's answer, or send it the request.

        It is sent only to a worker that is listening, since a pipe holds little and then blocks.
        """
        line = self._line()
        if not self._is_listening and line.poll():
            answer: Advice | None = line.recv()
            answered, self._sent, self._is_listening = self._sent, None, True
            if request.is_the_same_as(answered):
                return answer
        if self._is_listening and self._has_the_game:
            line.send((request.bot, table.bookmark(), request.seat))
            self._sent, self._is_listening = request, False
        elif self._is_listening:
            line.send((self._game.name, self._game.added))
            self._has_the_game, self._is_listening = True, False
        return None

    def _line(self) -> Connection:
        if self._worker is None:
            # Not forked: the window's process has threads, and a display.
            context = get_context("spawn")
            here, there = context.Pipe()
            process = context.Process(target=_serve, args=(there,), daemon=True)
            process.start()
            there.close()
            self._worker = (process, here)
        return self._worker[1]


def _serve(line: Connection) -> None:
    """Answer until the window goes. A fault ends it too, and then shows itself in the window.

    All that it sends, even None, also says that it is listening again.
    """
    live_with_the_parent()
    with suppress(Exception):
        line.send(None)
        rules = open_game(*line.recv()).rules
        line.send(None)
        while True:
            task: tuple[Bot, Bookmark, int] = line.recv()
            bot, bookmark, seat = task
            line.send(bot.pick(Table.at(rules, bookmark, SeededChance(bot.seed)), seat))
