"""What wins or loses a game of Arkham Gates.

`ArkhamRules` is given one goal, and reports to it what happens. Rules, bots and the top bar ask
that goal through `Position.goal`, and never look at its kind.
"""
