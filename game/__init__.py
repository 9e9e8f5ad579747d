"""Gates & Heroes: two board games, their bots and their window.

Programs may rely on the command line, and on the names in `__all__` of `game.engine`, `game.ai`,
`game.games` and each game's `api` module, as docs/python.md lists them. The rest may change.
"""
