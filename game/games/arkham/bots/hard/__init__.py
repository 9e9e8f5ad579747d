"""What only the hard bot knows.

`race` gives the chance of winning before the Ancient One wakes, and `fighters` and `battle` that of
winning after. `foresight` weighs the two, `stories` prices encounters for one investigator, and
`strategist` is an Appraisal that counts all this in. `rehearsal` plays risky moves out on forks.
"""
