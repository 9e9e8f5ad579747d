"""Bulk tests run a seeded sample, or with GATES_AND_HEROES_FULL=1 all of their cases."""

import os


def cases(sample, full):
    return range(full if os.environ.get("GATES_AND_HEROES_FULL") else sample)
