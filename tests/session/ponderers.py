"""Bots that a worker process can import."""

import os
import time
from multiprocessing import parent_process

from game.ai import Advice, Bot


class Ponderer(Bot):
    """Takes the last option, and says in which process."""

    def pick(self, table, seat):
        return Advice(table.decision.options_of(seat)[-1], motive=str(os.getpid()))

    def pick_at_a_glance(self, table, seat):
        return None


class Fainter(Ponderer):
    def pick(self, table, seat):
        if parent_process():
            os._exit(1)
        return super().pick(table, seat)


class Heavyweight(Ponderer):
    """Larger than any pipe."""

    def __init__(self, seed):
        super().__init__(seed)
        self.ballast = bytes(4 << 20)


def sleep_aloud(*_):
    print("asleep", flush=True)
    time.sleep(600)


class Sleeper(Ponderer):
    def pick(self, table, seat):
        sleep_aloud()
