"""The hard bot: its forecast of the final battle, and its search of risky moves.

`race` gives the chance of winning before the Ancient One wakes, and `fighters` and `battle` that of
winning after. `foresight` weighs the two, `encounters` values them for one investigator, and
`appraisal` counts all this in. `rehearsal` plays risky moves out on forks.
"""
